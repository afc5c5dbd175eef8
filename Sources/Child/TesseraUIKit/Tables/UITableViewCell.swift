import TesseraLayout

open class UITableViewCell: UIView, SelfPaintingView, ConfigurableView {
    public typealias ConfigurationUpdateHandler = (UITableViewCell, UICellConfigurationState) -> Void

    public enum CellStyle: Int, Sendable { case `default`, value1, value2, subtitle }
    public enum SelectionStyle: Int, Sendable { case none, blue, gray, `default` }
    public enum EditingStyle: Int, Sendable { case none, delete, insert }
    public enum SeparatorStyle: Int, Sendable { case none, singleLine }
    public enum FocusStyle: Int, Sendable { case `default`, custom }
    public enum DragState: Int, Sendable { case none, lifting, dragging }
    public enum AccessoryType: Int, Sendable {
        case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
    }

    public struct StateMask: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }
        public static let showingEditControl: StateMask = StateMask(rawValue: 1)
        public static let showingDeleteConfirmation: StateMask = StateMask(rawValue: 2)
    }

    var style: CellStyle = .default
    /// The height that a storyboard gives a static cell.
    var designedHeight: CGFloat?
    /// The storyboard's segue that its detail button sets off.
    var accessorySegue: (() -> Void)?
    /// Where the cell lies in its table, if it is in one.
    var placement: RowPlacement? {
        didSet { if placement != oldValue { placementDidChange(from: oldValue) } }
    }
    private(set) var ownSeparatorInset: UIEdgeInsets?
    private(set) var hasOwnBackgroundColor: Bool = false
    // These are lazy, because a nib fills them in before this class's initialiser has run.
    private(set) lazy var standardContent: StandardCellContent = StandardCellContent(of: self)
    private(set) lazy var furniture: CellFurniture = CellFurniture(of: self)
    private lazy var madeContentView: UIView = {
        let view = UITableViewCellContentView()
        fill(with: view, at: 0)
        view.preservesSuperviewLayoutMargins = true
        return view
    }()

    public init(style: CellStyle, reuseIdentifier: String?) {
        self.style = style
        super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
        elementState.reuseKey = reuseIdentifier.map { ReuseQueue.Key(kind: nil, identifier: $0) }
        preservesSuperviewLayoutMargins = true
        _ = madeContentView
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        _ = madeContentView
    }

    public convenience override init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }
    public convenience init() { self.init(style: .default, reuseIdentifier: nil) }

    open var reuseIdentifier: String? { listElement?.reuseKey?.identifier }
    open func prepareForReuse() { setNeedsUpdateConfiguration() }

    // MARK: Content

    open var contentView: UIView { configuredContentView ?? madeContentView }
    open var textLabel: UILabel? { contentConfiguration == nil ? standardContent.title : nil }
    open var imageView: UIImageView? {
        contentConfiguration == nil && style != .value2 ? standardContent.image : nil
    }
    open var detailTextLabel: UILabel? {
        contentConfiguration == nil && style != .default ? standardContent.detail : nil
    }

    /// Those of `textLabel` and `detailTextLabel` that have been made.
    package var standardLabels: [UILabel] { standardContent.labels }

    open var indentationLevel: Int = 0 { didSet { setNeedsLayout() } }
    open var indentationWidth: CGFloat = 10 { didSet { setNeedsLayout() } }
    open var separatorInset: UIEdgeInsets {
        get {
            ownSeparatorInset ?? placement?.separator?.inset
                ?? UIEdgeInsets(defaultMargins.only(on: .horizontal))
        }
        set {
            ownSeparatorInset = newValue
            setNeedsLayout()
        }
    }

    open var accessoryType: AccessoryType = .none { didSet { furniture.setNeedsUpdate() } }
    open var accessoryView: UIView? { didSet { furniture.setNeedsUpdate() } }
    open var editingAccessoryType: AccessoryType = .none { didSet { furniture.setNeedsUpdate() } }
    open var editingAccessoryView: UIView? { didSet { furniture.setNeedsUpdate() } }

    // MARK: Backgrounds

    open override var backgroundColor: UIColor? {
        get { hasOwnBackgroundColor ? super.backgroundColor : usualBackgroundColor }
        set {
            hasOwnBackgroundColor = true
            super.backgroundColor = newValue
        }
    }

    open var backgroundView: UIView? { didSet { replaceBackground(oldValue) } }
    open var selectedBackgroundView: UIView? { didSet { replaceBackground(oldValue) } }
    open var multipleSelectionBackgroundView: UIView? { didSet { replaceBackground(oldValue) } }

    // MARK: State

    private var selected: Bool = false
    private var highlighted: Bool = false
    private var editing: Bool = false

    open var selectionStyle: SelectionStyle = .default { didSet { stateDidChange() } }
    open var focusStyle: FocusStyle = .default
    open var shouldIndentWhileEditing: Bool = true { didSet { setNeedsLayout() } }
    open var showsReorderControl: Bool = false
    open var userInteractionEnabledWhileDragging: Bool = false
    open var showingDeleteConfirmation: Bool { false }
    open var editingStyle: EditingStyle { placement?.editing?.style ?? .none }

    open var isSelected: Bool {
        get { selected }
        set { setSelected(newValue, animated: false) }
    }

    open var isHighlighted: Bool {
        get { highlighted }
        set { setHighlighted(newValue, animated: false) }
    }

    open var isEditing: Bool {
        get { editing }
        set { setEditing(newValue, animated: false) }
    }

    open func setSelected(_ selected: Bool, animated: Bool) {
        guard selected != self.selected else { return }
        self.selected = selected
        stateDidChange()
    }

    open func setHighlighted(_ highlighted: Bool, animated: Bool) {
        guard highlighted != self.highlighted else { return }
        self.highlighted = highlighted
        stateDidChange()
    }

    open func setEditing(_ editing: Bool, animated: Bool) {
        guard editing != self.editing else { return }
        willTransition(to: editing ? .showingEditControl : [])
        self.editing = editing
        stateDidChange()
        didTransition(to: editing ? .showingEditControl : [])
    }

    open func willTransition(to state: StateMask) {}
    open func didTransition(to state: StateMask) {}
    open func dragStateDidChange(_ dragState: DragState) {}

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

    open var configurationState: UICellConfigurationState {
        var state = UICellConfigurationState(traitCollection: traitCollection)
        state.isSelected = isSelected
        state.isHighlighted = isHighlighted
        state.isEditing = isEditing
        return state
    }

    open func defaultContentConfiguration() -> UIListContentConfiguration {
        style == .subtitle ? .subtitleCell() : style == .default ? .cell() : .valueCell()
    }

    open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { .listCell() }
    open func updateConfiguration(using state: UICellConfigurationState) {}

    open func setNeedsUpdateConfiguration() {
        needsConfiguration = true
        setNeedsLayout()
    }

    func callUpdateHandler(with state: UICellConfigurationState) { configurationUpdateHandler?(self, state) }

    // MARK: Layout

    open override func layoutSubviews() {
        updateConfigurationIfNeeded()
        placeContent()
        super.layoutSubviews()
        if contentConfiguration == nil { standardContent.layOut() }
        furniture.placeSeparators()
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(
            width: size.width,
            height: standardContent.height(fitting: size.width > 0 ? size.width : bounds.width))
    }

    open override func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
        systemLayoutSizeFitting(
            targetSize, withHorizontalFittingPriority: .fittingSizeLevel,
            verticalFittingPriority: .fittingSizeLevel)
    }

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
        verticalFittingPriority vertical: UILayoutPriority
    ) -> CGSize {
        // The margins of a cell that is in no table follow its own width.
        if placement == nil, horizontal == .required { bounds.size.width = targetSize.width }
        updateConfigurationIfNeeded()
        reportMissingFonts()
        placeContent()
        let insets = furniture.contentInsets
        var size =
            sizeOfConfiguredContent(
                fitting: targetSize, besides: insets.leading + insets.trailing, horizontal: horizontal,
                vertical: vertical)
            ?? super.systemLayoutSizeFitting(
                targetSize, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
        if size.width <= 0 { size.width = bounds.width }
        guard vertical != .required else { return size }
        let isConstrained =
            contentConfiguration != nil || hasConstraintsToSolve || contentView.hasConstraintsToSolve
        guard isConstrained else { return size }
        // Constraints that give no height leave the cell its standard one.
        guard size.height > 0 else { return CGSize(width: size.width, height: sizeThatFits(size).height) }
        size.height += separatorAllowance
        if contentConfiguration == nil, standardContent.hasText {
            size.height = max(size.height, standardContent.height(fitting: size.width))
        }
        return size
    }

    /// What a row that is sized by its constraints has added to it, and by which its content is stretched.
    var separatorAllowance: CGFloat {
        placement?.separator == nil ? 0 : TableMetrics.separatorThickness
    }

    override var defaultMargins: Insets {
        let side = placement?.margin ?? TableMetrics.sideMargin(of: self)
        return Insets(
            top: TableMetrics.cellVerticalMargin, left: side, bottom: TableMetrics.cellVerticalMargin,
            right: side)
    }

    func placeContent() { furniture.placeAroundContent() }

    func paint(_ layer: inout ViewLayer) {
        if var background = backgroundConfiguration {
            layer.background = hasOwnBackgroundColor ? layer.background : nil
            if background.followsList, background.backgroundColor == nil {
                background.backgroundColor = showsSelection ? .systemGray4 : usualBackgroundColor
            }
            background.paint(&layer, in: self)
        } else if showsSelection, selectionBackground == nil {
            layer.background = UIColor.systemGray4.model(in: self)
        }
        guard let placement, placement.style == .insetGrouped else { return }
        layer.roundCard(isFirst: placement.isFirst, isLast: placement.isLast)
    }

    var showsSelection: Bool { (selected || highlighted) && selectionStyle != .none }

    private var usualBackgroundColor: UIColor {
        (placement?.style ?? .plain) == .plain ? .systemBackground : .secondarySystemGroupedBackground
    }

    private var selectionBackground: UIView? {
        (placement?.editing?.selects == true ? multipleSelectionBackgroundView : nil)
            ?? selectedBackgroundView
    }

    private func placementDidChange(from old: RowPlacement?) {
        refreshInsets()
        furniture.setNeedsUpdate()
        let isEdited = placement?.editing != nil
        if isEdited != (old?.editing != nil) { _ = callApp(.cell) { setEditing(isEdited, animated: false) } }
    }

    private func stateDidChange() {
        for view in [selectedBackgroundView, multipleSelectionBackgroundView] {
            view?.isHidden = !showsSelection || view !== selectionBackground
        }
        furniture.setNeedsUpdate()
        setNeedsUpdateConfiguration()
    }

    private func replaceBackground(_ old: UIView?) {
        old?.removeFromSuperview()
        for view in [multipleSelectionBackgroundView, selectedBackgroundView, backgroundView] {
            if let view { fill(with: view, at: 0) }
        }
        stateDidChange()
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

/// Has the cell's margins, but a small one on a side where an accessory takes room from it.
private final class UITableViewCellContentView: UIView {
    override var defaultMargins: Insets {
        guard let cell = superview as? UITableViewCell, cell.furniture.isIndented else {
            return super.defaultMargins
        }
        var margins = super.defaultMargins
        margins.left = cell.furniture.margins.leading
        return isRightToLeft ? margins.mirrored : margins
    }
}
