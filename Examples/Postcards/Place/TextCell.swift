import UIKit

final class TextCell: UICollectionViewCell {
    private let name: UILabel = UILabel()
    private let note: UILabel = UILabel()

    override init(frame: CGRect) {
        super.init(frame: frame)
        name.font = .preferredFont(forTextStyle: .largeTitle)
        note.font = .preferredFont(forTextStyle: .body)
        note.numberOfLines = 0
        let stack = UIStackView(arrangedSubviews: [name, note])
        stack.axis = .vertical
        stack.spacing = 4
        contentView.addFilling(stack)
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

    func show(_ place: Place) {
        name.text = place.name
        note.text = place.note
    }
}
