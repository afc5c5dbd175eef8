import TesseraLayout

@preconcurrency @MainActor open class UICollectionViewLayout: NSObject {
    weak var listCore: ListCore? { didSet { attachedView = listCore?.view as? UICollectionView } }
    private(set) weak var attachedView: UICollectionView?
    /// Whether the layout is known to take preferred sizes, so that cells off screen are worth measuring.
    package var hasTakenPreferredSize: Bool = false
    let decorations: ReuseQueue = ReuseQueue()
    private var waitingContext: UICollectionViewLayoutInvalidationContext?

    public override init() {
        super.init()
        platform.noteObject(of: Self.self)
    }

    public required init?(coder: NSCoder) {
        super.init()
        platform.noteObject(of: Self.self)
        (coder as? InterfaceCoder)?.configure(self)
    }

    open var collectionView: UICollectionView? { attachedView }
    open class var layoutAttributesClass: AnyClass { UICollectionViewLayoutAttributes.self }
    open class var invalidationContextClass: AnyClass { UICollectionViewLayoutInvalidationContext.self }
    open var developmentLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }
    open var flipsHorizontallyInOppositeLayoutDirection: Bool { false }

    open func prepare() {}
    open var collectionViewContentSize: CGSize { .zero }
    open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? { nil }
    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? { nil }

    open func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    { nil }

    open func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    { nil }

    open func targetContentOffset(forProposedContentOffset proposed: CGPoint) -> CGPoint { proposed }

    open func targetContentOffset(
        forProposedContentOffset proposed: CGPoint, withScrollingVelocity velocity: CGPoint
    ) -> CGPoint { proposed }

    open func awakeFromNib() {}

    open func register(_ viewClass: AnyClass?, forDecorationViewOfKind elementKind: String) {
        decorations.register(viewClass, for: .init(kind: elementKind, identifier: elementKind))
    }

    open func register(_ nib: UINib?, forDecorationViewOfKind elementKind: String) {
        decorations.register(
            nib, holding: UICollectionReusableView.self,
            for: .init(kind: elementKind, identifier: elementKind))
    }

    // MARK: Self-sizing

    var maySelfSize: Bool { true }

    /// The axes on which the element's length is not its own to choose, or `nil` if it does not size itself.
    func fixedAxes(forSelfSizing attributes: UICollectionViewLayoutAttributes) -> Set<Axis>? { [] }

    /// The elements that may size themselves, given a rect with all the content in it.
    func elementsToMeasure(in rect: CGRect) -> [UICollectionViewLayoutAttributes] {
        layoutAttributesForElements(in: rect) ?? []
    }

    /// Whether what was measured in a view of the `old` size no longer holds.
    func measuresDiffer(in size: CGSize, from old: CGSize) -> Bool { size != old }

    /// Whether elements are measured within an update, and not only in the layout pass after it.
    var measuresDuringUpdates: Bool { false }

    func discardPreferredSizes() { (self as? any EngineBacked)?.engine.discardPreferredSizes() }

    /// The bounds of each section, if the layout is a table's.
    package var sectionFrames: [CGRect]? { nil }

    // MARK: Invalidation

    open func invalidateLayout() {
        invalidateLayout(with: waitingContext.take() ?? makeInvalidationContext())
    }

    /// Invalidates as the collection view does: through both methods, since a layout may override either.
    package func invalidate(using context: UICollectionViewLayoutInvalidationContext) {
        waitingContext = context
        invalidateLayout()
        waitingContext = nil
    }

    open func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        listCore?.layoutWasInvalidated(with: context)
    }

    open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }

    open func invalidationContext(forBoundsChange newBounds: CGRect)
        -> UICollectionViewLayoutInvalidationContext
    {
        let context = makeInvalidationContext()
        context.isForScrolling = newBounds.size == attachedView?.bounds.size
        return context
    }

    open func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
        withOriginalAttributes original: UICollectionViewLayoutAttributes
    ) -> Bool { false }

    open func invalidationContext(
        forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
        withOriginalAttributes original: UICollectionViewLayoutAttributes
    ) -> UICollectionViewLayoutInvalidationContext { makeInvalidationContext() }

    func makeInvalidationContext() -> UICollectionViewLayoutInvalidationContext {
        guard let type = Self.invalidationContextClass as? UICollectionViewLayoutInvalidationContext.Type
        else {
            raiseException(
                "invalidationContextClass is not a subclass of UICollectionViewLayoutInvalidationContext")
        }
        return type.init(ofDynamicClass: ())
    }

    open func prepare(forAnimatedBoundsChange oldBounds: CGRect) {}
    open func finalizeAnimatedBoundsChange() {}

    // MARK: Updates

    open func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) {}
    open func finalizeCollectionViewUpdates() {}
    open func prepareForTransition(to newLayout: UICollectionViewLayout) {}
    open func prepareForTransition(from oldLayout: UICollectionViewLayout) {}
    open func finalizeLayoutTransition() {}
    open func indexPathsToInsertForSupplementaryView(ofKind elementKind: String) -> [IndexPath] { [] }
    open func indexPathsToDeleteForSupplementaryView(ofKind elementKind: String) -> [IndexPath] { [] }
    open func indexPathsToInsertForDecorationView(ofKind elementKind: String) -> [IndexPath] { [] }
    open func indexPathsToDeleteForDecorationView(ofKind elementKind: String) -> [IndexPath] { [] }

    open func initialLayoutAttributesForAppearingItem(at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    { listCore?.fadingAttributes(ofItemAt: indexPath, isAppearing: true) }

    open func finalLayoutAttributesForDisappearingItem(at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    { listCore?.fadingAttributes(ofItemAt: indexPath, isAppearing: false) }

    open func initialLayoutAttributesForAppearingSupplementaryElement(
        ofKind elementKind: String, at indexPath: IndexPath
    ) -> UICollectionViewLayoutAttributes? { nil }

    open func finalLayoutAttributesForDisappearingSupplementaryElement(
        ofKind elementKind: String, at indexPath: IndexPath
    ) -> UICollectionViewLayoutAttributes? { nil }

    open func initialLayoutAttributesForAppearingDecorationElement(
        ofKind elementKind: String, at indexPath: IndexPath
    ) -> UICollectionViewLayoutAttributes? { nil }

    open func finalLayoutAttributesForDisappearingDecorationElement(
        ofKind elementKind: String, at indexPath: IndexPath
    ) -> UICollectionViewLayoutAttributes? { nil }

    // MARK: Never called, since nothing is dragged

    open func targetIndexPath(forInteractivelyMovingItem previous: IndexPath, withPosition position: CGPoint)
        -> IndexPath
    { previous }

    open func layoutAttributesForInteractivelyMovingItem(
        at indexPath: IndexPath, withTargetPosition position: CGPoint
    ) -> UICollectionViewLayoutAttributes {
        UICollectionViewLayoutAttributes(forCellWith: indexPath)
    }

    open func invalidationContext(
        forInteractivelyMovingItems targets: [IndexPath], withTargetPosition position: CGPoint,
        previousIndexPaths: [IndexPath], previousPosition: CGPoint
    ) -> UICollectionViewLayoutInvalidationContext { makeInvalidationContext() }

    open func invalidationContextForEndingInteractiveMovementOfItems(
        toFinalIndexPaths indexPaths: [IndexPath], previousIndexPaths: [IndexPath], movementCancelled: Bool
    ) -> UICollectionViewLayoutInvalidationContext { makeInvalidationContext() }
}
