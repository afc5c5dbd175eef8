import SwiftSyntax

/// The preview code with which a user can give a screen what only the running app has.
struct ScreenAdvice {
    let entry: ScreenEntry
    private var app: App { entry.app }

    /// The extension that replaces a property, which works for any of them.
    static func remedy(forProperty property: Declaration, in app: App) -> String {
        guard let owner = app.owner(of: property), !property.isStatic else { return "" }
        return """
            Give it a value in a file of your own, such as Scenes/Previews.swift. The value may be of any type that has what the layout reads:

                extension \(owner.qualifiedName) {
                    var \(property.name) = <#\(property.valueTypeName)#>
                }
            """
    }

    /// The preview function that gives one of the screen's own properties a value, if one can.
    func previewRemedy(forProperty property: Declaration) -> String? {
        guard let type = entry.type, let owner = app.owner(of: property), type.lineage.contains(owner),
            !property.isStatic, !entry.isInInterfaceFile
        else { return nil }
        let isArgument =
            entry.initializer?.code.allMentions.contains { $0.name == property.name && $0.isWritten } == true
        guard isArgument || (!property.isPrivate && property.isSettable) else { return nil }
        return previewFunction(
            for: type, setting: isArgument ? nil : "\(property.name) = <#\(property.valueTypeName)#>")
    }

    func previewFunction(for type: AppType, setting assignment: String? = nil) -> String {
        // In YPPhotoViewController, the last of the leading capitals starts a word.
        let initials = max(1, type.name.prefix(while: \.isUppercase).count - 1)
        let name =
            type.name.prefix(initials).lowercased()
            + type.name.dropFirst(initials).replacing("ViewController", with: "")
            + "Preview"
        let call = previewCall(making: type)
        let lines = assignment.map { ["let screen = \(call)", "screen.\($0)", "return screen"] } ?? [call]
        return """
            Write this function in a file of your own, such as Scenes/Previews.swift, and name \(name) as the screen:

                func \(name)() -> \(type.role == .view ? "UIView" : "UIViewController") {
            \(lines.map { "        " + $0 }.joined(separator: "\n"))
                }
            """
    }

    private func previewCall(making type: AppType) -> String {
        let initializer = entry.initializer
        let inherited =
            type.foreignAncestry.contains("UICollectionViewController")
            ? "collectionViewLayout: <#UICollectionViewLayout#>" : ""
        let generics = type.isGeneric ? "<<#Type#>>" : ""
        let call =
            "\(type.qualifiedName)\(generics)(\(initializer?.signature?.placeholderArguments ?? inherited))"
        guard entry.isInInterfaceFile,
            let scene = app.request.interfaceScenes.first(where: {
                $0.isStoryboard && $0.rootClasses == [type.name]
            })
        else { return call }
        let bundle = type.module == app.target.name ? "nil" : "Bundle(for: \(type.qualifiedName).self)"
        let storyboard = "UIStoryboard(name: \(scene.fileName.debugDescription), bundle: \(bundle))"
        let maker =
            initializer == nil
            ? "\(type.qualifiedName)(coder: $0)" : call.replacing("<#NSCoder#>", with: "$0")
        return scene.name.map {
            "\(storyboard).instantiateViewController(identifier: \($0.debugDescription)) { \(maker) }"
        }
            ?? "\(storyboard).instantiateInitialViewController { \(maker) }!"
    }

}

extension Declaration {
    fileprivate var valueTypeName: String {
        guard let name = resultType?.oneLine else { return "value" }
        return resultType?.isOptional == true ? String(name.dropLast()) : name
    }
}
