/// An alert's texts, fields and buttons, from the top down. The measures are inferred from pictures of iOS 26.
final class AlertView: UIView {
    private typealias Part = (view: UIView, frame: CGRect)

    private static let margin: CGFloat = 16
    private static let textMargin: CGFloat = 30
    private static let rowHeight: CGFloat = 48
    private static let gap: CGFloat = 8

    private weak var alert: UIAlertController?
    private var shownParts: [UIView] = []

    convenience init(of alert: UIAlertController) {
        self.init(frame: .zero)
        self.alert = alert
    }

    override func sizeThatFits(_ size: CGSize) -> CGSize {
        let last = parts(inWidth: size.width).last
        return CGSize(
            width: size.width, height: (last?.frame.maxY ?? 0) + (last?.view is UILabel ? 22 : Self.margin))
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        let parts = parts(inWidth: bounds.width)
        for view in shownParts where !parts.contains(where: { $0.view === view }) {
            view.removeFromSuperview()
        }
        for (index, part) in parts.enumerated() {
            part.view.frame = directed(part.frame)
            insertSubview(part.view, at: index)
        }
        shownParts = parts.map(\.view)
    }

    private func parts(inWidth width: CGFloat) -> [Part] {
        guard let alert else { return [] }
        var parts: [Part] = []
        var bottom: CGFloat { parts.last?.frame.maxY ?? 0 }
        let inner = width - 2 * Self.margin

        let texts = [
            label("title", alert.attributedTitle, or: alert.title, style: .headline, color: .label),
            label(
                "message", alert.attributedMessage, or: alert.message, style: .subheadline,
                color: .secondaryLabel),
        ]
        for case let label? in texts {
            let room = CGSize(width: width - 2 * Self.textMargin, height: 0)
            let top = bottom + (parts.isEmpty ? 22 : Self.gap)
            parts.append(
                (
                    label,
                    CGRect(
                        x: Self.textMargin, y: top, width: room.width, height: label.sizeThatFits(room).height
                    )
                ))
        }
        if let content = alert.contentViewController {
            let fitted = content.view.systemLayoutSizeFitting(CGSize(width: inner, height: 0)).height
            let height = [content.preferredContentSize.height, fitted].first { $0 > 0 } ?? 216
            parts.append(
                (content.view, CGRect(x: Self.margin, y: bottom + Self.margin, width: inner, height: height)))
        }
        for (index, field) in (alert.textFields ?? []).enumerated() {
            let frame = CGRect(
                x: Self.margin, y: bottom + (index == 0 ? Self.margin : Self.gap), width: inner,
                height: Self.rowHeight)
            parts += [(capsule(.tertiarySystemFill), frame), (field, frame.insetBy(dx: Self.margin, dy: 0))]
        }
        return parts
            + buttons(
                of: alert, from: bottom + (parts.last?.view is UILabel ? 20 : Self.margin), width: inner)
    }

    /// Two short ones lie side by side with the one that cancels first. In a column it comes last.
    private func buttons(of alert: UIAlertController, from top: CGFloat, width: CGFloat) -> [Part] {
        let others = alert.actions.filter { $0.style != .cancel }
        let cancel = alert.isAnchored ? [] : alert.actions.filter { $0.style == .cancel }
        let half = (width - Self.gap) / 2
        let isRow =
            alert.preferredStyle == .alert && alert.actions.count == 2
            && alert.actions.allSatisfy { title(of: $0, in: alert).bounds.width <= half - 2 * Self.gap }
        return (isRow ? cancel + others : others + cancel).enumerated().map { index, action in
            let step = CGFloat(index)
            let frame = CGRect(
                x: Self.margin + (isRow ? step * (half + Self.gap) : 0),
                y: top + (isRow ? 0 : step * (Self.rowHeight + Self.gap)),
                width: isRow ? half : width, height: Self.rowHeight)
            let button = capsule(
                action === alert.preferredAction && action.isEnabled ? .tintColor : .secondarySystemFill)
            button.frame = frame
            let label = title(of: action, in: alert)
            button.addInMiddle(
                label,
                size: CGSize(
                    width: min(label.bounds.width, frame.width - 2 * Self.gap), height: label.bounds.height))
            if let image = action.image {
                let icon = UIImageView(barImage: image, color: label.textColor, fitting: 24)
                icon.center = CGPoint(x: 28, y: Self.rowHeight / 2)
                button.addSubview(icon)
            }
            button.tapAction = TapAction(
                identifier: action.accessibilityIdentifier, isEnabled: action.isEnabled
            ) { [weak alert] in alert?.choose(action) }
            return (button, frame)
        }
    }

    private func title(of action: UIAlertAction, in alert: UIAlertController) -> UILabel {
        let isPreferred = action === alert.preferredAction
        let usual: UIColor = isPreferred ? .white : action.style == .destructive ? .systemRed : .label
        return UILabel(
            barTitle: action.title, font: .systemFont(ofSize: 17, weight: isPreferred ? .semibold : .medium),
            color: action.isEnabled ? action.titleTextColor ?? usual : .tertiaryLabel)
    }

    private func label(
        _ name: String, _ rich: NSAttributedString?, or text: String?, style: UIFont.TextStyle, color: UIColor
    ) -> UILabel? {
        guard (rich?.string ?? text)?.isEmpty == false else { return nil }
        let label = UILabel(barTitle: text, font: .preferredFont(forTextStyle: style), color: color)
        if let rich { label.attributedText = rich }
        label.numberOfLines = 0
        label.accessibilityIdentifier = name
        return label
    }

    private func capsule(_ color: UIColor) -> UIView {
        let view = UIView()
        view.backgroundColor = color
        view.layer.cornerRadius = Self.rowHeight / 2
        return view
    }
}
