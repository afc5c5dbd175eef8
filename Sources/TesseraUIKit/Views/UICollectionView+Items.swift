import TesseraLayout

extension UICollectionView {
    public struct ScrollPosition: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let top: ScrollPosition = ScrollPosition(rawValue: 1)
        public static let centeredVertically: ScrollPosition = ScrollPosition(rawValue: 2)
        public static let bottom: ScrollPosition = ScrollPosition(rawValue: 4)
        public static let left: ScrollPosition = ScrollPosition(rawValue: 8)
        public static let centeredHorizontally: ScrollPosition = ScrollPosition(rawValue: 16)
        public static let right: ScrollPosition = ScrollPosition(rawValue: 32)
    }

    public var indexPathsForVisibleItems: [IndexPath] { shownItems }
    public var visibleCells: [UICollectionViewCell] { shownItems.compactMap(cellForItem) }

    /// A plain cell for any item, on screen or not. What a layout does to it shows in the picture.
    public func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
        if cells[indexPath] == nil, hasItem(at: indexPath) { cells[indexPath] = UICollectionViewCell() }
        return cells[indexPath]
    }

    public func indexPath(for cell: UICollectionViewCell) -> IndexPath? {
        cells.first { $0.value === cell }?.key
    }

    public func indexPathForItem(at point: CGPoint) -> IndexPath? {
        let near = CGRect(origin: point, size: .zero).insetBy(dx: -1, dy: -1)
        return collectionViewLayout.layoutAttributesForElements(in: near)?
            .filter { $0.representedElementCategory == .cell && $0.frame.contains(point) }
            .max { $0.zIndex < $1.zIndex }?.indexPath
    }

    public func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        layoutIfNeeded()
        return collectionViewLayout.layoutAttributesForItem(at: indexPath)
    }

    public func layoutAttributesForSupplementaryElement(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        layoutIfNeeded()
        return collectionViewLayout.layoutAttributesForSupplementaryView(ofKind: kind, at: indexPath)
    }

    public func supplementaryView(forElementKind kind: String, at indexPath: IndexPath)
        -> UICollectionReusableView?
    { nil }

    public func visibleSupplementaryViews(ofKind kind: String) -> [UICollectionReusableView] { [] }
    public func indexPathsForVisibleSupplementaryElements(ofKind kind: String) -> [IndexPath] { [] }

    public func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
        updates?()
        completion?(true)
    }

    // The scene decides the items, the offset and the layout, so these only need to compile.

    public func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {}
    public func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {}
    public func register(
        _ viewClass: AnyClass?, forSupplementaryViewOfKind kind: String,
        withReuseIdentifier identifier: String
    ) {}
    public func scrollToItem(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {}
    public func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {}
    public func deselectItem(at indexPath: IndexPath, animated: Bool) {}
    public func insertItems(at indexPaths: [IndexPath]) {}
    public func deleteItems(at indexPaths: [IndexPath]) {}
    public func reloadItems(at indexPaths: [IndexPath]) {}
    public func reloadSections(_ sections: IndexSet) {}
    public func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {}
    public func setCollectionViewLayout(
        _ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil
    ) {}
    @discardableResult public func beginInteractiveMovementForItem(at indexPath: IndexPath) -> Bool { false }
    public func updateInteractiveMovementTargetPosition(_ position: CGPoint) {}
    public func endInteractiveMovement() {}
    public func cancelInteractiveMovement() {}
}
