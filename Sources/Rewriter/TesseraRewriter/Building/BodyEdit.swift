import SwiftParser
import SwiftSyntax

/// An edit to one file that no other file or module can feel, since it lies in the bodies of functions and initializers.
struct BodyEdit {
    let file: String
    /// What the module was compiled with and against before the edit.
    let earlierMark: [UInt8]

    static func isOne(from old: [UInt8], to new: [UInt8]) -> Bool {
        guard let before = OuterText.parts(of: old) else { return false }
        return before == OuterText.parts(of: new)
    }
}

/// Gathers a file's text, but for the bodies that the compiler shows to nothing else.
private final class OuterText: SyntaxAnyVisitor {
    private var parts: [[UInt8]] = []

    /// It is `nil` if the file does not parse.
    static func parts(of bytes: [UInt8]) -> [[UInt8]]? {
        let tree = bytes.withUnsafeBufferPointer { Parser.parse(source: $0) }
        guard !tree.hasError else { return nil }
        let visitor = OuterText(viewMode: .sourceAccurate)
        visitor.walk(tree)
        return visitor.parts
    }

    override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
        // Code that is shown is shown whole, with the functions that are local to it.
        guard [.token, .codeBlock, .accessorBlock, .closureExpr].contains(node.kind) else {
            return .visitChildren
        }
        if !isHiddenBody(node) { parts.append(node.syntaxTextBytes) }
        return .skipChildren
    }

    private func isHiddenBody(_ node: Syntax) -> Bool {
        guard node.kind == .codeBlock, let parent = node.parent,
            [.functionDecl, .initializerDecl].contains(parent.kind)
        else { return false }
        let attributes = parent.asProtocol(WithAttributesSyntax.self)?.attributes.map {
            $0.as(AttributeSyntax.self)?.attributeName.plainName
        }
        // A result of `some` type shows the body's type to other modules.
        let result = parent.as(FunctionDeclSyntax.self)?.signature.returnClause
        return attributes?.allSatisfy(Self.plainAttributes.contains) == true
            && result?.tokens(viewMode: .sourceAccurate).contains { $0.text == "some" } != true
    }

    /// Any other may show the body to other modules, as `@inlinable` does.
    private static let plainAttributes: Set<String?> = ["MainActor", "available", "discardableResult"]
}
