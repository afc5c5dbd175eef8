/// A list is approximated: self-sizing rows of about 44 points, inset by 20 where the appearance is.
public struct UICollectionLayoutListConfiguration {
    public enum Appearance: Sendable { case plain, grouped, insetGrouped, sidebar, sidebarPlain }
    public enum HeaderMode: Sendable { case none, supplementary, firstItemInSection }
    public enum FooterMode: Sendable { case none, supplementary }

    public let appearance: Appearance
    public var headerMode: HeaderMode = .none
    public var footerMode: FooterMode = .none
    public var headerTopPadding: CGFloat?
    public var showsSeparators: Bool = true
    public var backgroundColor: UIColor?

    public init(appearance: Appearance) { self.appearance = appearance }
}

extension NSCollectionLayoutSection {
    public static func list(
        using configuration: UICollectionLayoutListConfiguration,
        layoutEnvironment: any NSCollectionLayoutEnvironment
    ) -> NSCollectionLayoutSection {
        let size = NSCollectionLayoutSize(
            widthDimension: .fractionalWidth(1), heightDimension: .estimated(44))
        let section = NSCollectionLayoutSection(
            group: .horizontal(layoutSize: size, subitems: [NSCollectionLayoutItem(layoutSize: size)]))
        let isPlain = configuration.appearance == .plain
        let side: CGFloat = isPlain || configuration.appearance == .grouped ? 0 : 20
        let (hasHeader, hasFooter) = (
            configuration.headerMode == .supplementary, configuration.footerMode == .supplementary
        )
        section.contentInsets = NSDirectionalEdgeInsets(
            top: isPlain || hasHeader ? 0 : 17.5, leading: side, bottom: isPlain || hasFooter ? 0 : 17.5,
            trailing: side)
        let views: [(Bool, String, NSRectAlignment)] = [
            (hasHeader, UICollectionView.elementKindSectionHeader, .top),
            (hasFooter, UICollectionView.elementKindSectionFooter, .bottom),
        ]
        section.boundarySupplementaryItems = views.filter(\.0).map { _, kind, alignment in
            let item = NSCollectionLayoutBoundarySupplementaryItem(
                layoutSize: size, elementKind: kind, alignment: alignment)
            item.pinToVisibleBounds = isPlain
            return item
        }
        return section
    }
}

extension UICollectionViewCompositionalLayout {
    public static func list(using configuration: UICollectionLayoutListConfiguration)
        -> UICollectionViewCompositionalLayout
    {
        UICollectionViewCompositionalLayout { .list(using: configuration, layoutEnvironment: $1) }
    }
}
