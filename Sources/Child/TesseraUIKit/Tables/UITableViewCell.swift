import TesseraLayout

open class UITableViewCell: UIView {
    public enum CellStyle: Int, Sendable { case `default`, value1, value2, subtitle }
    public enum SelectionStyle: Int, Sendable { case none, blue, gray, `default` }
    public enum EditingStyle: Int, Sendable { case none, delete, insert }
    public enum SeparatorStyle: Int, Sendable { case none, singleLine }

    public enum AccessoryType: Int, Sendable, CaseIterable {
        case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
    }

    open var contentView: UIView { ownContentView }
    open var reuseIdentifier: String? { identifier }
    open var textLabel: UILabel? { part(\.title) }
    open var detailTextLabel: UILabel? { style == .default ? nil : part(\.detail) }
    open var imageView: UIImageView? { part(\.image) }
    open var selectionStyle: SelectionStyle = .default
    open var separatorInset: UIEdgeInsets = UIEdgeInsets(top: 0, left: 16, bottom: 0, right: 16)
    open var accessoryType: AccessoryType = .none {
        didSet { if accessoryType != oldValue { accessoryDidChange() } }
    }
    open var accessoryView: UIView? { didSet { if accessoryView !== oldValue { accessoryDidChange() } } }
    open var editingAccessoryType: AccessoryType = .none
    open var selectedBackgroundView: UIView?
    open var multipleSelectionBackgroundView: UIView?
    open var isSelected: Bool = false
    open var isHighlighted: Bool = false
    open var isEditing: Bool = false
    open var showsReorderControl: Bool = false
    open var backgroundView: UIView? {
        didSet {
            oldValue?.removeFromSuperview()
            if let backgroundView { fill(with: backgroundView, at: 0) }
        }
    }

    open var contentConfiguration: (any UIContentConfiguration)? {
        didSet {
            configuredContent?.removeFromSuperview()
            configuredContent = contentConfiguration?.makeContentView()
            if let configuredContent { contentView.fill(with: configuredContent) }
        }
    }

    open var backgroundConfiguration: UIBackgroundConfiguration? {
        didSet { backgroundColor = backgroundConfiguration?.backgroundColor }
    }

    var style: CellStyle = .default
    var identifier: String?
    /// The height that a storyboard gives a static cell.
    var designedHeight: CGFloat?
    private var parts: StandardParts?
    private var accessory: UIView?
    private var configuredContent: UIView?
    private lazy var ownContentView: UIView = {
        let view = UIView()
        view.preservesSuperviewLayoutMargins = true
        fill(with: view)
        return view
    }()

