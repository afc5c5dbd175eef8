import TesseraLayout

open class UITableViewHeaderFooterView: UIView, SelfPaintingView, ConfigurableView {
    public typealias ConfigurationUpdateHandler = (UITableViewHeaderFooterView, UIViewConfigurationState) ->
        Void

    /// Where the view lies in its table, if it is in one.
    var placement: BoundaryPlacement? {
        didSet { if placement != oldValue { placementDidChange(from: oldValue) } }
    }
    private var madeDetail: UILabel?
    // These are lazy, because a nib fills them in before this class's initialiser has run.
    private(set) lazy var label: UILabel = makeLabel(.headline)
    private lazy var madeContentView: UIView = {
        let view = UIView()
        fill(with: view, at: 0)
        view.preservesSuperviewLayoutMargins = true
        return view
    }()

    public init(reuseIdentifier: String?) {
        super.init(frame: .zero)
        elementState.reuseKey = reuseIdentifier.map(ReuseQueue.Key.headerFooter)
        _ = madeContentView
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }
    public convenience override init(frame: CGRect) { self.init(reuseIdentifier: nil) }
    public convenience init() { self.init(reuseIdentifier: nil) }

    open var reuseIdentifier: String? { listElement?.reuseKey?.identifier }
    open var contentView: UIView { configuredContentView ?? madeContentView }
    open var textLabel: UILabel? { contentConfiguration == nil ? label : nil }
    open var detailTextLabel: UILabel? {
        if madeDetail == nil { madeDetail = makeLabel(.footnote) }
        return madeDetail
    }

    open var backgroundView: UIView? {
        didSet {
            oldValue?.removeFromSuperview()
            if let backgroundView { fill(with: backgroundView, at: 0) }
        }
    }

    open func prepareForReuse() { setNeedsUpdateConfiguration() }

    // MARK: Configurations

    var configuredContentView: (any UIView & UIContentView)?
    var needsConfiguration: Bool = true

    open var contentConfiguration: (any UIContentConfiguration)? { didSet { applyContentConfiguration() } }
    open var backgroundConfiguration: UIBackgroundConfiguration? {
        didSet { applyBackgroundConfiguration(replacing: oldValue) }
    }
    open var configurationUpdateHandler: ConfigurationUpdateHandler? {
        didSet { setNeedsUpdateConfiguration() }
    }
    open var automaticallyUpdatesContentConfiguration: Bool = true
    open var automaticallyUpdatesBackgroundConfiguration: Bool = true

    open var configurationState: UIViewConfigurationState {
        var state = UIViewConfigurationState(traitCollection: traitCollection)
        state.isPinned = placement?.isPinned ?? false
        return state
    }

    open func defaultContentConfiguration() -> UIListContentConfiguration {
        placement?.edge == .footer ? .footer() : .header()
    }

    open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { .listHeader() }
    open func updateConfiguration(using state: UIViewConfigurationState) {}

    open func setNeedsUpdateConfiguration() {
        needsConfiguration = true
        setNeedsLayout()
    }

    func callUpdateHandler(with state: UIViewConfigurationState) { configurationUpdateHandler?(self, state) }

    // MARK: Layout

