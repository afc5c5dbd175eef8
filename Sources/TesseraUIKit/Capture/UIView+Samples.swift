extension UIView {
    private static let sampleTitles: [String] = [
        "Morning light", "Harbour", "Open road", "Field notes", "Blue hour", "North wind", "Orchard",
    ]
    private static let sampleDetails: [String] = ["Sample text", "A few words", "More detail"]

    /// Gives sample text and pictures to the empty labels and image views that the app's code put in this view,
    /// and says whether there were any.
    @discardableResult package func fillWithSamples(item: Int) -> Bool {
        var (labels, images, hasWhiteText) = (0, 0, false)
        func pick(_ texts: [String], _ number: Int) -> String {
            texts[Int(number.magnitude % UInt(texts.count))]
        }
        func fill(_ view: UIView) {
            if let label = view as? UILabel, label.text?.isEmpty != false {
                label.text =
                    labels == 0 ? pick(Self.sampleTitles, item) : pick(Self.sampleDetails, item &+ labels)
                labels += 1
                hasWhiteText = hasWhiteText || label.textColor == .white
            } else if let imageView = view as? UIImageView, imageView.isWaitingForImage {
                var picture = Picture(.sample(item &+ images), size: CGSize(width: 44, height: 44))
                picture.isSizeUnknown = true
                imageView.image = UIImage(picture)
                images += 1
            } else if let list = view as? UIListContentView {
                guard list.isEmpty else { return }
                list.content.text = pick(Self.sampleTitles, item)
                labels += 1
            }
            // What is inside a control or another collection is theirs to fill.
            guard
                view === self || !(view is UIButton || view is UICollectionView || view is UIListContentView)
            else { return }
            for subview in view.subviews where !subview.isHidden { fill(subview) }
        }
        (self as? UICollectionViewCell)?.updateConfigurationIfNeeded()
        if let cell = self as? UICollectionViewListCell, cell.contentConfiguration == nil,
            cell.contentView.subviews.isEmpty
        {
            cell.contentConfiguration = cell.defaultContentConfiguration()
        }
        _ = callApp(.cell) { fill(self) }
        // The colour behind white text usually comes with the data.
        if hasWhiteText, backgroundColor == nil,
            (self as? UICollectionViewCell)?.contentView.backgroundColor == nil
        {
            (self as? UICollectionViewCell)?.contentView.backgroundColor = .systemGray
        }
        return labels + images > 0
    }
}

extension UIImageView {
    /// Apps show the "photo" symbol until a download ends.
    fileprivate var isWaitingForImage: Bool {
        image.map { $0.isSymbolImage && $0.picture().name == "photo" } ?? true
    }
}
