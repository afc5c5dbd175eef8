import TesseraLayout

open class UICollectionViewFlowLayout: UICollectionViewLayout {
    public enum SectionInsetReference: Int, Sendable {
        case fromContentInset, fromSafeArea, fromLayoutMargins
    }

    public nonisolated static let automaticSize: CGSize = CGSize(
        width: CGFloat.greatestFiniteMagnitude, height: .greatestFiniteMagnitude)

    open var scrollDirection: UICollectionView.ScrollDirection = .vertical {
        didSet { changed(oldValue != scrollDirection) }
    }
    open var itemSize: CGSize = CGSize(width: 50, height: 50) { didSet { changed(oldValue != itemSize) } }
    open var estimatedItemSize: CGSize = .zero { didSet { changed(oldValue != estimatedItemSize) } }
    open var minimumLineSpacing: CGFloat = 10 { didSet { changed(oldValue != minimumLineSpacing) } }
    open var minimumInteritemSpacing: CGFloat = 10 { didSet { changed(oldValue != minimumInteritemSpacing) } }
    open var sectionInset: UIEdgeInsets = .zero { didSet { changed(oldValue != sectionInset) } }
    open var sectionInsetReference: SectionInsetReference = .fromContentInset {
        didSet { changed(oldValue != sectionInsetReference) }
    }
    open var headerReferenceSize: CGSize = .zero { didSet { changed(oldValue != headerReferenceSize) } }
    open var footerReferenceSize: CGSize = .zero { didSet { changed(oldValue != footerReferenceSize) } }
    open var sectionHeadersPinToVisibleBounds: Bool = false {
        didSet { changed(oldValue != sectionHeadersPinToVisibleBounds) }
    }
    open var sectionFootersPinToVisibleBounds: Bool = false {
        didSet { changed(oldValue != sectionFootersPinToVisibleBounds) }
    }

    package let engine: Engine = Engine()

    override var maySelfSize: Bool { estimatedItemSize != .zero }

    override func fixedAxes(forSelfSizing attributes: UICollectionViewLayoutAttributes) -> Set<Axis>? {
        attributes.representedElementCategory == .cell ? [] : nil
    }

    open override class var invalidationContextClass: AnyClass {
        UICollectionViewFlowLayoutInvalidationContext.self
    }

    open override var collectionViewContentSize: CGSize { CGSize(engineOutline?.contentSize ?? .zero) }

    open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        engineAttributes(in: rect)
    }

    open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        engineAttributes(forItemAt: indexPath)
    }

    open override func layoutAttributesForSupplementaryView(
        ofKind elementKind: String, at indexPath: IndexPath
    ) -> UICollectionViewLayoutAttributes? {
        engineAttributes(ofKind: elementKind, at: indexPath)
    }

    open override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        newBounds.size != attachedView?.bounds.size || sectionHeadersPinToVisibleBounds
            || sectionFootersPinToVisibleBounds
    }

    open override func invalidationContext(forBoundsChange newBounds: CGRect)
        -> UICollectionViewLayoutInvalidationContext
    {
        let context = super.invalidationContext(forBoundsChange: newBounds)
        let flowContext = context as? UICollectionViewFlowLayoutInvalidationContext
        flowContext?.invalidateFlowLayoutDelegateMetrics = false
        flowContext?.invalidateFlowLayoutAttributes = newBounds != attachedView?.bounds
        return context
    }

    open override func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
        withOriginalAttributes original: UICollectionViewLayoutAttributes
    ) -> Bool {
        estimatedItemSize != .zero && preferred.representedElementCategory == .cell
            && preferred.size != engineAttributes(forItemAt: preferred.indexPath)?.size
    }

    open override func invalidationContext(
        forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
        withOriginalAttributes original: UICollectionViewLayoutAttributes
    ) -> UICollectionViewLayoutInvalidationContext {
        if preferred.representedElementCategory == .cell { engine.take(preferred) }
        // The engine starts over once, when every cell has been asked, not once for each.
        let context = makeInvalidationContext()
        let flowContext = context as? UICollectionViewFlowLayoutInvalidationContext
        flowContext?.invalidateFlowLayoutDelegateMetrics = false
        flowContext?.invalidateFlowLayoutAttributes = false
        return context
    }

    open override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        let flowContext = context as? UICollectionViewFlowLayoutInvalidationContext
        if flowContext?.invalidateFlowLayoutDelegateMetrics ?? true
            || (flowContext?.invalidateFlowLayoutAttributes ?? true && !context.isForScrolling)
        {
            engine.discard()
        }
        super.invalidateLayout(with: context)
    }

    private func changed(_ isDifferent: Bool) {
        guard isDifferent else { return }
        engine.discard()
        if attachedView != nil { invalidateLayout() }
    }
}
