import SwiftSyntax

/// Leaves, of each `#if`, only the branch that a release build for an iPhone would compile.
func resolveConditions(in file: SourceFile) {
    guard file.tree.description.contains("#if") else { return }
    ConditionResolver(file).walk(file.tree)
    file.commit()
}

private final class ConditionResolver: SyntaxVisitor {
    private let file: SourceFile

    init(_ file: SourceFile) {
        self.file = file
        super.init(viewMode: .sourceAccurate)
    }

    override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
        let active = node.clauses.first { $0.condition.map(holds) ?? true }
        for clause in node.clauses where clause.id != active?.id { file.remove(clause) }
        file.remove(active?.poundKeyword)
        file.remove(active?.condition)
        file.remove(node.poundEndif)
        return .visitChildren
    }

    private func holds(_ condition: ExprSyntax) -> Bool {
        switch condition.as(ExprSyntaxEnum.self) {
        case .booleanLiteralExpr(let literal): return literal.literal.text == "true"
        case .prefixOperatorExpr(let negation): return !holds(negation.expression)
        case .tupleExpr(let parentheses): return parentheses.elements.allSatisfy { holds($0.expression) }
        case .sequenceExpr(let sequence):
            return sequence.elements.split { $0.trimmedDescription == "||" }.contains { terms in
                terms.allSatisfy { $0.is(BinaryOperatorExprSyntax.self) || holds($0) }
            }
        case .functionCallExpr(let call):
            let argument = call.arguments.first?.expression.trimmedDescription ?? ""
            return holds(call.calledExpression.trimmedDescription, argument)
        default: return false
        }
    }

    private func holds(_ test: String, _ argument: String) -> Bool {
        switch test {
        case "os": return argument == "iOS"
        case "arch": return argument == "arm64"
        case "canImport": return ["UIKit", "Foundation", "CoreGraphics", "QuartzCore"].contains(argument)
        case "compiler": return argument.hasPrefix(">")
        case "swift":
            // The files are compiled in Swift 5 mode.
            let major = Int(argument.drop { !$0.isNumber }.prefix { $0.isNumber }) ?? 0
            return argument.hasPrefix(">") == (major <= 5)
        default: return false
        }
    }
}
