import TesseraLayout

/// UIKit's own members, which apps override and so must be here. The core does the work.
open class UICollectionView: UIScrollView, ListView {
    public enum ScrollDirection: Int, Sendable { case vertical, horizontal }
    public enum ElementCategory: UInt, Sendable { case cell, supplementaryView, decorationView }
    public enum ReorderingCadence: Int, Sendable { case immediate, fast, slow }
    public enum SelfSizingInvalidation: Int, Sendable { case disabled, enabled, enabledIncludingConstraints }

    public nonisolated static let elementKindSectionHeader: String = "UICollectionElementKindSectionHeader"
    public nonisolated static let elementKindSectionFooter: String = "UICollectionElementKindSectionFooter"

    open weak var dataSource: (any UICollectionViewDataSource)? {
        didSet { if dataSource !== oldValue { listCore.startOver() } }
    }
    open weak var delegate: (any UICollectionViewDelegate)? {
        didSet {
            scrollDelegate = delegate
            (collectionViewLayout as? any EngineBacked)?.engine.discard()
            listCore.surroundingsDidChange()
        }
    }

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
    open var hasUncommittedUpdates: Bool { listCore.isGatheringUpdates }

    open var backgroundView: UIView? { didSet { listCore.replaceBackground(oldValue) } }
    open var collectionViewLayout: UICollectionViewLayout {
        didSet { listCore.layout = collectionViewLayout }
    }

    package private(set) lazy var listCore: ListCore = ListCore(
        of: self, layout: collectionViewLayout, adapter: CollectionAdapter(collection: self))

