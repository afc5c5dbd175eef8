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

        /// 0 for the start of `axis`, 1 for its end and ½ for its middle; `nil` if none is named.
        fileprivate func fraction(on axis: Axis) -> Double? {
            let names: [ScrollPosition] =
                axis == .vertical
                ? [.top, .centeredVertically, .bottom] : [.left, .centeredHorizontally, .right]
            return names.firstIndex(where: contains).map { Double($0) / 2 }
        }
    }

    /// A layout alone gets a plain cell for any item, on screen or not. What it does to it shows in the picture.
    func cell(at indexPath: IndexPath) -> UICollectionViewCell? {
        let key = ElementKey(.cell, kind: nil, at: indexPath)
        if supplied.isLayoutAlone, elementViews.shown[key] == nil, hasItem(at: indexPath) {
            elementViews.shown[key] = UICollectionViewCell()
        }
        return elementViews.shown[key] as? UICollectionViewCell
    }

    func visibleIndexPaths(ofKind kind: String?) -> [IndexPath] {
        guard !supplied.isLayoutAlone else {
            return kind == nil
                ? progress.shownElements.filter { $0.representedElementCategory == .cell }.map(\.indexPath)
                : []
        }
        return elementViews.shown.keys.filter { $0.category != .decorationView && $0.kind == kind }
            .map(\.indexPath).sorted()
    }

    func topmostItem(at point: CGPoint) -> IndexPath? {
        let near = CGRect(origin: point, size: .zero).insetBy(dx: -1, dy: -1)
        return elements(in: near).filter {
            $0.representedElementCategory == .cell && $0.frame.contains(point)
        }
        .max { $0.zIndex < $1.zIndex }?.indexPath
    }

    func select(_ indexPaths: [IndexPath]) {
        let changed = Set(selection).symmetricDifference(indexPaths)
        selection = indexPaths
        for indexPath in changed.sorted() { cell(at: indexPath)?.isSelected = indexPaths.contains(indexPath) }
    }

    /// The scene decides the offset of a layout that runs alone.
    func scroll(toItemAt indexPath: IndexPath, at position: ScrollPosition) {
        guard !supplied.isLayoutAlone, hasItem(at: indexPath) else { return }
        layOutElements()
        guard let frame = layoutAttributesForItem(at: indexPath)?.placement else { return }
        let (inset, size) = (adjustedContentInset.model, bounds.size.model)
        let room = bounds.model.inset(by: inset)
        func distance(on axis: Axis) -> Double {
            let (before, after) = (
                frame.start(on: axis) - room.start(on: axis), frame.end(on: axis) - room.end(on: axis)
            )
            guard let fraction = position.fraction(on: axis) else {
                // With no position at all, the view scrolls as little as shows the item.
                return position.isEmpty ? min(before, max(0, after)) : 0
            }
            return before + (after - before) * fraction
        }
        var offset = contentOffset.model
        for axis in Axis.allCases {
            let least = -inset.start(on: axis)
            let most = contentSize.model[axis] + inset.end(on: axis) - size[axis]
            offset[axis] = max(least, min(offset[axis] + distance(on: axis), most))
        }
        if let owner = collectionViewLayout as? any EngineBacked {
            owner.scrollRow(ofSection: indexPath.section, by: distance(on: owner.axis.perpendicular))
        }
        contentOffset = CGPoint(offset)
        setNeedsLayout()
    }
}
