@preconcurrency @MainActor
open class UICollectionViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>:
    NSObject, UICollectionViewDataSource, SectionCountCallback, SupplementaryViewCallback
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

    /// Nothing is tapped.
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

    private weak var view: UICollectionView?
    private let cellProvider: CellProvider
    private var own: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> = .init()
    /// The app's own snapshot with the sections and items that the view has invented.
    private var padded: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>?
    private var outlines: [SectionIdentifierType: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>] =
        [:]
    private var current: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> {
        padded ?? own
    }

    public init(collectionView: UICollectionView, cellProvider: @escaping CellProvider) {
        (view, self.cellProvider) = (collectionView, cellProvider)
        super.init()
        collectionView.adoptUnusedRegistrations()
        collectionView.dataSource = self
    }

    /// Not UIKit's: for an adapter, names the scene's sections in order.
    public init(sections: [SectionIdentifierType]) {
        cellProvider = { _, _, _ in nil }
        super.init()
        own.appendSections(sections)
        for (section, count) in zip(sections, platform.scene.sections.map(\.items.count)) {
            own.unnamedItemCounts[section] = count
        }
    }

    // MARK: Snapshots

    open func snapshot() -> NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> {
        current
    }

    open func apply(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        update(to: snapshot)
        completion?()
    }

    open func applySnapshotUsingReloadData(
        _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
        completion: (() -> Void)? = nil
    ) {
        take(snapshot)
        view?.reloadData()
        completion?()
    }

    public func snapshot(for section: SectionIdentifierType) -> NSDiffableDataSourceSectionSnapshot<
        ItemIdentifierType
    > {
        var flat = NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>()
        flat.append(current.itemIdentifiers(inSection: section))
        return outlines[section] ?? flat
    }

    public func apply(
        _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>,
        to section: SectionIdentifierType,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        var whole = own
        if whole.indexOfSection(section) == nil { whole.appendSections([section]) }
        whole.deleteItems(whole.itemIdentifiers(inSection: section))
        whole.appendItems(snapshot.visibleItems, toSection: section)
        outlines[section] = snapshot
        update(to: whole)
        completion?()
    }

    open func sectionIdentifier(for index: Int) -> SectionIdentifierType? {
        current.sectionIdentifiers.indices.contains(index) ? current.sectionIdentifiers[index] : nil
    }

    open func index(for sectionIdentifier: SectionIdentifierType) -> Int? {
        current.indexOfSection(sectionIdentifier)
    }

    open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? {
        let items = sectionIdentifier(for: indexPath.section).map(current.itemIdentifiers) ?? []
        return items.indices.contains(indexPath.item) ? items[indexPath.item] : nil
    }

    open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? {
        guard let section = current.sectionIdentifier(containingItem: itemIdentifier),
            let index = index(for: section),
            let item = current.itemIdentifiers(inSection: section).firstIndex(of: itemIdentifier)
        else { return nil }
        return IndexPath(item: item, section: index)
    }

    private func update(to snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>)
    {
        guard let view, view.dataSource === self, !view.supplied.isLayoutAlone else { return take(snapshot) }
        view.gatherUpdates {
            view.pendingUpdate? += snapshot.updates(from: own)
            take(snapshot)
        }
    }

    private func take(_ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>) {
        (own, padded) = (snapshot.withoutReloads, nil)
        own.unnamedItemCounts = [:]
        outlines = outlines.filter { $0.value.visibleItems == own.itemIdentifiers(inSection: $0.key) }
    }

    // MARK: Data source

    open func numberOfSections(in collectionView: UICollectionView) -> Int { current.numberOfSections }

    open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        sectionIdentifier(for: section).map(current.numberOfItems) ?? 0
    }

    open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        itemIdentifier(for: indexPath).flatMap { cellProvider(collectionView, indexPath, $0) }
            ?? UICollectionViewCell()
    }

    open func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
        at indexPath: IndexPath
    ) -> UICollectionReusableView {
        supplementaryViewProvider?(collectionView, kind, indexPath) ?? UICollectionReusableView()
    }

    open func collectionView(_: UICollectionView, canMoveItemAt: IndexPath) -> Bool { false }
    open func collectionView(_: UICollectionView, moveItemAt: IndexPath, to: IndexPath) {}
    open func indexTitles(for collectionView: UICollectionView) -> [String]? { nil }
}

extension UICollectionViewDiffableDataSource: SampleHolding {
    var sampleSectionCount: Int {
        // Only an enum says how many sections there may be.
        let names: [SectionIdentifierType] = sampleIdentifiers(Self.mostSampleSections + 1)
        return (1...Self.mostSampleSections).contains(names.count) ? names.count : 1
    }

    private static var mostSampleSections: Int { 32 }

    func pad(to counts: [Int]?) {
        padded = nil
        guard let counts else { return }
        var snapshot = own
        let sections: [SectionIdentifierType] = sampleIdentifiers(counts.count + own.numberOfSections)
        let missing = max(0, counts.count - own.numberOfSections)
        snapshot.appendSections(Array(sections.filter { own.indexOfSection($0) == nil }.prefix(missing)))
        let names: [ItemIdentifierType] = sampleIdentifiers(counts.reduce(own.numberOfItems, +))
        var unused = names.filter { own.sectionIdentifier(containingItem: $0) == nil }[...]
        for (section, count) in zip(snapshot.sectionIdentifiers, counts) {
            let wanted = max(0, count - own.numberOfItems(inSection: section))
            let named = Array(unused.prefix(wanted))
            unused = unused.dropFirst(wanted)
            snapshot.appendItems(named, toSection: section)
            snapshot.unnamedItemCounts[section] = wanted - named.count
        }
        padded = snapshot
    }
}

/// A data source that knows how deep each item lies in an outline.
@MainActor protocol OutlineHolding: AnyObject {
    func outlineState(at indexPath: IndexPath) -> (level: Int, isExpanded: Bool)?
}

extension UICollectionViewDiffableDataSource: OutlineHolding {
    func outlineState(at indexPath: IndexPath) -> (level: Int, isExpanded: Bool)? {
        guard let outline = sectionIdentifier(for: indexPath.section).flatMap({ outlines[$0] }),
            let item = itemIdentifier(for: indexPath)
        else { return nil }
        return (outline.level(of: item), outline.isExpanded(item))
    }
}
