import UIKit

protocol ColumnsLayoutDelegate: AnyObject {
    func heightForItem(at indexPath: IndexPath, width: CGFloat) -> CGFloat
}

/// Two columns, in which each item goes under the shorter.
final class ColumnsLayout: UICollectionViewLayout {
    weak var delegate: ColumnsLayoutDelegate?
    private let gap: CGFloat = 12
    private var attributes: [UICollectionViewLayoutAttributes] = []

    override var collectionViewContentSize: CGSize {
        CGSize(
            width: collectionView?.bounds.width ?? 0, height: (attributes.map(\.frame.maxY).max() ?? 0) + gap)
    }

    override func prepare() {
        guard let collectionView, let delegate else { return }
        let width = (collectionView.bounds.width - 3 * gap) / 2
        var tops = [gap, gap]
        attributes = (0..<collectionView.numberOfItems(inSection: 0)).map { item in
            let (column, indexPath) = (tops[1] < tops[0] ? 1 : 0, IndexPath(item: item, section: 0))
            let placed = UICollectionViewLayoutAttributes(forCellWith: indexPath)
            placed.frame = CGRect(
                x: gap + CGFloat(column) * (width + gap), y: tops[column], width: width,
                height: delegate.heightForItem(at: indexPath, width: width))
            tops[column] = placed.frame.maxY + gap
            return placed
        }
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        attributes.filter { $0.frame.intersects(rect) }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        attributes[indexPath.item]
    }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        newBounds.width != collectionView?.bounds.width
    }
}
