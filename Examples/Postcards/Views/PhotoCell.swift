import UIKit

/// A photo, which takes whatever height its name and note leave.
final class PhotoCell: UICollectionViewCell {
    private let photo: UIImageView = UIImageView()
    private let name: UILabel = UILabel()
    private let note: UILabel = UILabel()

    override init(frame: CGRect) {
        super.init(frame: frame)
        photo.contentMode = .scaleAspectFill
        photo.clipsToBounds = true
        photo.layer.cornerRadius = 12
        photo.setContentHuggingPriority(.fittingSizeLevel, for: .vertical)
        photo.setContentCompressionResistancePriority(.fittingSizeLevel, for: .vertical)
        name.font = .preferredFont(forTextStyle: .headline)
        note.font = .preferredFont(forTextStyle: .subheadline)
        note.textColor = .secondaryLabel
        let stack = UIStackView(arrangedSubviews: [photo, name, note])
        stack.axis = .vertical
        stack.setCustomSpacing(6, after: photo)
        contentView.addFilling(stack)
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

    func show(_ place: Place, withName: Bool = true, withNote: Bool = false) {
        photo.image = place.image
        name.text = place.name
        name.isHidden = !withName
        note.text = place.note
        note.isHidden = !withNote
    }
}
