@preconcurrency @MainActor
open class UITableViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>:
    NSObject,
    UITableViewDataSource, TableSectionCountCallback, DiffableDataSource
{
    public typealias CellProvider = (
        _ tableView: UITableView, _ indexPath: IndexPath, _ itemIdentifier: ItemIdentifierType
    ) -> UITableViewCell?

    open var defaultRowAnimation: UITableView.RowAnimation = .automatic
    private let store: SnapshotStore<SectionIdentifierType, ItemIdentifierType>
    private let cellProvider: CellProvider

    package var snapshotStore: AnyObject { store }

    public init(tableView: UITableView, cellProvider: @escaping CellProvider) {
        store = SnapshotStore(for: tableView)
        self.cellProvider = cellProvider
        super.init()
        tableView.dataSource = self
    }

    // MARK: Snapshots

    open func snapshot() -> NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> {
        store.current
    }

    open func apply(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        store.apply(snapshot, for: self)
        completion?()
    }

    open func applySnapshotUsingReloadData(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        completion: (() -> Void)? = nil
    ) {
        store.reload(with: snapshot)
        completion?()
    }

    open func sectionIdentifier(for index: Int) -> SectionIdentifierType? { store.section(at: index) }
    open func index(for sectionIdentifier: SectionIdentifierType) -> Int? {
        store.current.indexOfSection(sectionIdentifier)
    }
    open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? { store.item(at: indexPath) }
    open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? {
        store.indexPath(of: itemIdentifier)
    }

    // MARK: Data source

    open func numberOfSections(in tableView: UITableView) -> Int { store.current.numberOfSections }

    open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        store.itemCount(inSection: section)
    }

    open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        store.cell(at: indexPath) { cellProvider(tableView, indexPath, $0) }
            ?? UITableViewCell().asPlaceholder()
    }

    open func tableView(_: UITableView, titleForHeaderInSection: Int) -> String? { nil }
    open func tableView(_: UITableView, titleForFooterInSection: Int) -> String? { nil }
    open func tableView(_: UITableView, canEditRowAt: IndexPath) -> Bool { true }
    open func tableView(_: UITableView, canMoveRowAt: IndexPath) -> Bool { false }
    open func tableView(_: UITableView, moveRowAt: IndexPath, to: IndexPath) {}
    open func tableView(_: UITableView, commit: UITableViewCell.EditingStyle, forRowAt: IndexPath) {}
    open func tableView(_: UITableView, sectionForSectionIndexTitle: String, at index: Int) -> Int { index }
    open func sectionIndexTitles(for tableView: UITableView) -> [String]? { nil }
}
