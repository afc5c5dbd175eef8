/// A table around, or holding, the collection view that is being looked at. Its cells are never reused.
open class UITableView: UIScrollView {
    public enum Style: Int, Sendable { case plain, grouped, insetGrouped }
    public enum ScrollPosition: Int, Sendable { case none, top, middle, bottom }
    public enum RowAnimation: Int, Sendable { case fade, right, left, top, bottom, none, middle, automatic }

    public nonisolated static let automaticDimension: CGFloat = -1

    public internal(set) var style: Style = .plain
    open weak var dataSource: (any UITableViewDataSource)? { didSet { rows.discard(from: self) } }
    open weak var delegate: (any UITableViewDelegate)? { didSet { scrollDelegate = delegate } }
    open var rowHeight: CGFloat = automaticDimension
    open var sectionHeaderHeight: CGFloat = automaticDimension
    open var sectionFooterHeight: CGFloat = automaticDimension
    open var sectionHeaderTopPadding: CGFloat = automaticDimension
    open var estimatedRowHeight: CGFloat = automaticDimension
    open var estimatedSectionHeaderHeight: CGFloat = automaticDimension
    open var estimatedSectionFooterHeight: CGFloat = automaticDimension
    open var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
    open var separatorColor: UIColor?
    open var separatorInset: UIEdgeInsets = UIEdgeInsets(top: 0, left: 16, bottom: 0, right: 16)
    open var allowsSelection: Bool = true
    open var allowsMultipleSelection: Bool = false
    open var allowsSelectionDuringEditing: Bool = false
    open var allowsMultipleSelectionDuringEditing: Bool = false
    open var isEditing: Bool = false
    open var tableHeaderView: UIView? { didSet { replace(oldValue, with: tableHeaderView) } }
    open var tableFooterView: UIView? { didSet { replace(oldValue, with: tableFooterView) } }
    open var backgroundView: UIView? { didSet { replace(oldValue, with: backgroundView) } }
    open var indexPathForSelectedRow: IndexPath? { nil }
    open var indexPathsForSelectedRows: [IndexPath]? { nil }
    open var indexPathsForVisibleRows: [IndexPath]? { rows.cells.keys.sorted() }
    open var visibleCells: [UITableViewCell] { rows.cells.sorted { $0.key < $1.key }.map(\.value) }

    private var cellMakers: [String: () -> UITableViewCell?] = [:]
    private var headerMakers: [String: () -> UITableViewHeaderFooterView?] = [:]
    private let rows: TableRows = TableRows()

    public init(frame: CGRect, style: Style) {
        self.style = style
        super.init(frame: frame)
        backgroundColor = style == .plain ? .systemBackground : .systemGroupedBackground
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }
    public convenience override init(frame: CGRect) { self.init(frame: frame, style: .plain) }
    public convenience init() { self.init(frame: .zero, style: .plain) }

    open override func layoutSubviews() {
        super.layoutSubviews()
        backgroundView?.frame = bounds
        rows.layOut(in: self)
    }

    // MARK: Cells

    open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
        cellMakers[identifier] = { (cellClass as? UITableViewCell.Type)?.make(identifier: identifier) }
    }

    open func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
        cellMakers[identifier] = { nib?.instantiate(withOwner: nil).first as? UITableViewCell }
    }

    open func register(_ aClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
        headerMakers[identifier] = {
            (aClass as? UITableViewHeaderFooterView.Type)?.make(identifier: identifier)
        }
    }

    open func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier identifier: String) {
        headerMakers[identifier] = { nib?.instantiate(withOwner: nil).first as? UITableViewHeaderFooterView }
    }

    open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
        let cell = cellMakers[identifier]?()
        cell?.identifier = identifier
        rows.lastDequeued = cell
        return cell
    }

    open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath)
        -> UITableViewCell
    {
        guard let cell = dequeueReusableCell(withIdentifier: identifier) else {
            raiseException("the table view has no cell registered for the identifier '\(identifier)'")
        }
        cell.frame.size.width = bounds.width
        return cell
    }

    open func dequeueReusableHeaderFooterView(withIdentifier identifier: String)
        -> UITableViewHeaderFooterView?
    {
        headerMakers[identifier]?()
    }

    open var numberOfSections: Int {
        guard let source = dataSource as? any TableSectionCountCallback else {
            return dataSource == nil ? 0 : 1
        }
        return max(0, callApp(.setUp) { source.numberOfSections(in: self) } ?? 0)
    }

    open func numberOfRows(inSection section: Int) -> Int {
        let source = dataSource as? any TableRowCountCallback
        return max(0, callApp(.setUp) { source?.tableView(self, numberOfRowsInSection: section) ?? 0 } ?? 0)
    }

    open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? { rows.cells[indexPath] }
    open func indexPath(for cell: UITableViewCell) -> IndexPath? {
        rows.cells.first { $0.value === cell }?.key
    }
    open func indexPathForRow(at point: CGPoint) -> IndexPath? {
        rows.frames.first { $0.value.contains(point) }?.key
    }
    open func rectForRow(at indexPath: IndexPath) -> CGRect { rows.frames[indexPath] ?? .zero }

    open func scrollToRow(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
        layoutIfNeeded()
        guard let row = rows.frames[indexPath] else { return }
        let inset = adjustedContentInset
        let (top, bottom) = (row.minY - inset.top, row.maxY + inset.bottom - bounds.height)
        let wanted = [min(top, max(bottom, contentOffset.y)), top, (top + bottom) / 2, bottom][
            scrollPosition.rawValue]
        contentOffset.y = max(-inset.top, min(wanted, contentSize.height + inset.bottom - bounds.height))
    }

    open func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        indexPath.flatMap(cellForRow)?.setSelected(true, animated: false)
    }

    open func deselectRow(at indexPath: IndexPath, animated: Bool) {
        cellForRow(at: indexPath)?.setSelected(false, animated: false)
    }
    open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }

    // MARK: Updates, each of which reloads

    open func reloadData() { rows.discard(from: self) }
    open func beginUpdates() {}
    open func endUpdates() { setNeedsLayout() }
    open func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        rows.discard(from: self)
    }
    open func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        rows.discard(from: self)
    }
    open func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
        rows.discard(from: self)
    }
    open func moveRow(at indexPath: IndexPath, to newIndexPath: IndexPath) { rows.discard(from: self) }
    open func insertSections(_ sections: IndexSet, with animation: RowAnimation) { rows.discard(from: self) }
    open func deleteSections(_ sections: IndexSet, with animation: RowAnimation) { rows.discard(from: self) }
    open func reloadSections(_ sections: IndexSet, with animation: RowAnimation) { rows.discard(from: self) }

    open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        updates?()
        setNeedsLayout()
        completion?(true)
    }

    private func replace(_ old: UIView?, with new: UIView?) {
        guard old !== new else { return }
        old?.removeFromSuperview()
        if let new { insertSubview(new, at: 0) }
    }
}
