import UIKit

/// Four cells, each with an icon. Each subclass gives the icon constraints that are wrong.
class IconScreen: UICollectionViewController {
    init() { super.init(collectionViewLayout: UICollectionViewFlowLayout()) }
    required init?(coder: NSCoder) { nil }

    func constraints(of icon: UIView, in cell: UIView) -> [NSLayoutConstraint] {
        [
            icon.widthAnchor.constraint(equalToConstant: 30),
            icon.heightAnchor.constraint(equalToConstant: 30),
            icon.centerYAnchor.constraint(equalTo: cell.centerYAnchor),
        ]
    }

    override func viewDidLoad() {
        super.viewDidLoad()
        collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "icon")
    }

    override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int)
        -> Int
    { 4 }

    override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "icon", for: indexPath)
        guard cell.contentView.subviews.isEmpty else { return cell }
        let icon = UIView()
        (icon.accessibilityIdentifier, icon.backgroundColor) = ("icon", .systemIndigo)
        icon.translatesAutoresizingMaskIntoConstraints = false
        cell.contentView.addSubview(icon)
        NSLayoutConstraint.activate(constraints(of: icon, in: cell.contentView))
        return cell
    }
}

/// Says nothing of where the icon lies across the cell.
final class AmbiguousScreen: IconScreen {}

/// Pins both sides of an icon that already has a width.
final class ConflictingScreen: IconScreen {
    override func constraints(of icon: UIView, in cell: UIView) -> [NSLayoutConstraint] {
        super.constraints(of: icon, in: cell) + [
            icon.leadingAnchor.constraint(equalTo: cell.leadingAnchor),
            icon.trailingAnchor.constraint(equalTo: cell.trailingAnchor),
        ]
    }
}
