@preconcurrency @MainActor
open class UITableViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>:
    NSObject,
    UITableViewDataSource, TableSectionCountCallback, TableRowCountCallback, TableCellCallback,
    TableHeaderTitleCallback, TableFooterTitleCallback
{
    public typealias CellProvider = (UITableView, IndexPath, ItemIdentifierType) -> UITableViewCell?

    open var defaultRowAnimation: UITableView.RowAnimation = .automatic
    private weak var tableView: UITableView?
    private let cellProvider: CellProvider
    private var current: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> = .init()
    private var items: [[ItemIdentifierType]] = []

    public init(tableView: UITableView, cellProvider: @escaping CellProvider) {
        (self.tableView, self.cellProvider) = (tableView, cellProvider)
        super.init()
        tableView.dataSource = self
    }

    open func snapshot() -> NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> {
        current
    }

    open func apply(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        (current, items) = (snapshot, snapshot.sectionIdentifiers.map(snapshot.itemIdentifiers(inSection:)))
        tableView?.reloadData()
        completion?()
    }

    open func applySnapshotUsingReloadData(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        completion: (() -> Void)? = nil
    ) {
        apply(snapshot, completion: completion)
    }

    open func sectionIdentifier(for index: Int) -> SectionIdentifierType? {
        items.indices.contains(index) ? current.sectionIdentifiers[index] : nil
    }

    open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? {
        let exists =
            items.indices.contains(indexPath.section)
            && items[indexPath.section].indices.contains(indexPath.row)
        return exists ? items[indexPath.section][indexPath.row] : nil
    }

    open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? {
        items.indices.lazy.compactMap { section in
            self.items[section].firstIndex(of: itemIdentifier).map { IndexPath(row: $0, section: section) }
        }.first
    }

    open func numberOfSections(in tableView: UITableView) -> Int { items.count }
    open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        items[section].count
    }
    open func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { nil }
    open func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? { nil }

    open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        guard let item = itemIdentifier(for: indexPath), let cell = cellProvider(tableView, indexPath, item)
        else {
            raiseException(
                "the table's cell provider returned nil for row \(indexPath.row) of section \(indexPath.section)"
            )
        }
        return cell
    }
}
