import TesseraLayout
import TesseraUIKit

/// Gathers the faults of Auto Layout in some views, each once.
@MainActor struct ConstraintAudit {
    private(set) var findings: [Finding] = []

    /// `frames` are what a picture marks for a fault in `view`.
    mutating func examine(_ view: UIView, at frames: [Rect]) {
        var found = view.constraintConflicts.map { (CheckRule.conflictingConstraints, $0.conflict.message) }
        found += view.ambiguousViews.map { open in
            let cell = sequence(first: open.view, next: \.superview).first {
                $0.isReusableView || $0 is UITableViewCell || $0 is UITableViewHeaderFooterView
            }
            let name = open.view.nameInMessages + (cell.map { " in \(type(of: $0))" } ?? "")
            return (
                .ambiguousLayout,
                "the constraints of \(name) do not fix its \(open.open.joined(separator: " or "))"
            )
        }
        for (rule, message) in found where !findings.contains(where: { $0.message == message }) {
            findings.append(Finding(rule, subject: message, message: message, frames: frames))
        }
    }
}
