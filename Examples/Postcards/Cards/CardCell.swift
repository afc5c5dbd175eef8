import UIKit

final class CardCell: UICollectionViewCell {
    private let photo: UIImageView = UIImageView()
    private let name: UILabel = UILabel()
    private let tags: TagsView = TagsView()

    override init(frame: CGRect) {
        super.init(frame: frame)
        contentView.backgroundColor = .secondarySystemGroupedBackground
        contentView.layer.cornerRadius = 24
        layer.shadowRadius = 12
        layer.shadowOffset = CGSize(width: 0, height: 6)
        photo.contentMode = .scaleAspectFill
        photo.clipsToBounds = true
        photo.layer.cornerRadius = 12
        photo.setContentCompressionResistancePriority(.defaultLow, for: .vertical)
        name.font = .preferredFont(forTextStyle: .title2)
        tags.heightAnchor.constraint(equalToConstant: 30).isActive = true
        let stack = UIStackView(arrangedSubviews: [photo, name, tags])
        stack.axis = .vertical
        stack.spacing = 10
        contentView.addFilling(stack, inset: 12)
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

    override func apply(_ attributes: UICollectionViewLayoutAttributes) {
        super.apply(attributes)
        let prominence = (attributes as? CardAttributes)?.prominence ?? 1
        photo.alpha = 0.4 + 0.6 * prominence
        tags.alpha = prominence
        layer.shadowOpacity = Float(0.2 * prominence)
    }

    func show(_ place: Place) {
        photo.image = place.image
        name.text = place.name
        tags.names = place.tags
    }
}
