import TesseraLayout
import TesseraUIKit

/// What a cell or supplementary view has gone without, and might be sized by in the app.
@MainActor struct SizeDoubts {
    /// Whether anything but pictures was made up for it.
    var isInvented: Bool = false
    private var skipped: [Resizing: String] = [:]

    /// Notes the statements that were skipped since the platform's `skippedStatementCount` was `count`.
    mutating func noteSkips(since count: Int) {
        guard platform.skippedStatementCount > count else { return }
        for resizing in [Resizing.byImage, .byAnything] {
            skipped[resizing] =
                skipped[resizing] ?? platform.statement(resizing: resizing, skippedSince: count)
        }
    }

    /// Why the app might find another size for `element` than `measure` does, if it might.
    func doubt(about element: UIView, measure: () -> CGSize?) -> String? {
        func without(_ statement: String) -> String {
            "\(type(of: element)) is sized without `\(statement)`, which was skipped"
        }
        let sampled =
            element.elementState.origin == .altered ? "\(type(of: element)) is sized by sample content" : nil
        if isInvented { return sampled }
        if let statement = skipped[.byAnything] { return without(statement) }

        let views = element.viewsOutsideControls
        var suspects: [(views: [UIView], doubt: String)] = []
        if let doubt = skipped[.byImage].map(without) ?? sampled {
            suspects.append((views.filter { $0 is UIImageView }, doubt))
        }
        for view in views where view is any UnavailableView || view.placeholderReason != nil {
            suspects.append(
                ([view], "\(type(of: element)) may be sized by \(type(of: view)), which is a placeholder"))
        }
        guard !suspects.isEmpty else { return nil }
        let usual = measure()
        let ample = CGSize(width: 1000, height: 1000)
        return suspects.first { UIView.trying(intrinsicSize: ample, for: $0.views, measure) != usual }?.doubt
    }
}

extension UIView {
    /// A button's image is left out, since it is nearly always one of the app's own.
    fileprivate var viewsOutsideControls: [UIView] {
        subviews.filter { !$0.isHidden }.flatMap { [$0] + ($0 is UIControl ? [] : $0.viewsOutsideControls) }
    }
}