    public init(style: CellStyle, reuseIdentifier: String?) {
        (self.style, identifier) = (style, reuseIdentifier)
        super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
        backgroundColor = .secondarySystemGroupedBackground
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }
    public convenience override init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }
    public convenience init() { self.init(style: .default, reuseIdentifier: nil) }

    open func defaultContentConfiguration() -> UIListContentConfiguration {
        style == .subtitle ? .subtitleCell() : style == .default ? .cell() : .valueCell()
    }

    open func prepareForReuse() {}
    open func setSelected(_ selected: Bool, animated: Bool) { isSelected = selected }
    open func setHighlighted(_ highlighted: Bool, animated: Bool) { isHighlighted = highlighted }
    open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }

    open override func layoutSubviews() {
        placeContentView()
        super.layoutSubviews()
        parts?.layOut(in: contentView, style: style)
    }

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        placeContentView()
        if let configuredContent {
            let size = configuredContent.systemLayoutSizeFitting(
                CGSize(width: contentView.bounds.width, height: 0), withHorizontalFittingPriority: .required,
                verticalFittingPriority: .fittingSizeLevel)
            return CGSize(width: targetSize.width, height: max(52, size.height))
        }
        let fitting = super.systemLayoutSizeFitting(
            targetSize, withHorizontalFittingPriority: horizontalFittingPriority,
            verticalFittingPriority: verticalFittingPriority)
        // Constraints that do not give a height leave the cell its standard one.
        return fitting.height > 0
            ? fitting : CGSize(width: fitting.width, height: sizeThatFits(targetSize).height)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(
            width: size.width, height: max(52, (parts?.textHeight(in: contentView, style: style) ?? 0) + 30))
    }

    override var defaultMargins: Insets { Insets(top: 15, left: 16, bottom: 15, right: 16) }

    private func part<Part: UIView>(_ path: KeyPath<StandardParts, Part>) -> Part {
        let parts = parts ?? StandardParts(style: style)
        self.parts = parts
        if parts[keyPath: path].superview == nil { contentView.addSubview(parts[keyPath: path]) }
        return parts[keyPath: path]
    }

    private func accessoryDidChange() {
        accessory?.removeFromSuperview()
        let name =
            [.disclosureIndicator: "chevron.forward", .checkmark: "checkmark"][accessoryType] ?? "info.circle"
        let color: UIColor = accessoryType == .disclosureIndicator ? .tertiaryLabel : tintColor
        let image = accessoryType == .none ? nil : UIImage(systemName: name)
        accessory =
            accessoryView
            ?? image.map {
                UIImageView(
                    barImage: $0, color: color, fitting: accessoryType == .disclosureIndicator ? 14 : 22)
            }
        accessory.map(addSubview)
        setNeedsLayout()
    }

    private func placeContentView() {
        var area = bounds.inset(by: UIEdgeInsets(safeAreaInsets.model.only(on: .horizontal)))
        if let accessory {
            let width =
                accessoryView.map { $0.bounds.width + 16 }
                ?? (accessoryType == .disclosureIndicator ? 30 : 40)
            let (slot, rest) = area.divided(atDistance: width, from: isRightToLeft ? .minXEdge : .maxXEdge)
            accessory.center = CGPoint(x: slot.midX + (isRightToLeft ? 8 : -8), y: slot.midY)
            area = rest
        }
        if contentView.translatesAutoresizingMaskIntoConstraints { contentView.frame = area }
    }
}

// Objective-C makes a registered class with `init(style:reuseIdentifier:)`, which Swift allows only of a required
// initialiser. A convenience initialiser does reach the override, and is called just as a static method is.
extension UITableViewCell {
    @_silgen_name("tessera_makeTableCell") convenience init(throughOverrideWith identifier: String) {
        self.init(style: .default, reuseIdentifier: identifier)
    }

    @_silgen_name("tessera_makeTableCell") static func make(identifier: __owned String) -> UITableViewCell
}

/// The labels and image of a cell in one of the standard styles.
@MainActor private struct StandardParts {
    let title: UILabel = UILabel()
    let detail: UILabel = UILabel()
    let image: UIImageView = UIImageView()

    init(style: UITableViewCell.CellStyle) {
        title.font = .preferredFont(forTextStyle: .body)
        detail.font = .preferredFont(forTextStyle: style == .subtitle ? .subheadline : .body)
        detail.textColor = .secondaryLabel
    }

    func textHeight(in view: UIView, style: UITableViewCell.CellStyle) -> CGFloat {
        let room = CGSize(width: textArea(in: view).width, height: .greatestFiniteMagnitude)
        return title.sizeThatFits(room).height + (style == .subtitle ? detail.sizeThatFits(room).height : 0)
    }

    func layOut(in view: UIView, style: UITableViewCell.CellStyle) {
        let (area, size) = (textArea(in: view), image.image?.size ?? .zero)
        image.frame = CGRect(x: 16, y: area.midY - size.height / 2, width: size.width, height: size.height)
        if style == .subtitle {
            let text = area.insetBy(dx: 0, dy: max(0, area.height - textHeight(in: view, style: style)) / 2)
            (title.frame, detail.frame) = text.divided(
                atDistance: title.sizeThatFits(text.size).height, from: .minYEdge)
        } else {
            (detail.frame, title.frame) = area.divided(
                atDistance: detail.sizeThatFits(area.size).width, from: .maxXEdge)
        }
        guard view.isRightToLeft else { return }
        for part in [title, detail, image] { part.center.x = view.bounds.width - part.center.x }
    }

    private func textArea(in view: UIView) -> CGRect {
        let indent = image.image.map { $0.size.width + 16 } ?? 0
        return CGRect(
            x: 16 + indent, y: 0, width: max(0, view.bounds.width - 32 - indent), height: view.bounds.height)
    }
}
