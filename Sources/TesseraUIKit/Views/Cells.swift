open class UICollectionReusableView: UIView {
    open var reuseIdentifier: String? { nil }

    open func prepareForReuse() {}
    open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

    open func preferredLayoutAttributesFitting(
        _ layoutAttributes: UICollectionViewLayoutAttributes
    ) -> UICollectionViewLayoutAttributes {
        layoutAttributes
    }
}

open class UICollectionViewCell: UICollectionReusableView {
    public let contentView: UIView = UIView()
    open var backgroundView: UIView?
    open var isSelected: Bool = false
    open var isHighlighted: Bool = false
}
