import SwiftSyntax

/// What to tell a user whose layout asks a delegate of its own that nobody has set.
struct DelegateAdvice {
    var className: String
    /// The layout's property, or empty if the layout casts the collection view's delegate instead.
    var property: String
    var advice: Advice

    static func all(for layouts: [AppType], in selection: Selection) -> [DelegateAdvice] {
        let app = selection.app
        return layouts.flatMap { layout in
            let held = properties(of: layout, in: app).filter { name, _ in
                app.isPrebuilt(layout.declaration)
                    || layout.members(named: name).contains(where: selection.isKept)
            }
            let cast = castProtocols(in: layout, app: app).filter { type in
                !app.sceneSourceAdopts(type) && !held.contains { $0.type == type }
                    && !selection.keptTypes.contains { !$0.isProtocol && $0.protocols.contains(type) }
            }
            // A delegate that is only told of things decides no frame.
            return (held + cast.map { ("", $0) }).filter { _, type in
                type.declaration.members.contains {
                    $0.variable != nil || ($0.function != nil && !$0.isProcedure)
                }
            }.map { DelegateAdvice(for: layout.declaration, property: $0, type: $1.declaration) }
        }
    }

    /// A layout's stored properties that hold a delegate or data source of the user's own protocol.
    static func properties(of layout: AppType, in app: App) -> [(name: String, type: AppType)] {
        layout.declaration.members.compactMap { member in
            guard member.isStored, member.modifier("private") == nil, let annotation = member.resultType,
                annotation.isOptional,
                let type = app.type(named: annotation.plainName, from: member), type.isProtocol,
                ["delegate", "source", "provider"].contains(
                    where: (member.name + type.name).lowercased().contains)
            else { return nil }
            return (member.name, type)
        }
    }

    /// The protocols in a layout's `delegate as? Protocol` and `dataSource as? Protocol`.
    private static func castProtocols(in layout: AppType, app: App) -> [AppType] {
        let words = layout.members.flatMap { $0.node.tokens(viewMode: .sourceAccurate) }
            .map(\.text).filter { !["?", "!", "(", "any"].contains($0) }
        return words.indices.dropFirst(2)
            .filter { words[$0 - 1] == "as" && ["delegate", "dataSource"].contains(words[$0 - 2]) }
            .compactMap { app.type(named: words[$0], from: layout.declaration) }.filter(\.isProtocol).unique
    }

    private init(for layout: Declaration, property: String, type: Declaration) {
        className = layout.name
        self.property = property
        let required = type.members.filter { !$0.has("optional") }
        let methods = (required.isEmpty ? type.members : required).compactMap(\.function).map {
            "        func \($0.name.text)\($0.signature.oneLine) {\n            \(Self.body(for: $0))\n        }\n"
        }
        let subject = property.isEmpty ? "asks for a" : "has a '\(property)', a"
        let message = """
            \(layout.name) \(subject) \(type.name), and nobody has set that delegate. \
            Add these lines in a file of your own, listed with the other sources:

                extension SceneSource: \(type.qualifiedName) {
            \(methods.joined())    }

                func makeLayout(source: SceneSource) -> UICollectionViewLayout {
                    let layout = \(layout.qualifiedName)()
            \(property.isEmpty ? "" : "        layout.\(property) = source\n")        return layout
                }
            """
        advice = Advice(message: message, declaration: layout)
    }

    /// A likely answer, where the requirement is plainly about an item's size.
    private static func body(for function: FunctionDeclSyntax) -> String {
        guard let result = function.signature.returnClause?.type.oneLine else { return "// Nothing to do." }
        let names = function.signature.parameters.map {
            (($0.secondName ?? $0.firstName).text, $0.type.plainName)
        }
        guard let indexPath = names.first(where: { $0.1 == "IndexPath" })?.0 else { return "<#\(result)#>" }
        let width = names.first { $0.1 == "CGFloat" && $0.0.lowercased().contains("width") }?.0
        let size = "size(at: \(indexPath)\(width.map { ", fittingWidth: \($0)" } ?? ""))"
        if result == "CGSize" { return size }
        let words = (function.name.text + function.signature.oneLine).lowercased()
        return result == "CGFloat" && words.contains("height") ? size + ".height" : "<#\(result)#>"
    }
}

extension App {
    /// Whether an adapter makes the scene's source adopt a protocol, directly or through another.
    func sceneSourceAdopts(_ adopted: AppType) -> Bool {
        extensions(ofTypeNamed: "SceneSource", near: nil).contains { added in
            added.inherited.compactMap { type(named: $0, from: added) }.contains {
                $0.relatives.contains(adopted)
            }
        }
    }
}
