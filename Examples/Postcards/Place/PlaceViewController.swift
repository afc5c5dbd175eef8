import UIKit

/// A hero, text that sizes itself and headed grids, in one flow layout.
final class PlaceViewController: UICollectionViewController, UICollectionViewDelegateFlowLayout {
    private let place: Place = Place.all[2]
    private let grids: [(title: String, places: [Place])] = [
        ("nearby", Array(Place.all[3...5])), ("popular", Place.all),
    ]
    private let spareCell: TextCell = TextCell()

    init() { super.init(collectionViewLayout: UICollectionViewFlowLayout()) }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

    override func viewDidLoad() {
        super.viewDidLoad()
        collectionView.register(PhotoCell.self, forCellWithReuseIdentifier: "Photo")
        collectionView.register(TextCell.self, forCellWithReuseIdentifier: "Text")
        collectionView.register(
            TitleView.self, forSupplementaryViewOfKind: UICollectionView.elementKindSectionHeader,
            withReuseIdentifier: "Title")
        collectionView.contentInset = UIEdgeInsets(top: 0, left: 16, bottom: 0, right: 16)
        (collectionViewLayout as? UICollectionViewFlowLayout)?.sectionInset.bottom = 16
    }

    override func numberOfSections(in collectionView: UICollectionView) -> Int { 1 + grids.count }

    override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int)
        -> Int
    {
        section == 0 ? 2 : grids[section - 1].places.count
    }

    override func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    {
        if indexPath == IndexPath(item: 1, section: 0) {
            let cell =
                collectionView.dequeueReusableCell(withReuseIdentifier: "Text", for: indexPath) as! TextCell
            cell.show(place)
            return cell
        }
        let cell =
            collectionView.dequeueReusableCell(withReuseIdentifier: "Photo", for: indexPath) as! PhotoCell
        cell.show(
            indexPath.section == 0 ? place : grids[indexPath.section - 1].places[indexPath.item],
            withName: false)
        return cell
    }

    override func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
        at indexPath: IndexPath
    ) -> UICollectionReusableView {
        let view =
            collectionView.dequeueReusableSupplementaryView(
                ofKind: kind, withReuseIdentifier: "Title", for: indexPath) as! TitleView
        view.title.text = NSLocalizedString(grids[indexPath.section - 1].title, comment: "")
        return view
    }

    func collectionView(
        _ collectionView: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath
    ) -> CGSize {
        let width = collectionView.bounds.inset(by: collectionView.adjustedContentInset).width
        guard indexPath.section == 0 else {
            let side = floor((width - 20) / 3)
            return CGSize(width: side, height: side)
        }
        guard indexPath.item == 1 else { return CGSize(width: width, height: 260) }
        spareCell.show(place)
        return spareCell.contentView.systemLayoutSizeFitting(
            CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
            verticalFittingPriority: .fittingSizeLevel)
    }

    func collectionView(
        _ collectionView: UICollectionView, layout: UICollectionViewLayout,
        referenceSizeForHeaderInSection section: Int
    ) -> CGSize {
        section == 0
            ? .zero : CGSize(width: 0, height: UIFontMetrics(forTextStyle: .title2).scaledValue(for: 44))
    }
}
