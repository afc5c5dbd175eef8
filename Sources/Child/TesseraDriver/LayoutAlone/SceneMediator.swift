import TesseraLayout
import TesseraUIKit

/// Gives the collection view of a layout alone placeholders for its elements, which prefer the scene's sizes.
@MainActor final class SceneMediator: ListMediator {
    unowned let core: ListCore
    private unowned let source: SceneSource

    init(for core: ListCore, answering source: SceneSource) {
        self.core = core
        self.source = source
    }

    var engineContent: EngineContent {
        EngineContent(sections: source.scene.sections, style: source.scene.style, describesElements: true)
    }

    /// The code that made the layout may have set a data source of its own, which nobody then kept.
    func counts(asking ask: () -> [Int?]) -> ItemCounts {
        ItemCounts(
            own: core.dataSource == nil ? source.scene.sections.map(\.items.count) : ask().map { $0 ?? 0 })
    }

    func view(for key: ElementKey, asking ask: () -> UIView?) -> UIView { core.placeholder(for: key) }

    func preferredSize(for attributes: UICollectionViewLayoutAttributes) -> Size? {
        // The engine has already fitted its elements, unless a subclass then gave a cell another size.
        let isFitted =
            attributes.engineDetails != nil
            && (attributes.representedElementCategory != .cell
                || (core.layout as? any EngineBacked)?.engineAttributes(forItemAt: attributes.indexPath)?.size
                    == attributes.size)
        return isFitted ? attributes.placement.size : source.preferredSize(for: attributes).model
    }
}

extension UICollectionViewDiffableDataSource {
    /// Not UIKit's: for an adapter, names the scene's sections in order.
    public convenience init(sections: [SectionIdentifierType]) {
        var snapshot = NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>()
        snapshot.appendSections(sections)
        for (section, given) in zip(sections, platform.scene.sections) {
            snapshot.unnamedItemCounts[section] = given.items.count
        }
        self.init(showing: snapshot)
    }
}
