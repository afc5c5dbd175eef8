/// A diffable data source of either kind of list.
@preconcurrency @MainActor package protocol DiffableDataSource: AnyObject {
    /// Its `SnapshotStore`, whatever that one's types.
    var snapshotStore: AnyObject { get }
}

/// The snapshot of a diffable data source, and the updates that a new one brings to its list.
@MainActor package final class SnapshotStore<Section: Hashable, Item: Hashable> {
    package typealias Snapshot = NSDiffableDataSourceSnapshot<Section, Item>

    private weak var list: (any ListView)?
    /// The one that the app last applied.
    package private(set) var own: Snapshot = Snapshot()
    package private(set) var hasBeenApplied: Bool = false
    /// What the list's mediator shows in its place, until the app applies another.
    package var substitute: Snapshot?

    var current: Snapshot { substitute ?? own }

    package init(for list: (any ListView)?) { self.list = list }

    func apply(_ snapshot: Snapshot, for dataSource: AnyObject) {
        guard let core = list?.listCore, core.dataSource === dataSource else { return take(snapshot) }
        core.beginUpdates()
        let old = own
        take(snapshot)
        core.update(snapshot.updates(from: old))
        core.endUpdates()
    }

    func reload(with snapshot: Snapshot) {
        take(snapshot)
        list?.listCore.reload()
    }

    func section(at index: Int) -> Section? {
        current.sectionIdentifiers.indices.contains(index) ? current.sectionIdentifiers[index] : nil
    }

    func itemCount(inSection index: Int) -> Int { section(at: index).map(current.numberOfItems) ?? 0 }

    func item(at indexPath: IndexPath) -> Item? {
        let items = section(at: indexPath.section).map(current.itemIdentifiers) ?? []
        return items.indices.contains(indexPath.item) ? items[indexPath.item] : nil
    }

    func indexPath(of item: Item) -> IndexPath? {
        guard let section = current.sectionIdentifier(containingItem: item),
            let index = current.indexOfSection(section),
            let place = current.itemIdentifiers(inSection: section).firstIndex(of: item)
        else { return nil }
        return IndexPath(item: place, section: index)
    }

    /// The provider's cell, or `nil` for an item that has no identifier to ask it about.
    func cell<Cell>(at indexPath: IndexPath, from provider: (Item) -> Cell?) -> Cell? {
        guard let item = item(at: indexPath) else { return nil }
        guard let cell = provider(item) else {
            raiseException(
                "the cell provider returned nil for item \(indexPath.item) of section \(indexPath.section)")
        }
        return cell
    }

    private func take(_ snapshot: Snapshot) {
        own = snapshot.withoutReloads
        own.unnamedItemCounts = [:]
        substitute = nil
        hasBeenApplied = true
    }
}
