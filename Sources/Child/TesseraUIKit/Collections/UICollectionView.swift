import TesseraLayout

/// UIKit's own members, which apps override and so must be here. The extensions do the work.
open class UICollectionView: UIScrollView, ListView {
    public enum ScrollDirection: Int, Sendable { case vertical, horizontal }
    public enum ElementCategory: UInt, Sendable { case cell, supplementaryView, decorationView }
    public enum ReorderingCadence: Int, Sendable { case immediate, fast, slow }
    public enum SelfSizingInvalidation: Int, Sendable { case disabled, enabled, enabledIncludingConstraints }

    public nonisolated static let elementKindSectionHeader: String = "UICollectionElementKindSectionHeader"
    public nonisolated static let elementKindSectionFooter: String = "UICollectionElementKindSectionFooter"

    open weak var dataSource: (any UICollectionViewDataSource)? { didSet { startOver() } }
    open weak var delegate: (any UICollectionViewDelegate)? { didSet { delegateDidChange() } }
    open weak var prefetchDataSource: (any UICollectionViewDataSourcePrefetching)?
    open weak var dragDelegate: (any UICollectionViewDragDelegate)?
    open weak var dropDelegate: (any UICollectionViewDropDelegate)?
    open var isPrefetchingEnabled: Bool = true
    open var dragInteractionEnabled: Bool = true
    open var reorderingCadence: ReorderingCadence = .immediate
    open var selfSizingInvalidation: SelfSizingInvalidation = .enabled
    open var allowsSelection: Bool = true
    open var allowsMultipleSelection: Bool = false
    open var allowsSelectionDuringEditing: Bool = false
    open var allowsMultipleSelectionDuringEditing: Bool = false
    open var allowsFocus: Bool = false
    open var selectionFollowsFocus: Bool = false
    open var remembersLastFocusedIndexPath: Bool = false
    open var isEditing: Bool = false
    open var hasActiveDrag: Bool { false }
    open var hasActiveDrop: Bool { false }
    open var hasUncommittedUpdates: Bool { pendingUpdate != nil }

    open var backgroundView: UIView? {
        didSet {
            oldValue?.removeFromSuperview()
            if let backgroundView { insertSubview(backgroundView, at: 0) }
            setNeedsLayout()
        }
    }

    open var collectionViewLayout: UICollectionViewLayout {
        didSet {
            if oldValue.attachedView === self { oldValue.attachedView = nil }
            collectionViewLayout.attachedView = self
            progress.hasPrepared = false
            startOver()
        }
    }

    /// What the scene gives in place of, or beside, the app's data.
    package var supplied: SuppliedContent = SuppliedContent()
    package var progress: LayoutProgress = LayoutProgress()
    let reuseQueue: ReuseQueue = ReuseQueue()
    var elementViews: ElementViews = ElementViews()
    var loadedCounts: ItemCounts?
    var selection: [IndexPath] = []
    var pendingUpdate: [UICollectionViewUpdateItem]?
    /// The view that the data source is being asked for, if it is.
    var viewRequest: ViewRequest?
    /// Told of each update once it is done.
    package var updateObserver: ((UpdateRecord) -> Void)?

