import TesseraLayout

/// UIKit's own members, which apps override and so must be here. The core and the layout do the work.
open class UITableView: UIScrollView, ListView {
    public enum Style: Int, Sendable { case plain, grouped, insetGrouped }
    public enum ScrollPosition: Int, Sendable { case none, top, middle, bottom }
    public enum SeparatorInsetReference: Int, Sendable { case fromCellEdges, fromAutomaticInsets }
    public enum SelfSizingInvalidation: Int, Sendable { case disabled, enabled, enabledIncludingConstraints }
    public enum RowAnimation: Int, Sendable {
        case fade, right, left, top, bottom, none, middle
        case automatic = 100
    }

    public nonisolated static let automaticDimension: CGFloat = -1
    public nonisolated static let indexSearch: String = "{search}"
    public nonisolated static let selectionDidChangeNotification: Notification.Name = Notification.Name(
        "UITableViewSelectionDidChangeNotification")

    public internal(set) var style: Style = .plain
    open weak var dataSource: (any UITableViewDataSource)? {
        didSet { if dataSource !== oldValue { listCore.startOver() } }
    }
    open weak var delegate: (any UITableViewDelegate)? {
        didSet {
            scrollDelegate = delegate
            if delegate !== oldValue { listCore.startOver() }
        }
    }

    open weak var prefetchDataSource: (any UITableViewDataSourcePrefetching)?
    open weak var dragDelegate: (any UITableViewDragDelegate)?
    open weak var dropDelegate: (any UITableViewDropDelegate)?
    open var isPrefetchingEnabled: Bool = true
    open var dragInteractionEnabled: Bool = true
    open var selfSizingInvalidation: SelfSizingInvalidation = .enabled
    open var allowsFocus: Bool = false
    open var selectionFollowsFocus: Bool = false
    open var remembersLastFocusedIndexPath: Bool = false
    open var hasActiveDrag: Bool { false }
    open var hasActiveDrop: Bool { false }

    package private(set) lazy var listCore: ListCore = ListCore(
        of: self, layout: layout, adapter: TableAdapter(table: self))
    private(set) lazy var layout: TableLayout = TableLayout(of: self)
    private(set) var ownSeparatorInset: UIEdgeInsets?
    private var sectionIndex: TableSectionIndex?

    public init(frame: CGRect, style: Style) {
        self.style = style
        super.init(frame: frame)
        backgroundColor = usualBackgroundColor
        alwaysBounceVertical = true
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }
    public convenience override init(frame: CGRect) { self.init(frame: frame, style: .plain) }
    public convenience init() { self.init(frame: .zero, style: .plain) }

    // MARK: Heights

    open var rowHeight: CGFloat = automaticDimension { didSet { changed(rowHeight != oldValue) } }
    open var estimatedRowHeight: CGFloat = automaticDimension {
        didSet { changed(estimatedRowHeight != oldValue) }
    }
    open var sectionHeaderHeight: CGFloat = automaticDimension {
        didSet { changed(sectionHeaderHeight != oldValue) }
    }
    open var sectionFooterHeight: CGFloat = automaticDimension {
        didSet { changed(sectionFooterHeight != oldValue) }
    }
    open var estimatedSectionHeaderHeight: CGFloat = automaticDimension {
        didSet { changed(estimatedSectionHeaderHeight != oldValue) }
    }
    open var estimatedSectionFooterHeight: CGFloat = automaticDimension {
        didSet { changed(estimatedSectionFooterHeight != oldValue) }
    }
    open var sectionHeaderTopPadding: CGFloat = automaticDimension {
        didSet { changed(sectionHeaderTopPadding != oldValue) }
    }
    open var fillerRowHeight: CGFloat = automaticDimension {
        didSet { reportIgnored(.look, if: fillerRowHeight > 0) }
    }

    // MARK: Appearance

    open var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine {
        didSet { changed(separatorStyle != oldValue) }
    }
    open var separatorColor: UIColor? = .separator { didSet { setNeedsLayout() } }
    open var separatorEffect: UIVisualEffect? { didSet { reportIgnored(.look, if: separatorEffect != nil) } }
    open var separatorInsetReference: SeparatorInsetReference = .fromCellEdges { didSet { setNeedsLayout() } }
    open var separatorInset: UIEdgeInsets {
        get { ownSeparatorInset ?? UIEdgeInsets(defaultMargins.only(on: .horizontal)) }
        set {
            changed(newValue != ownSeparatorInset)
            ownSeparatorInset = newValue
        }
    }

