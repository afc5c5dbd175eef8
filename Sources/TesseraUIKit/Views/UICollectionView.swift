import TesseraLayout

/// Takes its layout through UIKit's life cycle: invalidation, `prepare`, the content size, then queries.
open class UICollectionView: UIScrollView {
    public enum ScrollDirection: Int, Sendable { case vertical, horizontal }
    public enum ElementCategory: UInt, Sendable { case cell, supplementaryView, decorationView }

    public nonisolated static let elementKindSectionHeader: String = "UICollectionElementKindSectionHeader"
    public nonisolated static let elementKindSectionFooter: String = "UICollectionElementKindSectionFooter"

    open weak var dataSource: (any UICollectionViewDataSource)?
    open weak var delegate: (any UICollectionViewDelegate)?
    open var backgroundView: UIView?
    open var isPrefetchingEnabled: Bool = true
    open var allowsSelection: Bool = true
    open var allowsMultipleSelection: Bool = false
    open var indexPathsForSelectedItems: [IndexPath]? { [] }

    package var needsPrepare: Bool = true
    /// The cells that the layout has asked for.
    package var cells: [IndexPath: UICollectionViewCell] = [:]
    /// The cells that were on screen when the layout was last asked.
    package var shownItems: [IndexPath] = []
    private var isPreparing: Bool = false

    open var collectionViewLayout: UICollectionViewLayout {
        didSet {
            oldValue.attachedView = nil
            collectionViewLayout.attachedView = self
            reloadData()
        }
    }

    public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
        collectionViewLayout = layout
        super.init(frame: frame)
        layout.attachedView = self
    }

    public convenience init() { self.init(frame: .zero, collectionViewLayout: UICollectionViewLayout()) }
    public required init?(coder: NSCoder) { nil }

    open override var bounds: CGRect {
        get { super.bounds }
        set {
            guard newValue != super.bounds else { return }
            // The layout compares the new bounds with the view's, which must still be the old ones.
            let layout = collectionViewLayout
            let invalidates = layout.shouldInvalidateLayout(forBoundsChange: newValue)
            let context = invalidates ? layout.invalidationContext(forBoundsChange: newValue) : nil
            super.bounds = newValue
            if let context { layout.invalidate(using: context) }
        }
    }

    open var numberOfSections: Int { dataSource?.numberOfSections?(in: self) ?? 1 }

    open func numberOfItems(inSection section: Int) -> Int {
        guard section >= 0, section < numberOfSections else {
            fail(
                "numberOfItems(inSection: \(section)) was asked of a collection view with \(numberOfSections) sections"
            )
        }
        return dataSource?.collectionView(self, numberOfItemsInSection: section) ?? 0
    }

    open func reloadData() {
        let context = collectionViewLayout.makeInvalidationContext()
        context.isReload = true
        needsPrepare = true
        collectionViewLayout.invalidate(using: context)
    }

    open override func layoutSubviews() {
        guard needsPrepare, !isPreparing else { return }
        isPreparing = true
        collectionViewLayout.prepare()
        contentSize = collectionViewLayout.collectionViewContentSize
        // Layouts set their own properties in `prepare`. That invalidates them, but UIKit does not start over.
        (isPreparing, needsPrepare) = (false, false)
    }

    func layoutWasInvalidated(with context: UICollectionViewLayoutInvalidationContext) {
        needsPrepare = true
        super.bounds.origin.x += context.contentOffsetAdjustment.x
        super.bounds.origin.y += context.contentOffsetAdjustment.y
    }

    package func hasItem(at indexPath: IndexPath) -> Bool {
        indexPath.count == 2 && (0..<numberOfSections).contains(indexPath.section)
            && (0..<numberOfItems(inSection: indexPath.section)).contains(indexPath.item)
    }
}
