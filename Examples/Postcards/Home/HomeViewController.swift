import UIKit

/// A compositional carousel, shelf and board on a diffable data source.
final class HomeViewController: UIViewController {
    private enum Section: String, CaseIterable {
        case featured, recent, all
    }

    private struct Item: Hashable {
        let section: Section
        let place: Place
    }

    private lazy var collectionView: UICollectionView = UICollectionView(
        frame: .zero, collectionViewLayout: makeLayout())
    private var dataSource: UICollectionViewDiffableDataSource<Section, Item>?

    override func viewDidLoad() {
        super.viewDidLoad()
        title = NSLocalizedString("home", comment: "The title of the first screen")
        view.addFilling(collectionView)
        let cells = UICollectionView.CellRegistration<PhotoCell, Item> { cell, _, item in
            cell.show(item.place, withName: item.section != .all, withNote: item.section == .featured)
        }
        let titles = UICollectionView.SupplementaryRegistration<TitleView>(
            elementKind: UICollectionView.elementKindSectionHeader
        ) { view, _, indexPath in
            view.title.text = NSLocalizedString(Section.allCases[indexPath.section].rawValue, comment: "")
        }
        dataSource = UICollectionViewDiffableDataSource(collectionView: collectionView) {
            view, indexPath, item in
            view.dequeueConfiguredReusableCell(using: cells, for: indexPath, item: item)
        }
        dataSource?.supplementaryViewProvider = { view, _, indexPath in
            view.dequeueConfiguredReusableSupplementary(using: titles, for: indexPath)
        }
        var snapshot = NSDiffableDataSourceSnapshot<Section, Item>()
        for section in Section.allCases {
            snapshot.appendSections([section])
            let places = section == .recent ? Place.all.reversed() : Place.all
            snapshot.appendItems(places.map { Item(section: section, place: $0) })
        }
        dataSource?.apply(snapshot, animatingDifferences: false)
    }

    private func makeLayout() -> UICollectionViewLayout {
        UICollectionViewCompositionalLayout { index, _ in
            switch Section.allCases[index] {
            case .featured: Self.row(width: .fractionalWidth(0.86), height: 250, scrolling: .groupPaging)
            case .recent: Self.titled(Self.row(width: .absolute(120), height: 150, scrolling: .continuous))
            case .all: Self.titled(Self.board())
            }
        }
    }

    private static func row(
        width: NSCollectionLayoutDimension, height: CGFloat,
        scrolling: UICollectionLayoutSectionOrthogonalScrollingBehavior
    ) -> NSCollectionLayoutSection {
        let section = section(of: group(width: width, height: .absolute(height), columns: 1))
        section.orthogonalScrollingBehavior = scrolling
        return section
    }

    private static func board() -> NSCollectionLayoutSection {
        section(of: group(width: .fractionalWidth(1), height: .fractionalWidth(0.3), columns: 3))
    }

    private static func group(
        width: NSCollectionLayoutDimension, height: NSCollectionLayoutDimension, columns: Int
    ) -> NSCollectionLayoutGroup {
        let item = NSCollectionLayoutItem(
            layoutSize: NSCollectionLayoutSize(
                widthDimension: .fractionalWidth(1 / CGFloat(columns)), heightDimension: .fractionalHeight(1))
        )
        let group = NSCollectionLayoutGroup.horizontal(
            layoutSize: NSCollectionLayoutSize(widthDimension: width, heightDimension: height),
            subitems: [item])
        group.interItemSpacing = .fixed(10)
        return group
    }

    private static func section(of group: NSCollectionLayoutGroup) -> NSCollectionLayoutSection {
        let section = NSCollectionLayoutSection(group: group)
        section.interGroupSpacing = 10
        section.contentInsets = NSDirectionalEdgeInsets(top: 8, leading: 16, bottom: 20, trailing: 16)
        return section
    }

    private static func titled(_ section: NSCollectionLayoutSection) -> NSCollectionLayoutSection {
        section.boundarySupplementaryItems = [
            NSCollectionLayoutBoundarySupplementaryItem(
                layoutSize: NSCollectionLayoutSize(
                    widthDimension: .fractionalWidth(1), heightDimension: .estimated(28)),
                elementKind: UICollectionView.elementKindSectionHeader, alignment: .top)
        ]
        return section
    }
}
