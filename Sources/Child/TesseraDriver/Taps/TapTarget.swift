import TesseraUIKit

/// A view, or a part of one, with the names by which a step can mean it.
@MainActor struct TapTarget {
    let view: UIView
    /// In the view.
    let rect: CGRect
    let ids: [String]
    /// Its texts and labels.
    let words: [String]

    /// Those that have a name, from `view` down, each before its subviews.
    static func all(in view: UIView, names inherited: ViewNames = ViewNames()) -> [TapTarget] {
        var names = inherited
        if let controller = view.owningController {
            // A container draws the bar items that its children hold.
            for owner in [controller] + controller.descendants { names.add(propertiesOf: owner) }
        }
        names.add(propertiesOf: view)

        let item: AnyObject? = view.tapAction?.item ?? (view as? UISearchBar)?.searchController
        let ids = [
            view.accessibilityIdentifier, view.tapAction?.identifier, names[view], item.flatMap { names[$0] },
        ]
        let own = TapTarget(view: view, rect: view.bounds, ids: ids.compactMap { $0 }, words: words(of: view))
        let parts = view.tapParts.map { TapTarget(view: view, rect: $0.rect, ids: [], words: [$0.label]) }
        return (own.ids.isEmpty && own.words.isEmpty ? [] : [own]) + parts
            + view.subviews.flatMap { all(in: $0, names: names) }
    }

    private static func words(of view: UIView) -> [String] {
        let shown: [String?] =
            switch view {
            case let label as UILabel: [label.text]
            case let button as UIButton:
                [button.titleLabel?.text, button.accessibilityLabel, button.imageView?.image?.tapLabel]
            case let field as UITextField: [field.placeholder, field.isSecureTextEntry ? nil : field.text]
            case let bar as UISearchBar: [bar.placeholder, bar.text]
            case let textView as UITextView: [textView.text]
            default: view.tapAction?.labels ?? []
            }
        return (shown + [view.accessibilityLabel]).compactMap { $0 }.filter { !$0.isEmpty }
    }

    /// Why no finger could use it wherever it lay, if that is so.
    var obstacle: String? {
        guard view.hiddenAncestors.isEmpty else { return "is hidden" }
        let isDisabled = sequence(first: view, next: \.superview).contains {
            ($0 as? UIControl)?.isEnabled == false || $0.tapAction?.isEnabled == false
        }
        if isDisabled { return "is disabled" }
        return rect.isEmpty ? "has no size" : nil
    }

    /// The places in the window at which to try a tap: its middle, and then a grid over it.
    func points(in window: UIWindow) -> [CGPoint] {
        let clippers = sequence(first: view, next: \.superview).dropFirst().filter(\.clipsToBounds)
        let area = clippers.reduce(view.convert(rect, to: nil).intersection(window.bounds)) {
            $0.intersection($1.convert($1.bounds, to: nil))
        }
        guard !area.isEmpty else { return [] }
        let shares: [CGFloat] = [0.5, 0.3, 0.7, 0.1, 0.9, 0.02, 0.98]
        return shares.flatMap { down in
            shares.map { CGPoint(x: area.minX + area.width * $0, y: area.minY + area.height * down) }
        }
    }
}
