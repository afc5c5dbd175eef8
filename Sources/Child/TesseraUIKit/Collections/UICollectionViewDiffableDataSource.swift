@preconcurrency @MainActor
open class UICollectionViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>:
    NSObject, UICollectionViewDataSource, SectionCountCallback, SupplementaryViewCallback, DiffableDataSource
{
    public typealias CellProvider = (
        _ collectionView: UICollectionView, _ indexPath: IndexPath, _ itemIdentifier: ItemIdentifierType
    ) -> UICollectionViewCell?

    public typealias SupplementaryViewProvider = (
        _ collectionView: UICollectionView, _ elementKind: String, _ indexPath: IndexPath
    ) -> UICollectionReusableView?

    /// Nothing is dragged.
    public struct ReorderingHandlers {
        public var canReorderItem: ((ItemIdentifierType) -> Bool)?
    }

    public struct SectionSnapshotHandlers<Item> {
        public var shouldExpandItem: ((Item) -> Bool)?
        public var willExpandItem: ((Item) -> Void)?
        public var shouldCollapseItem: ((Item) -> Bool)?
        public var willCollapseItem: ((Item) -> Void)?
    }

    public var supplementaryViewProvider: SupplementaryViewProvider?
    public var reorderingHandlers: ReorderingHandlers = ReorderingHandlers()
    public var sectionSnapshotHandlers: SectionSnapshotHandlers<ItemIdentifierType> =
        SectionSnapshotHandlers()
    private let store: SnapshotStore<SectionIdentifierType, ItemIdentifierType>
    private let cellProvider: CellProvider
    private var outlines: [SectionIdentifierType: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>] =
        [:]

    package var snapshotStore: AnyObject { store }

    public init(collectionView: UICollectionView, cellProvider: @escaping CellProvider) {
        store = SnapshotStore(for: collectionView)
        self.cellProvider = cellProvider
        super.init()
        collectionView.adoptUnusedRegistrations()
        collectionView.dataSource = self
    }

    /// Creates one that has no collection view, and only answers questions about `snapshot`.
    package init(showing snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>) {
        store = SnapshotStore(for: nil)
        cellProvider = { _, _, _ in nil }
        store.substitute = snapshot
    }

    // MARK: Snapshots

    open func snapshot() -> NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> {
        store.current
    }

    open func apply(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        keepOutlines(thatMatch: snapshot)
        store.apply(snapshot, for: self)
        completion?()
    }

    open func applySnapshotUsingReloadData(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        completion: (() -> Void)? = nil
    ) {
        keepOutlines(thatMatch: snapshot)
        store.reload(with: snapshot)
        completion?()
    }

    public func snapshot(for section: SectionIdentifierType) -> NSDiffableDataSourceSectionSnapshot<
        ItemIdentifierType
    > {
        var flat = NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>()
        flat.append(store.current.itemIdentifiers(inSection: section))
        return outlines[section] ?? flat
    }

    public func apply(
        _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>,
        to section: SectionIdentifierType,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        var whole = store.own
        if whole.indexOfSection(section) == nil { whole.appendSections([section]) }
        whole.deleteItems(whole.itemIdentifiers(inSection: section))
        whole.appendItems(snapshot.visibleItems, toSection: section)
        outlines[section] = snapshot
        keepOutlines(thatMatch: whole)
        store.apply(whole, for: self)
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

    private func keepOutlines(
        thatMatch snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
    ) {
        outlines = outlines.filter { $0.value.visibleItems == snapshot.itemIdentifiers(inSection: $0.key) }
    }

    // MARK: Data source

    open func numberOfSections(in collectionView: UICollectionView) -> Int { store.current.numberOfSections }

    open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        store.itemCount(inSection: section)
    }

    open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        store.cell(at: indexPath) { cellProvider(collectionView, indexPath, $0) }
            ?? UICollectionViewCell().asPlaceholder()
    }

    open func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
        at indexPath: IndexPath
    ) -> UICollectionReusableView {
        guard let supplementaryViewProvider else { return UICollectionReusableView().asPlaceholder() }
        guard let view = supplementaryViewProvider(collectionView, kind, indexPath) else {
            raiseException(
                "the supplementary view provider returned nil for the kind \(kind) at \(indexPath)")
        }
        return view
    }

    open func collectionView(_: UICollectionView, canMoveItemAt: IndexPath) -> Bool { false }
    open func collectionView(_: UICollectionView, moveItemAt: IndexPath, to: IndexPath) {}
    open func indexTitles(for collectionView: UICollectionView) -> [String]? { nil }
}

/// A data source that knows how deep each item lies in an outline.
@preconcurrency @MainActor protocol OutlineHolding: AnyObject {
    func outlineState(at indexPath: IndexPath) -> (level: Int, isExpanded: Bool)?
    func toggleExpansion(at indexPath: IndexPath)
}

extension UICollectionViewDiffableDataSource: OutlineHolding {
    func toggleExpansion(at indexPath: IndexPath) {
        guard let section = sectionIdentifier(for: indexPath.section),
            let item = itemIdentifier(for: indexPath)
        else { return }
        var outline = snapshot(for: section)
        let handlers = sectionSnapshotHandlers
        if outline.isExpanded(item) {
            guard handlers.shouldCollapseItem?(item) != false else { return }
            handlers.willCollapseItem?(item)
            outline.collapse([item])
        } else {
            guard handlers.shouldExpandItem?(item) != false else { return }
            handlers.willExpandItem?(item)
            outline.expand([item])
        }
        apply(outline, to: section)
    }

    func outlineState(at indexPath: IndexPath) -> (level: Int, isExpanded: Bool)? {
        guard let outline = sectionIdentifier(for: indexPath.section).flatMap({ outlines[$0] }),
            let item = itemIdentifier(for: indexPath)
        else { return nil }
        return (outline.level(of: item), outline.isExpanded(item))
    }
}
