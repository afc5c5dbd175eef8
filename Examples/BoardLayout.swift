import UIKit

@objc protocol BoardLayoutDelegate: AnyObject {
    func boardLayout(_ layout: BoardLayout, heightForPinAt indexPath: IndexPath, width: CGFloat) -> CGFloat
    @objc optional func numberOfColumns(in layout: BoardLayout) -> Int
}

/// Pins of any height, each dropped into the column that is shortest so far.
final class BoardLayout: UICollectionViewLayout {
    weak var delegate: BoardLayoutDelegate?
    @IBInspectable var gutter: CGFloat = 12

    private var cache: [[UICollectionViewLayoutAttributes]] = []
    private var contentHeight: CGFloat = 0

    private var contentWidth: CGFloat {
        guard let collectionView else { return 0 }
        return collectionView.bounds.inset(by: collectionView.adjustedContentInset).width
    }

    override var collectionViewContentSize: CGSize { CGSize(width: contentWidth, height: contentHeight) }

    override func prepare() {
        guard cache.isEmpty, let collectionView, let delegate else { return }
        let columns = delegate.numberOfColumns?(in: self) ?? (contentWidth < 600 ? 2 : 4)
        let width = (contentWidth - gutter * CGFloat(columns + 1)) / CGFloat(columns)
        contentHeight = 0
        for section in 0..<collectionView.numberOfSections {
            var bottoms = [CGFloat](repeating: contentHeight + gutter, count: columns)
            cache.append([])
            for item in 0..<collectionView.numberOfItems(inSection: section) {
                let indexPath = IndexPath(item: item, section: section)
                let column = bottoms.indices.min { bottoms[$0] < bottoms[$1] }!
                let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
                attributes.frame = CGRect(
                    x: gutter + CGFloat(column) * (width + gutter), y: bottoms[column], width: width,
                    height: delegate.boardLayout(self, heightForPinAt: indexPath, width: width))
                cache[section].append(attributes)
                bottoms[column] = attributes.frame.maxY + gutter
            }
            contentHeight = bottoms.max()!
        }
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        cache.joined().filter { $0.frame.intersects(rect) }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        cache[indexPath.section][indexPath.item]
    }
}

extension BoardLayout {
    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        newBounds.width != collectionView?.bounds.width
    }

    override func invalidateLayout() {
        super.invalidateLayout()
        cache.removeAll()
    }
}
