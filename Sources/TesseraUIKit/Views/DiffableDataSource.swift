// Section providers often ask a diffable data source which section they are laying out. These know only
// that, from an adapter, and how many items each section has, from the scene.

@preconcurrency @MainActor public struct NSDiffableDataSourceSnapshot<Section: Hashable, Item: Hashable> {
    public let sectionIdentifiers: [Section]

    public var numberOfSections: Int { sectionIdentifiers.count }
    public var numberOfItems: Int { sectionIdentifiers.map(numberOfItems).reduce(0, +) }

    public func indexOfSection(_ identifier: Section) -> Int? {
        sectionIdentifiers.firstIndex(of: identifier)
    }

    public func numberOfItems(inSection identifier: Section) -> Int {
        indexOfSection(identifier).flatMap {
            platform.scene.sections.dropFirst($0).first?.items.count
        } ?? 0
    }
}

@preconcurrency @MainActor
open class UICollectionViewDiffableDataSource<Section: Hashable, Item: Hashable>: NSObject {
    private let sections: [Section]

    /// Not UIKit's: names the scene's sections, in order.
    public init(sections: [Section]) { self.sections = sections }

    open func snapshot() -> NSDiffableDataSourceSnapshot<Section, Item> {
        .init(sectionIdentifiers: sections)
    }
    open func sectionIdentifier(for index: Int) -> Section? {
        sections.indices.contains(index) ? sections[index] : nil
    }
    open func index(for identifier: Section) -> Int? { sections.firstIndex(of: identifier) }
}
