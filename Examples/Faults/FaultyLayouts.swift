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

/// Keeps its rows for as long as there are as many, whatever the width.
final class CachedByCountLayout: RowsLayout {
    override func prepare() {
        if collectionView?.numberOfSections != 1 || rows.count != collectionView?.numberOfItems(inSection: 0)
        {
            super.prepare()
        }
    }
}

/// Keeps its rows for as long as they are as wide, whatever the items.
final class CachedByWidthLayout: RowsLayout {
    override func prepare() {
        if rows.first?.frame.width != width { super.prepare() }
    }
}

/// Fades rows by the offset, and does not ask to be told when that changes.
final class FadingLayout: RowsLayout {
    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        for row in rows { row.alpha = row.frame.minY < collectionView?.contentOffset.y ?? 0 ? 0.5 : 1 }
        return super.layoutAttributesForElements(in: rect)
    }
}

/// Adds a margin to the height that a cell asks for, which the cell then asks for in turn.
final class GrowingLayout: RowsLayout {
    private var heights: [Int: CGFloat] = [:]

    override func height(ofRow row: Int) -> CGFloat { heights[row] ?? 100 }

    override func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
        withOriginalAttributes original: UICollectionViewLayoutAttributes
    ) -> Bool {
        heights[preferred.indexPath.item] = preferred.size.height + 1
        return true
    }
}

/// Indents every row from the left, whichever way the language is read.
final class LeftIndentedLayout: RowsLayout {
    override func prepare() {
        super.prepare()
        for row in rows {
            row.frame = row.frame.inset(by: UIEdgeInsets(top: 0, left: 40, bottom: 0, right: 0))
        }
    }
}

/// Shrinks the flow layout's own attributes, which UIKit keeps and would hand out again, already shrunk.
final class UncopiedLayout: UICollectionViewFlowLayout {
    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        super.layoutAttributesForElements(in: rect)?.map(shrunk)
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        super.layoutAttributesForItem(at: indexPath).map(shrunk)
    }

    private func shrunk(_ attributes: UICollectionViewLayoutAttributes) -> UICollectionViewLayoutAttributes {
        attributes.frame = attributes.frame.insetBy(dx: 2, dy: 2)
        return attributes
    }
}

/// Insets its item after the group has taken a copy.
func lateInsetsLayout() -> UICollectionViewLayout {
    let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .absolute(100))
    let item = NSCollectionLayoutItem(layoutSize: size)
    let group = NSCollectionLayoutGroup.horizontal(layoutSize: size, subitems: [item])
    item.contentInsets = NSDirectionalEdgeInsets(top: 4, leading: 4, bottom: 4, trailing: 4)
    return UICollectionViewCompositionalLayout(section: NSCollectionLayoutSection(group: group))
}

/// Counts on there being a last row.
final class NeverEmptyLayout: RowsLayout {
    override var collectionViewContentSize: CGSize { CGSize(width: width, height: rows.last!.frame.maxY) }
}
