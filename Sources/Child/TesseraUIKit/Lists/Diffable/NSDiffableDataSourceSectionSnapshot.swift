public struct NSDiffableDataSourceSectionSnapshot<ItemIdentifierType: Hashable> {
    /// Each item's children, with the roots under `nil`.
    private var children: [ItemIdentifierType?: [ItemIdentifierType]] = [:]
    private var parents: [ItemIdentifierType: ItemIdentifierType?] = [:]
    private var expanded: Set<ItemIdentifierType> = []

    public init() {}
    public init(_ other: Self) { self = other }

    public var rootItems: [ItemIdentifierType] { children[nil] ?? [] }
    public var items: [ItemIdentifierType] { descendants(of: nil) { _ in true } }
    public var visibleItems: [ItemIdentifierType] { descendants(of: nil, entering: expanded.contains) }
    public var expandedItems: [ItemIdentifierType] { items.filter(expanded.contains) }

    public func contains(_ item: ItemIdentifierType) -> Bool { parents[item] != nil }
    public func isExpanded(_ item: ItemIdentifierType) -> Bool { expanded.contains(item) }
    public func isVisible(_ item: ItemIdentifierType) -> Bool {
        contains(item) && ancestors(of: item).allSatisfy(isExpanded)
    }
    public func index(of item: ItemIdentifierType) -> Int? { items.firstIndex(of: item) }
    public func level(of item: ItemIdentifierType) -> Int { ancestors(of: item).count }
    public func parent(of child: ItemIdentifierType) -> ItemIdentifierType? { parents[child] ?? nil }

    public func snapshot(of parent: ItemIdentifierType, includingParent: Bool = false) -> Self {
        var part = Self()
        part.graft(includingParent ? [parent] : children[parent] ?? [], of: self, under: nil, at: 0)
        return part
    }

    public mutating func append(_ items: [ItemIdentifierType], to parent: ItemIdentifierType? = nil) {
        add(items, under: parent, at: children[parent]?.count ?? 0)
    }

    public mutating func insert(_ items: [ItemIdentifierType], before item: ItemIdentifierType) {
        add(items, under: parent(of: item), at: position(of: item))
    }

    public mutating func insert(_ items: [ItemIdentifierType], after item: ItemIdentifierType) {
        add(items, under: parent(of: item), at: position(of: item) + 1)
    }

    public mutating func insert(_ snapshot: Self, before item: ItemIdentifierType) {
        graft(snapshot.rootItems, of: snapshot, under: parent(of: item), at: position(of: item))
    }

    public mutating func insert(_ snapshot: Self, after item: ItemIdentifierType) {
        graft(snapshot.rootItems, of: snapshot, under: parent(of: item), at: position(of: item) + 1)
    }

    public mutating func replace(childrenOf parent: ItemIdentifierType, using snapshot: Self) {
        delete(children[parent] ?? [])
        graft(snapshot.rootItems, of: snapshot, under: parent, at: 0)
    }

    public mutating func delete(_ items: [ItemIdentifierType]) {
        for item in items where contains(item) {
            delete(children[item] ?? [])
            children[parent(of: item)]?.removeAll { $0 == item }
            parents.removeValue(forKey: item)
            expanded.remove(item)
        }
    }

    public mutating func deleteAll() { self = Self() }
    public mutating func expand(_ items: [ItemIdentifierType]) { expanded.formUnion(items) }
    public mutating func collapse(_ items: [ItemIdentifierType]) { expanded.subtract(items) }

    private func position(of item: ItemIdentifierType) -> Int {
        guard let index = children[parent(of: item)]?.firstIndex(of: item) else {
            raiseException("the section snapshot does not have the item \(item)")
        }
        return index
    }

    private func ancestors(of item: ItemIdentifierType) -> [ItemIdentifierType] {
        Array(sequence(first: item, next: parent).dropFirst())
    }

    private func descendants(of parent: ItemIdentifierType?, entering: (ItemIdentifierType) -> Bool)
        -> [ItemIdentifierType]
    {
        (children[parent] ?? []).flatMap {
            [$0] + (entering($0) ? descendants(of: $0, entering: entering) : [])
        }
    }

    private mutating func add(_ items: [ItemIdentifierType], under parent: ItemIdentifierType?, at index: Int)
    {
        guard parent.map(contains) ?? true else {
            raiseException("the section snapshot does not have the parent item")
        }
        guard Set(items).count == items.count, !items.contains(where: contains) else {
            raiseException(
                "the item identifiers given to a section snapshot are not unique, so UIKit would throw")
        }
        children[parent, default: []].insert(contentsOf: items, at: index)
        for item in items { parents.updateValue(parent, forKey: item) }
    }

    private mutating func graft(
        _ items: [ItemIdentifierType], of other: Self, under parent: ItemIdentifierType?, at index: Int
    ) {
        add(items, under: parent, at: index)
        expand(items.filter(other.isExpanded))
        for item in items { graft(other.children[item] ?? [], of: other, under: item, at: 0) }
    }
}

extension NSDiffableDataSourceSectionSnapshot: @unchecked Sendable {}
