import SwiftSyntax

/// What to tell a user whose layout asks a delegate of its own that nobody has set.
struct DelegateAdvice {
    var className: String
    /// The layout's property, or empty if the layout casts the collection view's delegate instead.
    var property: String
    var message: String

    static func all(in program: Program) -> [DelegateAdvice] {
        program.layoutClasses.flatMap { layout in
            let held = properties(of: layout, in: program)
            let cast = castProtocols(in: layout, program: program).filter { type in
                !program.adopts("SceneSource", type.qualifiedName) && !held.contains { $0.type == type }
                    && !program.types.contains { !$0.isProtocol && program.adopts($0.name, type.name) }
            }
            // A delegate that is only told of things decides no frame.
            return (held + cast.map { ("", $0) }).filter {
                $1.members.contains {
                    $0.variable != nil
                        || $0.function?.signature.returnClause.map { $0.type.plainName != "Void" } == true
                }
            }.map { DelegateAdvice(for: layout, property: $0, type: $1) }
        }
    }

    /// A layout's stored properties that hold a delegate or data source of the user's own protocol.
    static func properties(of layout: Declaration, in program: Program) -> [(name: String, type: Declaration)]
    {
        layout.members.compactMap { member in
            guard member.isStored, member.modifier("private") == nil,
                let annotation = member.binding?.typeAnnotation?.type, annotation.isOptional,
                let type = program.type(named: annotation.plainName, from: layout), type.isProtocol,
                ["delegate", "source", "provider"].contains(
                    where: (member.name + type.name).lowercased().contains)
            else { return nil }
            return (member.name, type)
        }
    }

    /// The protocols in a layout's `delegate as? Protocol` and `dataSource as? Protocol`.
    private static func castProtocols(in layout: Declaration, program: Program) -> [Declaration] {
        let words = program.members(of: layout).flatMap { $0.node.tokens(viewMode: .sourceAccurate) }
            .map(\.text).filter { !["?", "!", "(", "any"].contains($0) }
        var found: [Declaration] = []
        for index in words.indices.dropFirst(2)
        where words[index - 1] == "as" && ["delegate", "dataSource"].contains(words[index - 2]) {
            if let type = program.type(named: words[index]), type.isProtocol, !found.contains(type) {
                found.append(type)
            }
        }
        return found
    }

    private init(for layout: Declaration, property: String, type: Declaration) {
        className = layout.name
        self.property = property
        let required = type.members.filter { $0.modifier("optional") == nil }
        let methods = (required.isEmpty ? type.members : required).compactMap(\.function).map {
            "        func \($0.name.text)\($0.signature.oneLine) {\n            \(Self.body(for: $0))\n        }\n"
        }
        let subject = property.isEmpty ? "asks for a" : "has a '\(property)', a"
        message = """
            \(layout.place): warning: \(layout.name) \(subject) \(type.name), and nobody has set that delegate. \
            Add these lines in a file of your own, listed with the other sources:

                extension SceneSource: \(type.qualifiedName) {
            \(methods.joined())    }

                func makeLayout(source: SceneSource) -> UICollectionViewLayout {
                    let layout = \(layout.qualifiedName)()
            \(property.isEmpty ? "" : "        layout.\(property) = source\n")        return layout
                }
            """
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