    open var cellLayoutMarginsFollowReadableWidth: Bool = false {
        didSet { changed(cellLayoutMarginsFollowReadableWidth != oldValue) }
    }
    open var insetsContentViewsToSafeArea: Bool = true {
        didSet { changed(insetsContentViewsToSafeArea != oldValue) }
    }

    open var sectionIndexColor: UIColor? { didSet { setNeedsLayout() } }
    open var sectionIndexBackgroundColor: UIColor? { didSet { setNeedsLayout() } }
    open var sectionIndexTrackingBackgroundColor: UIColor?
    open var sectionIndexMinimumDisplayRowCount: Int = 0 {
        didSet { changed(sectionIndexMinimumDisplayRowCount != oldValue) }
    }

    open var tableHeaderView: UIView? { didSet { replaceEnd(oldValue, with: tableHeaderView) } }
    open var tableFooterView: UIView? { didSet { replaceEnd(oldValue, with: tableFooterView) } }
    open var backgroundView: UIView? { didSet { listCore.replaceBackground(oldValue) } }

    // MARK: Layout

    open override var bounds: CGRect {
        get { super.bounds }
        set { listCore.changeBounds(to: newValue) { super.bounds = newValue } }
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        if endHeights != layout.endHeights { listCore.progress.needsPrepare = true }
        listCore.layOutElements()
        placeEnd(tableHeaderView, at: 0)
        placeEnd(tableFooterView, at: contentSize.height - layout.endHeights[1])
        placeSectionIndex()
    }

    open override func adjustedContentInsetDidChange() {
        super.adjustedContentInsetDidChange()
        setNeedsLayout()
    }

    open override func layoutMarginsDidChange() {
        super.layoutMarginsDidChange()
        let sides = layoutMargins.model.only(on: .horizontal)
        changed(sides != sideMargins)
        sideMargins = sides
    }

    open func rectForRow(at indexPath: IndexPath) -> CGRect {
        listCore.settleFrames()
        return layout.layoutAttributesForItem(at: indexPath)?.frame ?? .zero
    }

    open func rect(forSection section: Int) -> CGRect {
        listCore.settleFrames()
        return layout.sectionFrames?.dropFirst(max(0, section)).first ?? .zero
    }

    open func rectForHeader(inSection section: Int) -> CGRect {
        listCore.settleFrames()
        return layout.restingFrame(of: .header, inSection: section)
    }

    open func rectForFooter(inSection section: Int) -> CGRect {
        listCore.settleFrames()
        return layout.restingFrame(of: .footer, inSection: section)
    }

    open func indexPathForRow(at point: CGPoint) -> IndexPath? {
        listCore.settleFrames()
        return listCore.topmostItem(at: point)
    }

    open func indexPathsForRows(in rect: CGRect) -> [IndexPath]? {
        listCore.settleFrames()
        return listCore.elements(in: rect)
            .filter { $0.representedElementCategory == .cell && $0.frame.intersects(rect) }.map(\.indexPath)
    }

    open func scrollToRow(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
        // A row that is not there is the app's crash now. One that goes during the animation is not.
        guard frameForScrolling(to: indexPath, at: scrollPosition) != nil else { return }
        scrolling(animated: animated) { [unowned self] in
            let isSection = indexPath.row == NSNotFound && indexPath.section < numberOfSections
            if isSection || listCore.hasItem(at: indexPath) { scroll(to: indexPath, at: scrollPosition) }
        }
    }

    open func scrollToNearestSelectedRow(at scrollPosition: ScrollPosition, animated: Bool) {
        if let indexPath = listCore.selection.min() { scroll(to: indexPath, at: scrollPosition) }
    }

    // MARK: Data

    open var numberOfSections: Int { listCore.counts.shown.count }
    open var hasUncommittedUpdates: Bool { listCore.isGatheringUpdates }

