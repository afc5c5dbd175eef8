import SwiftSyntax

/// The edits that turn `var a, b: Int` into `var a: Int; var b: Int`, so that each property can be cut by itself.
func editsPartingJointProperties(in tree: SourceFileSyntax) -> [(range: Range<Int>, text: String)] {
    let finder = JointPropertyFinder(viewMode: .sourceAccurate)
    finder.walk(tree)
    return finder.edits
}

private final class JointPropertyFinder: SyntaxVisitor {
    var edits: [(range: Range<Int>, text: String)] = []

    override func visit(_ node: CodeBlockSyntax) -> SyntaxVisitorContinueKind { .skipChildren }
    override func visit(_ node: FunctionDeclSyntax) -> SyntaxVisitorContinueKind { .skipChildren }

    override func visit(_ node: VariableDeclSyntax) -> SyntaxVisitorContinueKind {
        let bindings = Array(node.bindings)
        guard bindings.count > 1 else { return .skipChildren }
        let heading = [node.attributes.oneLine, node.modifiers.oneLine, node.bindingSpecifier.text]
        for (index, binding) in bindings.enumerated() {
            guard let comma = binding.trailingComma else { continue }
            let isBare = binding.typeAnnotation == nil && binding.initializer == nil
            let sharedType =
                isBare ? bindings[index...].lazy.compactMap(\.typeAnnotation).first?.oneLine : nil
            edits.append((comma.textRange, "\(sharedType ?? ""); \(heading.joined(separator: " ")) "))
        }
        return .skipChildren
    }
}
