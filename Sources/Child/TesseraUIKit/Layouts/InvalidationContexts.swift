open class UICollectionViewLayoutInvalidationContext: NSObject {
    open var contentOffsetAdjustment: CGPoint = .zero
    open var contentSizeAdjustment: CGSize = .zero
    open var invalidateEverything: Bool { isReload }
    open var invalidateDataSourceCounts: Bool { changesCounts }
    open var invalidatedItemIndexPaths: [IndexPath]? { items }
    open var invalidatedSupplementaryIndexPaths: [String: [IndexPath]]? { supplementaries }
    open var invalidatedDecorationIndexPaths: [String: [IndexPath]]? { decorations }
    open var previousIndexPathsForInteractivelyMovingItems: [IndexPath]? { nil }
    open var targetIndexPathsForInteractivelyMovingItems: [IndexPath]? { nil }
    open var interactiveMovementTarget: CGPoint { .zero }

    var isReload: Bool = false
    var changesCounts: Bool = false
    /// Whether only the origin of the bounds has changed, which is no reason for the engine to start over.
    var isForScrolling: Bool = false
    /// Whether one element has asked for another size. The engine starts over once, when all have been asked.
    var isForPreferredSize: Bool = false
    private var items: [IndexPath]?
    private var supplementaries: [String: [IndexPath]]?
    private var decorations: [String: [IndexPath]]?

    public override init() {}

    /// Makes an instance of a subclass that is known only at run time, through its own `init()`.
    public required convenience init(ofDynamicClass: Void) { self.init() }

    open func invalidateItems(at indexPaths: [IndexPath]) { items = (items ?? []) + indexPaths }

    open func invalidateSupplementaryElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {
        supplementaries = (supplementaries ?? [:]).merging([elementKind: indexPaths], uniquingKeysWith: +)
    }

    open func invalidateDecorationElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {
        decorations = (decorations ?? [:]).merging([elementKind: indexPaths], uniquingKeysWith: +)
    }
}

open class UICollectionViewFlowLayoutInvalidationContext: UICollectionViewLayoutInvalidationContext {
    open var invalidateFlowLayoutDelegateMetrics: Bool = true
    open var invalidateFlowLayoutAttributes: Bool = true
}
