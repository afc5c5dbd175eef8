import SwiftParser
import SwiftSyntax

/// An edit to one file that no other file or module can feel, since it lies in the bodies of functions and initializers.
struct BodyEdit {
    let file: String
    /// What the module was compiled with and against before the edit.
    let earlierMark: [UInt8]

    static func isOne(from old: [UInt8], to new: [UInt8]) -> Bool {
        guard let before = OuterTokens.all(in: old) else { return false }
        return before == OuterTokens.all(in: new)
    }
}

/// Gathers a file's tokens, but for those of the bodies that the compiler shows to nothing else.
private final class OuterTokens: SyntaxVisitor {
    private var texts: [[UInt8]] = []

    /// It is `nil` if the text does not parse.
    static func all(in bytes: [UInt8]) -> [[UInt8]]? {
        let tree = bytes.withUnsafeBufferPointer { Parser.parse(source: $0) }
        guard !tree.hasError else { return nil }
        let visitor = OuterTokens(viewMode: .sourceAccurate)
        visitor.walk(tree)
        return visitor.texts
    }

    override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
        // White space is kept, since it can decide what the tokens mean.
        texts.append(token.syntaxTextBytes)
        return .skipChildren
    }

    override func visit(_ block: CodeBlockSyntax) -> SyntaxVisitorContinueKind {
        guard let parent = block.parent, [.functionDecl, .initializerDecl].contains(parent.kind) else {
            return .visitChildren
        }
        // An attribute such as `@inlinable` shows the body to other modules, and so does a result of `some` type.
        let hasAttribute = parent.asProtocol(WithAttributesSyntax.self)?.attributes.isEmpty == false
        let result = parent.as(FunctionDeclSyntax.self)?.signature.returnClause
        let isOpaque = result?.tokens(viewMode: .sourceAccurate).contains { $0.text == "some" } == true
        return hasAttribute || isOpaque ? .visitChildren : .skipChildren
    }
}
