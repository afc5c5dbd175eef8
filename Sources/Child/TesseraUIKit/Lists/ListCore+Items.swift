import TesseraLayout

// Finding, selecting and scrolling to items.
extension ListCore {
    package func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        prepareLayoutIfNeeded()
        return askLayout { $0.layoutAttributesForItem(at: indexPath) } ?? nil
    }

    func visibleIndexPaths(ofKind kind: String?) -> [IndexPath] {
        elementViews.shown.keys.filter { $0.category != .decorationView && $0.kind == kind }.map(\.indexPath)
            .sorted()
    }

    func indexPath(of cell: UIView) -> IndexPath? {
        elementViews.shown.first { $0.value === cell }?.key.indexPath
    }

    func topmostItem(at point: CGPoint) -> IndexPath? {
        let near = CGRect(origin: point, size: .zero).insetBy(dx: -1, dy: -1)
        return elements(in: near).filter {
            $0.representedElementCategory == .cell && $0.frame.contains(point)
        }
        .max { $0.zIndex < $1.zIndex }?.indexPath
    }

    /// With no index path, nothing stays selected.
    func select(_ indexPath: IndexPath?, keepingOthers: Bool) {
        guard let indexPath else { return changeSelection(to: []) }
        changeSelection(to: (keepingOthers ? selection.filter { $0 != indexPath } : []) + [indexPath])
    }

    func deselect(_ indexPath: IndexPath) { changeSelection(to: selection.filter { $0 != indexPath }) }

    private func changeSelection(to indexPaths: [IndexPath]) {
        let changed = Set(selection).symmetricDifference(indexPaths)
        selection = indexPaths
        for indexPath in changed.sorted() {
            guard let cell = shownView(for: .cell(at: indexPath)) else { continue }
            _ = callApp(.cell) { adapter.setSelected(indexPaths.contains(indexPath), of: cell) }
        }
    }

    /// The frame of an item to which the app wants to scroll. As in UIKit, the item must exist.
    func frameForScrolling(toItemAt indexPath: IndexPath) -> Rect? {
        forgetCountsIfUnused()
        guard hasItem(at: indexPath) else {
            guard indexPath.count == 2 else { raiseException("\(indexPath) is no index path of an item") }
            let count = itemCount(inSection: indexPath.section)
            raiseException(
                "the \(name) cannot scroll to item \(indexPath.item) of section \(indexPath.section), which has \(count)"
            )
        }
        layOutElements()
        return layoutAttributesForItem(at: indexPath)?.placement
    }

    /// Scrolls along the axes that `alignments` names, and gives how far `frame` was from its place on each.
    ///
    /// An alignment is 0 for the start, 1 for the end, or `nil` to scroll as little as shows the frame.
    @discardableResult func scroll(to frame: Rect, alignments: [Axis: Double?]) -> Point {
        let inset = view.adjustedContentInset.model
        let room = view.bounds.model.inset(by: inset)
        var distance = Point.zero
        for (axis, alignment) in alignments {
            let before = frame.start(on: axis) - room.start(on: axis)
            let after = frame.end(on: axis) - room.end(on: axis)
            distance[axis] = alignment.map { before + (after - before) * $0 } ?? min(before, max(0, after))
        }
        view.contentOffset = clamped(
            CGPoint(x: view.contentOffset.x + distance.x, y: view.contentOffset.y + distance.y))
        view.setNeedsLayout()
        return distance
    }

    func clamped(_ offset: CGPoint) -> CGPoint {
        let inset = view.adjustedContentInset
        return CGPoint(
            x: max(-inset.left, min(offset.x, view.contentSize.width + inset.right - view.bounds.width)),
            y: max(-inset.top, min(offset.y, view.contentSize.height + inset.bottom - view.bounds.height)))
    }
}