    public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
        collectionViewLayout = layout
        super.init(frame: frame)
        layout.attachedView = self
        backgroundColor = .systemBackground
    }

    public convenience init() { self.init(frame: .zero) }

    public override convenience init(frame: CGRect) {
        self.init(frame: frame, collectionViewLayout: UICollectionViewLayout())
    }

    public required init?(coder: NSCoder) {
        collectionViewLayout = UICollectionViewFlowLayout()
        super.init(coder: coder)
        collectionViewLayout.attachedView = self
    }

    // MARK: Layout

    open override var bounds: CGRect {
        get { super.bounds }
        set {
            guard newValue != super.bounds else { return }
            // The layout compares the new bounds with the view's, which must still be the old ones.
            let context = progress.isAdjustingOffset ? nil : invalidationContext(forBounds: newValue)
            if newValue.size != super.bounds.size { discardMeasures() }
            super.bounds = newValue
            if let context { invalidateLayout(using: context) }
            setNeedsLayout()
        }
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        layOutElements()
    }

    open override func adjustedContentInsetDidChange() {
        super.adjustedContentInsetDidChange()
        surroundingsDidChange()
    }

    open override func layoutMarginsDidChange() {
        super.layoutMarginsDidChange()
        surroundingsDidChange()
    }

    open func setCollectionViewLayout(_ layout: UICollectionViewLayout, animated: Bool) {
        setCollectionViewLayout(layout, animated: animated, completion: nil)
    }

    open func setCollectionViewLayout(
        _ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil
    ) {
        guard !supplied.isLayoutAlone else { return }
        collectionViewLayout = layout
        completion?(true)
    }

    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        prepareLayoutIfNeeded()
        return askLayout { $0.layoutAttributesForItem(at: indexPath) } ?? nil
    }

    open func layoutAttributesForSupplementaryElement(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        prepareLayoutIfNeeded()
        return askLayout { $0.layoutAttributesForSupplementaryView(ofKind: kind, at: indexPath) } ?? nil
    }

    open func scrollToItem(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
        scroll(toItemAt: indexPath, at: scrollPosition)
    }

    // MARK: Data

    open var numberOfSections: Int { counts.shown.count }

    open func numberOfItems(inSection section: Int) -> Int {
        let shown = counts.shown
        guard shown.indices.contains(section) else {
            raiseException(
                "numberOfItems(inSection: \(section)) was asked of a collection view with \(shown.count) sections"
            )
        }
        return shown[section]
    }

    open func reloadData() {
        selection = []
        startOver()
    }

    open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        gatherUpdates { updates?() }
        completion?(true)
    }

    open func insertItems(at indexPaths: [IndexPath]) { update(indexPaths.map { .init(.insert, after: $0) }) }
    open func deleteItems(at indexPaths: [IndexPath]) {
        update(indexPaths.map { .init(.delete, before: $0) })
    }

    open func reloadItems(at indexPaths: [IndexPath]) {
        update(indexPaths.map { .init(.reload, before: $0, after: $0) })
    }

    open func reconfigureItems(at indexPaths: [IndexPath]) {
        update(indexPaths.map { .init(.reload, before: $0, after: $0) })
    }

    open func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        update([.init(.move, before: indexPath, after: newIndexPath)])
    }

    open func insertSections(_ sections: IndexSet) {
        update(sections.map { .init(.insert, after: .whole($0)) })
    }
    open func deleteSections(_ sections: IndexSet) {
        update(sections.map { .init(.delete, before: .whole($0)) })
    }

    open func reloadSections(_ sections: IndexSet) {
        update(sections.map { .init(.reload, before: .whole($0), after: .whole($0)) })
    }

    open func moveSection(_ section: Int, toSection newSection: Int) {
        update([.init(.move, before: .whole(section), after: .whole(newSection))])
    }

    // MARK: Cells and other views

    open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
        reuseQueue.register(ReuseQueue.maker(for: cellClass), for: .init(kind: nil, identifier: identifier))
    }

    open func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {
        reuseQueue.register(ReuseQueue.maker(for: nib), for: .init(kind: nil, identifier: identifier))
    }

    open func register(
        _ viewClass: AnyClass?, forSupplementaryViewOfKind elementKind: String,
        withReuseIdentifier identifier: String
    ) {
        reuseQueue.register(
            ReuseQueue.maker(for: viewClass), for: .init(kind: elementKind, identifier: identifier))
    }

    open func register(
        _ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
    ) {
        reuseQueue.register(ReuseQueue.maker(for: nib), for: .init(kind: kind, identifier: identifier))
    }

    open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
        -> UICollectionViewCell
    {
        dequeueView(for: .init(kind: nil, identifier: identifier)) as? UICollectionViewCell
            ?? UICollectionViewCell()
    }

    open func dequeueReusableSupplementaryView(
        ofKind elementKind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
    ) -> UICollectionReusableView {
        dequeueView(for: .init(kind: elementKind, identifier: identifier)) ?? UICollectionReusableView()
    }

    open var indexPathsForVisibleItems: [IndexPath] { visibleIndexPaths(ofKind: nil) }
    open var visibleCells: [UICollectionViewCell] { indexPathsForVisibleItems.compactMap(cell(at:)) }
    open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? { cell(at: indexPath) }
    open func indexPathForItem(at point: CGPoint) -> IndexPath? { topmostItem(at: point) }

    open func indexPath(for cell: UICollectionViewCell) -> IndexPath? {
        elementViews.shown.first { $0.value === cell }?.key.indexPath
    }

    open func supplementaryView(forElementKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionReusableView?
    {
        elementViews.shown[ElementKey(.supplementaryView, kind: elementKind, at: indexPath)]
    }

    open func visibleSupplementaryViews(ofKind elementKind: String) -> [UICollectionReusableView] {
        visibleIndexPaths(ofKind: elementKind).compactMap {
            supplementaryView(forElementKind: elementKind, at: $0)
        }
    }

    open func indexPathsForVisibleSupplementaryElements(ofKind elementKind: String) -> [IndexPath] {
        visibleIndexPaths(ofKind: elementKind)
    }

    // MARK: Selection

    open var indexPathsForSelectedItems: [IndexPath]? { selection }

    open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        guard allowsSelection else { return }
        let kept = allowsMultipleSelection && indexPath != nil ? selection.filter { $0 != indexPath } : []
        select(kept + [indexPath].compactMap { $0 })
        if let indexPath, !scrollPosition.isEmpty { scroll(toItemAt: indexPath, at: scrollPosition) }
    }

    open func deselectItem(at indexPath: IndexPath, animated: Bool) {
        select(selection.filter { $0 != indexPath })
    }

    // MARK: Nothing is dragged

    @discardableResult open func beginInteractiveMovementForItem(at indexPath: IndexPath) -> Bool { false }
    open func updateInteractiveMovementTargetPosition(_ targetPosition: CGPoint) {}
    open func endInteractiveMovement() {}
    open func cancelInteractiveMovement() {}
}