    open func numberOfRows(inSection section: Int) -> Int { listCore.itemCount(inSection: section) }
    open func reloadData() { listCore.reload() }
    open func reloadSectionIndexTitles() { listCore.startOver() }
    open func beginUpdates() { listCore.beginUpdates() }
    open func endUpdates() { listCore.endUpdates() }

    open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        listCore.gatherUpdates { updates?() }
        completion?(true)
    }

    open func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        listCore.update(.insert, itemsAt: indexPaths)
    }

    open func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        listCore.update(.delete, itemsAt: indexPaths)
    }

    open func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        listCore.update(.reload, itemsAt: indexPaths)
    }

    open func reconfigureRows(at indexPaths: [IndexPath]) { listCore.update(.reload, itemsAt: indexPaths) }

    open func moveRow(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        listCore.update([.init(.move, before: indexPath, after: newIndexPath)])
    }

    open func insertSections(_ sections: IndexSet, with animation: RowAnimation) {
        listCore.update(.insert, itemsAt: sections.map(IndexPath.whole))
    }

    open func deleteSections(_ sections: IndexSet, with animation: RowAnimation) {
        listCore.update(.delete, itemsAt: sections.map(IndexPath.whole))
    }

    open func reloadSections(_ sections: IndexSet, with animation: RowAnimation) {
        listCore.update(.reload, itemsAt: sections.map(IndexPath.whole))
    }

    open func moveSection(_ section: Int, toSection newSection: Int) {
        listCore.update([.init(.move, before: .whole(section), after: .whole(newSection))])
    }

    // MARK: Cells, headers and footers

    open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
        listCore.reuseQueue.register(cellClass, for: .init(kind: nil, identifier: identifier))
    }

    open func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
        listCore.reuseQueue.register(
            nib, holding: UITableViewCell.self, for: .init(kind: nil, identifier: identifier))
    }

    open func register(_ viewClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
        listCore.reuseQueue.register(viewClass, for: .headerFooter(identifier))
    }

    open func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier identifier: String) {
        listCore.reuseQueue.register(nib, holding: UIView.self, for: .headerFooter(identifier))
    }

    open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
        listCore.dequeueView(for: .init(kind: nil, identifier: identifier)) as? UITableViewCell
    }

    open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath)
        -> UITableViewCell
    {
        listCore.dequeueRegisteredView(for: .init(kind: nil, identifier: identifier))
    }

    open func dequeueReusableHeaderFooterView(withIdentifier identifier: String)
        -> UITableViewHeaderFooterView?
    {
        listCore.dequeueView(for: .headerFooter(identifier)) as? UITableViewHeaderFooterView
    }

    open var indexPathsForVisibleRows: [IndexPath]? {
        listCore.showElementsIfNeeded()
        return listCore.visibleIndexPaths(ofKind: nil)
    }

    open var visibleCells: [UITableViewCell] { indexPathsForVisibleRows?.compactMap(cellForRow) ?? [] }

    open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? {
        listCore.showElementsIfNeeded()
        return listCore.shownView(for: .cell(at: indexPath)) as? UITableViewCell
    }

    open func indexPath(for cell: UITableViewCell) -> IndexPath? { listCore.indexPath(of: cell) }

    open func headerView(forSection section: Int) -> UITableViewHeaderFooterView? {
        listCore.shownView(for: TableBoundary.Edge.header.key(inSection: section))
            as? UITableViewHeaderFooterView
    }

    open func footerView(forSection section: Int) -> UITableViewHeaderFooterView? {
        listCore.shownView(for: TableBoundary.Edge.footer.key(inSection: section))
            as? UITableViewHeaderFooterView
    }

    // MARK: Selection and editing

    open var allowsSelection: Bool = true
    open var allowsMultipleSelection: Bool = false
    open var allowsSelectionDuringEditing: Bool = false
    open var allowsMultipleSelectionDuringEditing: Bool = false { didSet { changed(isEditing) } }
    open var indexPathForSelectedRow: IndexPath? { listCore.selection.first }
    open var indexPathsForSelectedRows: [IndexPath]? { listCore.selection.isEmpty ? nil : listCore.selection }

    open var isEditing: Bool = false {
        didSet {
            guard isEditing != oldValue else { return }
            listCore.select(nil, keepingOthers: false)
            changed(true)
        }
    }

    open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }

    open func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        let allowsSeveral = isEditing ? allowsMultipleSelectionDuringEditing : allowsMultipleSelection
        guard allowsSeveral || (isEditing ? allowsSelectionDuringEditing : allowsSelection) else { return }
        if let indexPath, scrollPosition != .none { scroll(to: indexPath, at: scrollPosition) }
        listCore.select(indexPath, keepingOthers: allowsSeveral)
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        if !selectCell(under: touches.first) { super.touchesEnded(touches, with: event) }
    }

    open func deselectRow(at indexPath: IndexPath, animated: Bool) { listCore.deselect(indexPath) }

    // MARK: For the core and the layout

    private var sideMargins: Insets = 0

    override var defaultMargins: Insets {
        let side = TableMetrics.sideMargin(of: self)
        return Insets(top: 8, left: side, bottom: 8, right: side)
    }

    var usualBackgroundColor: UIColor { style == .plain ? .systemBackground : .systemGroupedBackground }

    /// How far rows lie inside the table's sides.
    var cardInsets: UIEdgeInsets {
        guard style == .insetGrouped else { return .zero }
        let margins =
            cellLayoutMarginsFollowReadableWidth ? readableInsets(atWidth: bounds.width) : layoutMargins
        return UIEdgeInsets(margins.model.only(on: .horizontal))
    }

    var endHeights: [CGFloat] { [tableHeaderView, tableFooterView].map { $0?.bounds.height ?? 0 } }

    var showsSectionIndex: Bool {
        !layout.contents.indexTitles.isEmpty
            && listCore.counts.shown.reduce(0, +) >= sectionIndexMinimumDisplayRowCount
    }

    private func changed(_ isDifferent: Bool) { if isDifferent { listCore.layout.invalidateLayout() } }

    private func scroll(to indexPath: IndexPath, at position: ScrollPosition) {
        let fraction: Double? = position == .none ? nil : Double(position.rawValue - 1) / 2
        // Rows that are measured only as they come on screen move the target.
        for _ in 0..<2 {
            guard let frame = frameForScrolling(to: indexPath, at: position) else { return }
            listCore.scroll(to: frame, alignments: [.vertical: fraction])
        }
    }

    private func frameForScrolling(to indexPath: IndexPath, at position: ScrollPosition) -> Rect? {
        guard indexPath.row != NSNotFound else {
            _ = listCore.itemCount(inSection: indexPath.section)
            return rect(forSection: indexPath.section).model
        }
        guard let row = listCore.frameForScrolling(toItemAt: indexPath) else { return nil }
        guard style == .plain, position == .top || position == .none else { return row }
        // The row comes to rest under its section's pinned header, and not behind it.
        let header = layout.restingFrame(of: .header, inSection: indexPath.section).height
        return Rect(x: row.x, y: row.y - header, width: row.width, height: row.height + header)
    }

    private func replaceEnd(_ old: UIView?, with new: UIView?) {
        if old !== new, old?.superview === self { old?.removeFromSuperview() }
        if let new, new.superview !== self {
            addSubview(new)
            placeEnd(new, at: 0)
        }
        // Apps assign the same view again in every layout pass, to have its height taken.
        changed(old !== new || endHeights != layout.endHeights)
    }

    private func placeEnd(_ view: UIView?, at y: CGFloat) {
        guard let view, view.superview === self else { return }
        view.place(at: CGRect(x: 0, y: y, width: bounds.width, height: view.bounds.height))
    }

    private func placeSectionIndex() {
        guard showsSectionIndex else {
            sectionIndex.take()?.removeFromSuperview()
            return
        }
        let index = sectionIndex ?? TableSectionIndex()
        sectionIndex = index
        addSubview(index)
        index.show(layout.contents.indexTitles, in: self)
    }
}

extension ReuseQueue.Key {
    static func headerFooter(_ identifier: String) -> Self {
        Self(kind: "header or footer", identifier: identifier)
    }
}

extension UITableView {
    /// UIKit's block is optional and yet does not escape, so apps leave out `self` in it. Swift has no such type.
    public func performBatchUpdates(_ updates: () -> Void, completion: ((Bool) -> Void)? = nil) {
        withoutActuallyEscaping(updates) { performBatchUpdates(Optional($0), completion: completion) }
    }
}