    open override func layoutSubviews() {
        updateConfigurationIfNeeded()
        placeContent()
        super.layoutSubviews()
        guard contentConfiguration == nil else { return }
        let labels = shownLabels(fitting: bounds.width)
        let height = labels.reduce(0) { $0 + $1.size.height }
        var y =
            isPlain
            ? centeredTop(forHeight: height)
            : isFooter ? padding.top : bounds.height - padding.bottom - height
        for (label, size) in labels {
            if label.superview !== contentView { contentView.addSubview(label) }
            label.frame = contentView.directed(CGRect(origin: CGPoint(x: margin, y: y), size: size))
            y += size.height
        }
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let labels = shownLabels(fitting: size.width)
        guard !labels.isEmpty else { return CGSize(width: size.width, height: bounds.height) }
        let least =
            isPlain
            ? TableMetrics.plainHeaderHeight
            : isFooter ? TableMetrics.groupedFooterHeight : TableMetrics.groupedHeaderHeight
        let needed = labels.reduce(padding.top + padding.bottom) { $0 + $1.size.height }
        return CGSize(width: size.width, height: max(least, needed))
    }

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
        verticalFittingPriority vertical: UILayoutPriority
    ) -> CGSize {
        updateConfigurationIfNeeded()
        reportMissingFonts()
        placeContent()
        let sides = contentInsets.left + contentInsets.right
        let size =
            sizeOfConfiguredContent(
                fitting: targetSize, besides: sides, horizontal: horizontal, vertical: vertical)
            ?? super.systemLayoutSizeFitting(
                targetSize, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
        return size.height > 0 ? size : sizeThatFits(size)
    }

    override var defaultMargins: Insets {
        let cards = placement?.cardInsets ?? .zero
        // The safe area is added to these, and is part of the cards' insets.
        let left = max(0, cards.left - safeAreaInsets.left)
        let right = max(0, cards.right - safeAreaInsets.right)
        return Insets(top: 8, left: left + margin, bottom: 8, right: right + margin)
    }

    func placeContent() {
        if let list = contentView as? UIListContentView {
            list.leadingMargin = margin
            list.trailingMargin = margin
        }
        guard contentView.translatesAutoresizingMaskIntoConstraints else { return }
        let insets = contentInsets
        contentView.frame = CGRect(
            x: insets.left, y: 0, width: max(0, bounds.width - insets.left - insets.right),
            height: bounds.height)
    }

    func paint(_ layer: inout ViewLayer) {
        let usual: UIColor = placement?.isPinned == true ? .systemBackground : .clear
        guard var background = backgroundConfiguration else {
            if backgroundView == nil {
                layer.background = layer.background ?? usual.model(in: self).unlessClear
            }
            return
        }
        if background.followsList { background.backgroundColor = background.backgroundColor ?? usual }
        background.paint(&layer, in: self)
    }

    private var isPlain: Bool { (placement?.style ?? .plain) == .plain }
    private var isFooter: Bool { placement?.edge == .footer }
    private var margin: CGFloat { placement?.margin ?? TableMetrics.sideMargin(of: self) }

    private var padding: (top: CGFloat, bottom: CGFloat) {
        isPlain ? (4, 3.5) : isFooter ? (8, 6) : (12, 5.5)
    }

    private var contentInsets: Insets {
        (placement?.cardInsets.model ?? 0).combined(with: safeAreaInsets.model, by: max).only(on: .horizontal)
    }

    /// The labels that have text, from the top down. A plain table shows no detail.
    private func shownLabels(fitting width: CGFloat) -> [(label: UILabel, size: CGSize)] {
        let room = max(1, width - contentInsets.left - contentInsets.right - 2 * margin)
        return [label, isPlain ? nil : madeDetail].compactMap { label in
            guard let label, label.text?.isEmpty == false else { return nil }
            let height = label.sizeThatFits(CGSize(width: room, height: .greatestFiniteMagnitude)).height
            return (label, CGSize(width: room, height: height))
        }
    }

    private func makeLabel(_ style: UIFont.TextStyle) -> UILabel {
        let label = UILabel()
        label.font = .preferredFont(forTextStyle: style, compatibleWith: traitCollection)
        label.textColor = .secondaryLabel
        return label
    }

    private func placementDidChange(from old: BoundaryPlacement?) {
        if placement?.edge != old?.edge {
            let header = UIFont.preferredFont(forTextStyle: .headline, compatibleWith: traitCollection)
            let footer = UIFont.preferredFont(forTextStyle: .footnote, compatibleWith: traitCollection)
            if label.font == header || label.font == footer { label.font = isFooter ? footer : header }
            if !isPlain { label.numberOfLines = 0 }
        }
        refreshInsets()
        setNeedsUpdateConfiguration()
    }
}

// See `UITableViewCell.make(identifier:)`.
extension UITableViewHeaderFooterView {
    @_silgen_name("tessera_makeTableHeader") convenience init(throughOverrideWith identifier: String) {
        self.init(reuseIdentifier: identifier)
    }

    @_silgen_name("tessera_makeTableHeader") static func make(identifier: __owned String)
        -> UITableViewHeaderFooterView
}
