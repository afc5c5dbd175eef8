import Tessera

/// A paging banner above a board.
public let feed: Scene = Scene(sections: [
    Section(
        layout: CompositionalLayout(
            group: .horizontal(width: .fractionalWidth(0.8), height: 180), interGroupSpacing: 8,
            contentInsets: Insets(top: 16), orthogonalScrollingBehavior: .groupPagingCentered),
        effects: [CarouselEffect()], items: 3),
    Section(
        layout: WaterfallLayout(spacing: 8, sectionInset: 16), items: [Item(ratio: 1), Item(ratio: 0.5)],
        count: 4),
])
