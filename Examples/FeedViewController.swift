import Combine
import DesignSystem
import UIKit

/// A store's front page. Little of it could compile on Linux, and only `createLayout` has to.
final class FeedViewController: BaseViewController {
    enum Section: Int, CaseIterable {
        case featured, categories, stories

        var title: String { Strings.feedSection(rawValue) }
    }

    private let margin: CGFloat = 16
    private let store: FeedStore
    private var subscriptions = Set<AnyCancellable>()
    private var dataSource: UICollectionViewDiffableDataSource<Section, Story.ID>!
    private lazy var collectionView = UICollectionView(
        frame: view.bounds, collectionViewLayout: createLayout())

    init(store: FeedStore) {
        self.store = store
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(collectionView)
        collectionView.refreshControl?.addTarget(self, action: #selector(refresh), for: .valueChanged)
        store.$snapshot.sink { [weak self] in self?.dataSource.apply($0) }.store(in: &subscriptions)
    }

    @objc private func refresh() { store.reload() }
}

extension FeedViewController {
    private func createLayout() -> UICollectionViewLayout {
        let layout = UICollectionViewCompositionalLayout { [weak self] index, environment in
            guard let self, let kind = Section(rawValue: index) else { return nil }
            let section: NSCollectionLayoutSection
            switch kind {
            case .featured: section = featuredSection()
            case .categories: section = gridSection(width: environment.container.effectiveContentSize.width)
            case .stories: section = storiesSection()
            }
            section.contentInsets = NSDirectionalEdgeInsets(
                top: 0, leading: margin, bottom: 8, trailing: margin)
            section.boundarySupplementaryItems = [
                NSCollectionLayoutBoundarySupplementaryItem(
                    layoutSize: size(.fractionalWidth(1), .absolute(44)),
                    elementKind: UICollectionView.elementKindSectionHeader, alignment: .top)
            ]
            return section
        }
        // The layout keeps a copy of its configuration, so a change takes effect only by assigning a whole one.
        let configuration = UICollectionViewCompositionalLayoutConfiguration()
        configuration.interSectionSpacing = 4
        layout.configuration = configuration
        return layout
    }

    private func featuredSection() -> NSCollectionLayoutSection {
        let card = NSCollectionLayoutItem(layoutSize: size(.fractionalWidth(1), .fractionalHeight(1)))
        let section = NSCollectionLayoutSection(
            group: .horizontal(layoutSize: size(.fractionalWidth(0.8), .absolute(180)), subitems: [card]))
        section.interGroupSpacing = 12
        section.orthogonalScrollingBehavior = .groupPaging
        return section
    }

    private func gridSection(width: CGFloat) -> NSCollectionLayoutSection {
        let tile = NSCollectionLayoutItem(layoutSize: size(.fractionalWidth(1), .fractionalHeight(1)))
        let row = NSCollectionLayoutGroup.horizontal(
            layoutSize: size(.fractionalWidth(1), .absolute(80)), subitem: tile, count: width < 600 ? 3 : 6)
        row.interItemSpacing = .fixed(8)
        let section = NSCollectionLayoutSection(group: row)
        section.interGroupSpacing = 8
        return section
    }

    private func storiesSection() -> NSCollectionLayoutSection {
        let fitted = size(.fractionalWidth(1), .estimated(60))
        let section = NSCollectionLayoutSection(
            group: .horizontal(layoutSize: fitted, subitems: [NSCollectionLayoutItem(layoutSize: fitted)]))
        section.interGroupSpacing = 8
        return section
    }

    private func size(
        _ width: NSCollectionLayoutDimension, _ height: NSCollectionLayoutDimension
    ) -> NSCollectionLayoutSize {
        NSCollectionLayoutSize(widthDimension: width, heightDimension: height)
    }
}
