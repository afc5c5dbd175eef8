import UIKit

/// A photo board from the storyboard, whose delegate gives heights from images and captions.
final class BoardViewController: UICollectionViewController, ColumnsLayoutDelegate {
    private var places: [Place] = Array(Place.all.dropFirst())

    override func viewDidLoad() {
        super.viewDidLoad()
        (collectionViewLayout as? ColumnsLayout)?.delegate = self
    }

    @IBAction private func addPlace() {
        places.insert(Place.all[0], at: 0)
        collectionView.insertItems(at: [IndexPath(item: 0, section: 0)])
    }

    override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int)
        -> Int
    {
        places.count
    }

    override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "Pin", for: indexPath) as! PinCell
        cell.photo.image = places[indexPath.item].image
        cell.caption.text = places[indexPath.item].note
        return cell
    }

    func heightForItem(at indexPath: IndexPath, width: CGFloat) -> CGFloat {
        let place = places[indexPath.item]
        let size = place.image?.size ?? CGSize(width: 1, height: 1)
        let caption = (place.note as NSString).boundingRect(
            with: CGSize(width: width - 20, height: .greatestFiniteMagnitude),
            options: .usesLineFragmentOrigin,
            attributes: [.font: UIFont.systemFont(ofSize: 14)], context: nil)
        return ceil(width * size.height / size.width) + ceil(caption.height) + 20
    }
}

final class PinCell: UICollectionViewCell {
    @IBOutlet var photo: UIImageView!
    @IBOutlet var caption: UILabel!

    override func awakeFromNib() {
        super.awakeFromNib()
        layer.cornerRadius = 12
    }
}
