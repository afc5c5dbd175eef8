import TesseraLayout

public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Int, Sendable {
    case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
}

public enum UIContentInsetsReference: Int, Sendable {
    case automatic, none, safeArea, layoutMargins, readableContent
}

public typealias NSCollectionLayoutSectionVisibleItemsInvalidationHandler = (
    [any NSCollectionLayoutVisibleItem], CGPoint, any NSCollectionLayoutEnvironment
) -> Void

/// How a row moves, which changes no picture.
open class UICollectionLayoutSectionOrthogonalScrollingProperties: NSObject {
    public enum DecelerationRate: Sendable { case automatic, normal, fast }
    public enum Bounce: Sendable { case automatic, always, never }

    open var decelerationRate: DecelerationRate = .automatic
    open var bounce: Bounce = .automatic
}

open class NSCollectionLayoutSection: NSObject {
    open var contentInsets: NSDirectionalEdgeInsets = .zero
    open var contentInsetsReference: UIContentInsetsReference = .automatic
    open var interGroupSpacing: CGFloat = 0
    open var orthogonalScrollingBehavior: UICollectionLayoutSectionOrthogonalScrollingBehavior = .none
    open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
    open var supplementariesFollowContentInsets: Bool = true
    open var supplementaryContentInsetsReference: UIContentInsetsReference = .automatic
    open var decorationItems: [NSCollectionLayoutDecorationItem] = []
    open var visibleItemsInvalidationHandler: NSCollectionLayoutSectionVisibleItemsInvalidationHandler?
    public let orthogonalScrollingProperties: UICollectionLayoutSectionOrthogonalScrollingProperties = .init()
    let group: NSCollectionLayoutItem
    /// The list that the section is part of, if it is.
    var list: UICollectionLayoutListConfiguration?

    public init(group: NSCollectionLayoutGroup) { self.group = group.copied() }

    func model(in environment: Environment) -> CompositionalLayout {
        // The engine lists its scrolling behaviours in UIKit's order.
        var layout = CompositionalLayout(
            group: group.model, interGroupSpacing: interGroupSpacing, contentInsets: contentInsets.model,
            orthogonalScrollingBehavior: .allCases[orthogonalScrollingBehavior.rawValue],
            boundarySupplementaryItems: boundarySupplementaryItems.map(\.boundaryModel),
            supplementariesFollowContentInsets: supplementariesFollowContentInsets,
            decorationItems: decorationItems.map(\.decorationModel),
            visibleItemsInvalidationHandler: handler(in: environment))
        layout.list = list?.measures
        layout.followsUIKit = true
        return layout
    }

    private func handler(in environment: Environment) -> CompositionalLayout.VisibleItemsHandler? {
        // The engine calls back on the thread that asked it.
        nonisolated(unsafe) let handler = visibleItemsInvalidationHandler
        guard handler != nil else { return nil }
        return { cells, offset, _ in
            let items = cells.map { cell in
                let item = VisibleItem()
                item.take(cell)
                return item
            }
            _ = callApp(.layout) { handler?(items, CGPoint(offset), environment) }
            cells = items.map(\.model)
        }
    }
}
