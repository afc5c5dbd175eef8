import SwiftSyntax
import TesseraBuild

/// The parts of a file that its `#if`s leave out, directives included.
func inactiveRanges(in tree: SourceFileSyntax, under conditions: BuildConditions) -> [Range<Int>] {
    let finder = InactiveRangeFinder(conditions)
    finder.walk(tree)
    return finder.ranges
}

private final class InactiveRangeFinder: SyntaxVisitor {
    var ranges: [Range<Int>] = []
    private let conditions: BuildConditions

    init(_ conditions: BuildConditions) {
        self.conditions = conditions
        super.init(viewMode: .sourceAccurate)
    }

    override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
        // Filtering the syntax collection itself would give a copy with other positions.
        let clauses = Array(node.clauses)
        let active = clauses.first { $0.condition.map { conditions.holds($0.oneLine) } ?? true }
        ranges += clauses.filter { $0.id != active?.id }.map(\.textRange)
        ranges += [active?.poundKeyword.textRange, active?.condition?.textRange].compactMap { $0 }
        ranges.append(node.poundEndif.textRange)
        return .visitChildren
    }
}
