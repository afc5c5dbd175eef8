import UIKit

/// Attributes that tell a cell how near the middle it is.
final class CardAttributes: UICollectionViewLayoutAttributes {
    var prominence: CGFloat = 0

    override func copy(with zone: NSZone? = nil) -> Any {
        let copy = super.copy(with: zone) as! CardAttributes
        copy.prominence = prominence
        return copy
    }

    override func isEqual(_ object: Any?) -> Bool {
        (object as? CardAttributes)?.prominence == prominence && super.isEqual(object)
    }
}

/// Cards that shrink away from the middle, and snap to it.
final class CardsLayout: UICollectionViewFlowLayout {
    override class var layoutAttributesClass: AnyClass { CardAttributes.self }

    private var pitch: CGFloat { itemSize.width + minimumLineSpacing }

    override func prepare() {
        guard let collectionView else { return }
        let room = collectionView.bounds.inset(by: collectionView.adjustedContentInset).size
        scrollDirection = .horizontal
        minimumLineSpacing = 0
        itemSize = CGSize(width: 280, height: min(460, room.height))
        let (side, top) = ((room.width - itemSize.width) / 2, (room.height - itemSize.height) / 2)
        sectionInset = UIEdgeInsets(top: top, left: side, bottom: top, right: side)
        super.prepare()
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        super.layoutAttributesForElements(in: rect)?.map(scaled)
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        super.layoutAttributesForItem(at: indexPath).map(scaled)
    }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

    override func targetContentOffset(
        forProposedContentOffset proposed: CGPoint, withScrollingVelocity velocity: CGPoint
    ) -> CGPoint {
        CGPoint(x: (proposed.x / pitch).rounded() * pitch, y: proposed.y)
    }

    private func scaled(_ original: UICollectionViewLayoutAttributes) -> UICollectionViewLayoutAttributes {
        let card = original.copy() as! CardAttributes
        card.prominence = max(0, 1 - abs(card.center.x - (collectionView?.bounds.midX ?? 0)) / pitch)
        let scale = 0.85 + 0.15 * card.prominence
        card.transform = CGAffineTransform(scaleX: scale, y: scale)
        return card
    }
}
