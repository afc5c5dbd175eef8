import UIKit

/// A row of tags that size themselves.
final class TagsView: UICollectionView, UICollectionViewDataSource {
    var names: [String] = [] {
        didSet { reloadData() }
    }

    init() {
        let layout = UICollectionViewFlowLayout()
        layout.scrollDirection = .horizontal
        layout.estimatedItemSize = CGSize(width: 70, height: 28)
        layout.minimumLineSpacing = 6
        super.init(frame: .zero, collectionViewLayout: layout)
        backgroundColor = .clear
        dataSource = self
        register(TagCell.self, forCellWithReuseIdentifier: "Tag")
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        names.count
    }

    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = dequeueReusableCell(withReuseIdentifier: "Tag", for: indexPath) as! TagCell
        cell.name.text = names[indexPath.item]
        return cell
    }
}

final class TagCell: UICollectionViewCell {
    let name: UILabel = UILabel()

    override init(frame: CGRect) {
        super.init(frame: frame)
        name.font = .systemFont(ofSize: 13, weight: .medium)
        name.textColor = .systemBlue
        contentView.backgroundColor = UIColor.systemBlue.withAlphaComponent(0.12)
        contentView.layer.cornerRadius = 8
        contentView.addFilling(name, inset: 6)
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }
}
