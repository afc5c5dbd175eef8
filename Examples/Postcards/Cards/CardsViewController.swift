import UIKit

/// A snapping carousel whose cells react to their attributes.
final class CardsViewController: UICollectionViewController {
    init() { super.init(collectionViewLayout: CardsLayout()) }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

    override func viewDidLoad() {
        super.viewDidLoad()
        collectionView.backgroundColor = .systemGroupedBackground
        collectionView.decelerationRate = .fast
        collectionView.register(CardCell.self, forCellWithReuseIdentifier: "Card")
    }

    override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int)
        -> Int
    {
        Place.all.count
    }

    override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell =
            collectionView.dequeueReusableCell(withReuseIdentifier: "Card", for: indexPath) as! CardCell
        cell.show(Place.all[indexPath.item])
        return cell
    }
}
