import UIKit

/// Full-width rows, 100 points tall. It is sound, and each subclass adds one common mistake.
class RowsLayout: UICollectionViewLayout {
    var rows: [UICollectionViewLayoutAttributes] = []
    var width: CGFloat { collectionView?.bounds.width ?? 0 }

    func height(ofRow row: Int) -> CGFloat { 100 }

    override func prepare() {
        rows = []
        guard let collectionView, collectionView.numberOfSections > 0 else { return }
        for row in 0..<collectionView.numberOfItems(inSection: 0) {
            let attributes = UICollectionViewLayoutAttributes(forCellWith: IndexPath(item: row, section: 0))
            attributes.frame = CGRect(
                x: 0, y: rows.last?.frame.maxY ?? 0, width: width, height: height(ofRow: row))
            rows.append(attributes)
        }
    }

    override var collectionViewContentSize: CGSize {
        CGSize(width: width, height: rows.last?.frame.maxY ?? 0)
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        rows.filter { $0.frame.intersects(rect) }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        rows[indexPath.item]
    }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        newBounds.width != width
    }
}

/// Looks only at a row's two ends, so a row that is taller than the screen vanishes part of the way down.
final class EndsOnlyLayout: RowsLayout {
    override func height(ofRow row: Int) -> CGFloat { row == 2 ? 2000 : 100 }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        let span = rect.minY...rect.maxY
        return rows.filter { span.contains($0.frame.minY) || span.contains($0.frame.maxY) }
    }
}

/// Indents the rows in the rect query and forgets the item query.
final class HalfIndentedLayout: RowsLayout {
    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        super.layoutAttributesForElements(in: rect)?.map { row in
            let indented = row.copy() as! UICollectionViewLayoutAttributes
            indented.frame = row.frame.insetBy(dx: 16, dy: 0)
            return indented
        }
    }
}

/// Never empties its cache.
final class CachedForEverLayout: RowsLayout {
    override func prepare() {
        if rows.isEmpty { super.prepare() }
    }
}

/// Counts on there being a last row.
final class NeverEmptyLayout: RowsLayout {
    override var collectionViewContentSize: CGSize { CGSize(width: width, height: rows.last!.frame.maxY) }
}
