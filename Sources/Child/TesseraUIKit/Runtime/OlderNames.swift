// Names from before Swift 4.2, which long-lived layouts still use.

public typealias UICollectionViewScrollDirection = UICollectionView.ScrollDirection
public typealias UICollectionViewScrollPosition = UICollectionView.ScrollPosition
public typealias UICollectionElementCategory = UICollectionView.ElementCategory
public typealias UICollectionUpdateAction = UICollectionViewUpdateItem.Action
public typealias NSAttributedStringKey = NSAttributedString.Key

public let UICollectionElementKindSectionHeader: String = UICollectionView.elementKindSectionHeader
public let UICollectionElementKindSectionFooter: String = UICollectionView.elementKindSectionFooter
public let UICollectionViewFlowLayoutAutomaticSize: CGSize = UICollectionViewFlowLayout.automaticSize
public let UIScrollViewDecelerationRateFast: UIScrollView.DecelerationRate = .fast
public let UIScrollViewDecelerationRateNormal: UIScrollView.DecelerationRate = .normal
public var NSFontAttributeName: NSAttributedString.Key { .font }

public func UIEdgeInsetsMake(_ top: CGFloat, _ left: CGFloat, _ bottom: CGFloat, _ right: CGFloat)
    -> UIEdgeInsets
{
    UIEdgeInsets(top: top, left: left, bottom: bottom, right: right)
}

public func UIEdgeInsetsInsetRect(_ rect: CGRect, _ insets: UIEdgeInsets) -> CGRect { rect.inset(by: insets) }

extension String {
    public func size(attributes: [NSAttributedString.Key: Any]?) -> CGSize {
        size(withAttributes: attributes)
    }
}

extension NSString {
    public func size(attributes: [NSAttributedString.Key: Any]?) -> CGSize {
        size(withAttributes: attributes)
    }
}
