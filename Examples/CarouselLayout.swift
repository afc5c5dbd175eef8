import UIKit

/// Tells a card whether it is the one in the middle, so that it can start playing.
final class CarouselAttributes: UICollectionViewLayoutAttributes {
    var isCenter = false

    override func copy(with zone: NSZone? = nil) -> Any {
        let copy = super.copy(with: zone) as! CarouselAttributes
        copy.isCenter = isCenter
        return copy
    }

    override func isEqual(_ object: Any?) -> Bool {
        (object as? CarouselAttributes)?.isCenter == isCenter && super.isEqual(object)
    }
}

/// A row of cards that shrink and fade away from the middle, where scrolling always leaves one.
final class CarouselLayout: UICollectionViewFlowLayout {
    private let sideScale: CGFloat = 0.75
    private let sideAlpha: CGFloat = 0.5

    override class var layoutAttributesClass: AnyClass { CarouselAttributes.self }

    override init() {
        super.init()
        scrollDirection = .horizontal
        itemSize = CGSize(width: 220, height: 320)
        minimumLineSpacing = 0
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

    override func prepare() {
        guard let collectionView else { return }
        let room = collectionView.bounds.inset(by: collectionView.adjustedContentInset).size
        let (side, top) = ((room.width - itemSize.width) / 2, max(0, room.height - itemSize.height) / 2)
        sectionInset = UIEdgeInsets(top: top, left: side, bottom: top, right: side)
        collectionView.decelerationRate = .fast
        super.prepare()
    }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        super.layoutAttributesForElements(in: rect)?.map(emphasized)
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        super.layoutAttributesForItem(at: indexPath).map(emphasized)
    }

    override func targetContentOffset(
        forProposedContentOffset proposed: CGPoint, withScrollingVelocity velocity: CGPoint
    ) -> CGPoint {
        guard let collectionView else { return proposed }
        let landing = CGRect(origin: proposed, size: collectionView.bounds.size)
        let distances = super.layoutAttributesForElements(in: landing)?.map { $0.center.x - landing.midX }
        return CGPoint(x: proposed.x + (distances?.min { abs($0) < abs($1) } ?? 0), y: proposed.y)
    }

    private func emphasized(_ original: UICollectionViewLayoutAttributes) -> UICollectionViewLayoutAttributes
    {
        guard let collectionView, let attributes = original.copy() as? CarouselAttributes else {
            return original
        }
        let fall = min(1, abs(attributes.center.x - collectionView.bounds.midX) / itemSize.width)
        let scale = 1 - fall * (1 - sideScale)
        attributes.transform3D = CATransform3DScale(CATransform3DIdentity, scale, scale, 1)
        attributes.alpha = 1 - fall * (1 - sideAlpha)
        attributes.isCenter = fall < 0.5
        return attributes
    }
}