    public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
        collectionViewLayout = layout
        super.init(frame: frame)
        _ = listCore
        backgroundColor = .systemBackground
    }

    public convenience init() { self.init(frame: .zero) }

    public override convenience init(frame: CGRect) {
        self.init(frame: frame, collectionViewLayout: UICollectionViewLayout())
    }

    public required init?(coder: NSCoder) {
        collectionViewLayout = UICollectionViewFlowLayout()
        super.init(coder: coder)
        _ = listCore
    }

    // MARK: Layout

    open override var bounds: CGRect {
        get { super.bounds }
        set { listCore.changeBounds(to: newValue) { super.bounds = newValue } }
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        listCore.layOutElements()
    }

    open override func adjustedContentInsetDidChange() {
        super.adjustedContentInsetDidChange()
        listCore.surroundingsDidChange()
    }

    open override func layoutMarginsDidChange() {
        super.layoutMarginsDidChange()
        listCore.surroundingsDidChange()
    }

    open func setCollectionViewLayout(_ layout: UICollectionViewLayout, animated: Bool) {
        setCollectionViewLayout(layout, animated: animated, completion: nil)
    }

    open func setCollectionViewLayout(
        _ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil
    ) {
        collectionViewLayout = layout
        completion?(true)
    }

    open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        listCore.layoutAttributesForItem(at: indexPath)
    }

    open func layoutAttributesForSupplementaryElement(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        listCore.prepareLayoutIfNeeded()
        return listCore.askLayout { $0.layoutAttributesForSupplementaryView(ofKind: kind, at: indexPath) }
            ?? nil
    }

    open func scrollToItem(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
        // An item that is not there is the app's crash now. One that goes during the animation is not.
        guard listCore.frameForScrolling(toItemAt: indexPath) != nil else { return }
        scrolling(animated: animated) { [unowned self] in
            if listCore.hasItem(at: indexPath) { scroll(toItemAt: indexPath, at: scrollPosition) }
        }
    }

    // MARK: Data

    open var numberOfSections: Int { listCore.counts.shown.count }

    open func numberOfItems(inSection section: Int) -> Int { listCore.itemCount(inSection: section) }
    open func reloadData() { listCore.reload() }

    open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        listCore.gatherUpdates { updates?() }
        completion?(true)
    }

    open func insertItems(at indexPaths: [IndexPath]) { listCore.update(.insert, itemsAt: indexPaths) }
    open func deleteItems(at indexPaths: [IndexPath]) { listCore.update(.delete, itemsAt: indexPaths) }
    open func reloadItems(at indexPaths: [IndexPath]) { listCore.update(.reload, itemsAt: indexPaths) }
    open func reconfigureItems(at indexPaths: [IndexPath]) { listCore.update(.reload, itemsAt: indexPaths) }

    open func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
        listCore.update([.init(.move, before: indexPath, after: newIndexPath)])
    }

    open func insertSections(_ sections: IndexSet) {
        listCore.update(.insert, itemsAt: sections.map(IndexPath.whole))
    }
    open func deleteSections(_ sections: IndexSet) {
        listCore.update(.delete, itemsAt: sections.map(IndexPath.whole))
    }
    open func reloadSections(_ sections: IndexSet) {
        listCore.update(.reload, itemsAt: sections.map(IndexPath.whole))
    }

    open func moveSection(_ section: Int, toSection newSection: Int) {
        listCore.update([.init(.move, before: .whole(section), after: .whole(newSection))])
    }

    // MARK: Cells and other views

    open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
        listCore.reuseQueue.register(cellClass, for: .init(kind: nil, identifier: identifier))
    }

    open func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {
        listCore.reuseQueue.register(
            nib, holding: UICollectionReusableView.self, for: .init(kind: nil, identifier: identifier))
    }

    open func register(
        _ viewClass: AnyClass?, forSupplementaryViewOfKind elementKind: String,
        withReuseIdentifier identifier: String
    ) {
        listCore.reuseQueue.register(viewClass, for: .init(kind: elementKind, identifier: identifier))
    }

    open func register(
        _ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
    ) {
        listCore.reuseQueue.register(
            nib, holding: UICollectionReusableView.self, for: .init(kind: kind, identifier: identifier))
    }

    open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
        -> UICollectionViewCell
    {
        listCore.dequeueRegisteredView(for: .init(kind: nil, identifier: identifier))
    }

    open func dequeueReusableSupplementaryView(
        ofKind elementKind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
    ) -> UICollectionReusableView {
        listCore.dequeueRegisteredView(for: .init(kind: elementKind, identifier: identifier))
    }

    open var indexPathsForVisibleItems: [IndexPath] {
        listCore.showUpdatedElements()
        return listCore.visibleIndexPaths(ofKind: nil)
    }

    open var visibleCells: [UICollectionViewCell] { indexPathsForVisibleItems.compactMap(shownCell) }
    open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? { shownCell(at: indexPath) }
    open func indexPathForItem(at point: CGPoint) -> IndexPath? { listCore.topmostItem(at: point) }

    open func indexPath(for cell: UICollectionViewCell) -> IndexPath? {
        listCore.indexPath(of: cell)
    }

    open func supplementaryView(forElementKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionReusableView?
    {
        listCore.shownView(for: ElementKey(.supplementaryView, kind: elementKind, at: indexPath))
            as? UICollectionReusableView
    }

    open func visibleSupplementaryViews(ofKind elementKind: String) -> [UICollectionReusableView] {
        listCore.visibleIndexPaths(ofKind: elementKind).compactMap {
            supplementaryView(forElementKind: elementKind, at: $0)
        }
    }

    open func indexPathsForVisibleSupplementaryElements(ofKind elementKind: String) -> [IndexPath] {
        listCore.visibleIndexPaths(ofKind: elementKind)
    }

    private func shownCell(at indexPath: IndexPath) -> UICollectionViewCell? {
        listCore.showUpdatedElements()
        return listCore.shownView(for: .cell(at: indexPath)) as? UICollectionViewCell
    }

    // MARK: Selection

    open var indexPathsForSelectedItems: [IndexPath]? { listCore.selection }

    open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
        guard allowsSelection else { return }
        if let indexPath, !scrollPosition.isEmpty { scroll(toItemAt: indexPath, at: scrollPosition) }
        listCore.select(indexPath, keepingOthers: allowsMultipleSelection)
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        if !selectCell(under: touches.first) { super.touchesEnded(touches, with: event) }
    }

    open func deselectItem(at indexPath: IndexPath, animated: Bool) {
        listCore.deselect(indexPath)
    }

    // MARK: Nothing is dragged

    @discardableResult open func beginInteractiveMovementForItem(at indexPath: IndexPath) -> Bool { false }
    open func updateInteractiveMovementTargetPosition(_ targetPosition: CGPoint) {}
    open func endInteractiveMovement() {}
    open func cancelInteractiveMovement() {}
}

extension UICollectionView {
    /// UIKit's block is optional and yet does not escape, so apps leave out `self` in it. Swift has no such type.
    public func performBatchUpdates(_ updates: () -> Void, completion: ((Bool) -> Void)? = nil) {
        withoutActuallyEscaping(updates) { performBatchUpdates(Optional($0), completion: completion) }
    }
}
