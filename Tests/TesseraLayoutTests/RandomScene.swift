import TesseraLayout
import TestSupport

extension SeededRandom {
    /// A scene that mixes every layout. `sideways` gives the transpose of the same seed's upright scene.
    mutating func scene(sideways: Bool = false) -> Scene {
        var scene = Scene(scale: pick([1, 2, 3]), interSectionSpacing: double(0...20))
        let viewport = Size(width: Double(int(300...900)), height: Double(int(300...900)))
        scene.viewport = sideways ? viewport.transposed : viewport
        scene.scrollDirection = sideways ? .horizontal : .vertical
        (scene.contentInset, scene.safeArea) = (insets(sideways), insets(sideways))
        scene.offset = .points(double(0...2000))
        scene.sections = (0..<pick([0, 1, 3, 24])).map { _ in
            let length = double(10...60)
            let items = (0..<int(1...5)).map { _ in
                let (length, span) = (double(5...200), Span(columns: int(1...3), rows: int(1...3)))
                return sideways ? Item(width: length, span: span) : Item(height: length, span: span)
            }
            return Section(
                header: bool() ? HeaderFooter(width: length, height: length, pinned: bool()) : nil,
                footer: bool() ? HeaderFooter(width: length, height: length, pinned: bool()) : nil,
                layout: layout(sideways),
                effects: pick([[], [], [ProminenceEffect()], [CarouselEffect()]]),
                offset: .points(double(0...300)),
                items: Items(items), count: pick([0, 1, 7, 40]))
        }
        return scene
    }

    private mutating func insets(_ sideways: Bool) -> Insets {
        let insets = Insets(
            top: double(0...20), left: double(0...20), bottom: double(0...20), right: double(0...20))
        return sideways ? insets.transposed : insets
    }

    private mutating func layout(_ sideways: Bool) -> any SectionLayout {
        let (columns, gap, insets, ratio) = (
            Columns.count(int(1...5)), double(0...12), insets(sideways), double(0.5...2)
        )
        switch int(0...5) {
        case 0: return ListLayout(spacing: gap, sectionInset: insets)
        case 1:
            return GridLayout(
                columns: columns, ratio: sideways ? 1 / ratio : ratio, spacing: gap, sectionInset: insets)
        case 2:
            return WaterfallLayout(
                columns: columns, placement: pick([.shortest, .roundRobin]), spacing: gap,
                sectionInset: insets)
        case 3: return MosaicLayout(columns: columns, spacing: gap, sectionInset: insets)
        case 4:
            let side = double(20...150)
            return FlowLayout(
                itemSize: .fixed(width: side, height: side), minimumInteritemSpacing: gap,
                sectionInset: insets,
                alignment: pick(FlowLayout.Alignment.allCases))
        default:
            let (fraction, count, spacing) = (double(0.2...0.6), int(1...3), LayoutSpacing.flexible(gap))
            let badge = [SupplementaryItem(width: 9, height: 9)]
            let group: LayoutItem =
                sideways
                ? .vertical(
                    width: 90, interItemSpacing: spacing,
                    subitems: [
                        .horizontal(
                            height: .fractionalHeight(fraction), supplementaryItems: badge, count: count)
                    ])
                : .horizontal(
                    height: 90, interItemSpacing: spacing,
                    subitems: [
                        .vertical(width: .fractionalWidth(fraction), supplementaryItems: badge, count: count)
                    ])
            return CompositionalLayout(
                group: group, interGroupSpacing: gap, contentInsets: insets,
                orthogonalScrollingBehavior: pick([.none, .none, .continuous, .groupPagingCentered]),
                decorationItems: [DecorationItem()])
        }
    }
}

func randomScene(_ seed: Int, sideways: Bool = false) -> Scene {
    var random = SeededRandom(seed: seed)
    return random.scene(sideways: sideways)
}
