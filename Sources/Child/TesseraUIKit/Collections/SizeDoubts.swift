import TesseraLayout

/// What a cell or supplementary view has gone without, and might be sized by in the app.
struct SizeDoubts {
    /// Whether anything but pictures was made up for it.
    var isInvented: Bool = false
    fileprivate var skipped: [Resizing: String] = [:]

    /// Notes the statements that were skipped since the platform's `skippedStatementCount` was `count`.
    mutating func noteSkips(since count: Int) {
        guard platform.skippedStatementCount > count else { return }
        for resizing in [Resizing.byImage, .byAnything] {
            skipped[resizing] =
                skipped[resizing] ?? platform.statement(resizing: resizing, skippedSince: count)
        }
    }
}

extension UICollectionReusableView {
    /// Why the app might find another size when it offers `size`, if it might.
    func doubt(aboutFitting size: CGSize) -> String? {
        func without(_ statement: String) -> String {
            "\(type(of: self)) is sized without `\(statement)`, which was skipped"
        }
        let sampled = origin == .sample ? "\(type(of: self)) is sized by sample content" : nil
        if sizeDoubts.isInvented { return sampled }
        if let statement = sizeDoubts.skipped[.byAnything] { return without(statement) }
        let views = viewsOutsideControls
        var suspects: [(views: [UIView], doubt: String)] = []
        if let doubt = sizeDoubts.skipped[.byImage].map(without) ?? sampled {
            suspects.append((views.filter { $0 is UIImageView }, doubt))
        }
        for view in views where view is any UnavailableView || view.placeholderReason != nil {
            suspects.append(
                ([view], "\(type(of: self)) may be sized by \(type(of: view)), which is a placeholder"))
        }
        guard !suspects.isEmpty else { return nil }
        let usual = callApp(.cell) { contentSize(fitting: size) }
        return suspects.first { contentSize(fitting: size, enlarging: $0.views) != usual }?.doubt
    }

    /// The size that this view would need if `views` asked for much more room, or `nil` if finding it traps.
    private func contentSize(fitting size: CGSize, enlarging views: [UIView]) -> CGSize? {
        for view in views { view.layoutState.trialSize = CGSize(width: 1000, height: 1000) }
        let tried = callApp(.cell) { contentSize(fitting: size) }
        for view in views {
            view.layoutState.trialSize = nil
            view.invalidateIntrinsicContentSize()
        }
        return tried
    }
}

extension UIView {
    /// A button's image is left out, since it is nearly always one of the app's own.
    fileprivate var viewsOutsideControls: [UIView] {
        subviews.filter { !$0.isHidden }.flatMap { [$0] + ($0 is UIControl ? [] : $0.viewsOutsideControls) }
    }
}
