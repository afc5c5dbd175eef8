import TesseraLayout
import TesseraUIKit
import Testing

@testable import TesseraDriver

/// What an app's own layout code can read from UIKit's.
@MainActor @Suite struct RecordedRuleTests {
    private func section() -> NSCollectionLayoutSection {
        let size = NSCollectionLayoutSize(widthDimension: .absolute(200), heightDimension: .absolute(50))
        return NSCollectionLayoutSection(
            group: .horizontal(layoutSize: size, subitems: [NSCollectionLayoutItem(layoutSize: size)]))
    }

    @Test func aFlowsContextHasAFlagOnlyForBoundsThatDiffer() {
        let layout = rows()
        let bounds = open { BoxesController(layout, heights: [[1]]) }.probe.list.bounds
        let flags = withExtendedLifetime(layout.collectionView) {
            [bounds, bounds.offsetBy(dx: 0, dy: 5)].map { new in
                let context =
                    layout.invalidationContext(forBoundsChange: new)
                    as? UICollectionViewFlowLayoutInvalidationContext
                return [
                    context?.invalidateFlowLayoutAttributes, context?.invalidateFlowLayoutDelegateMetrics,
                ]
            }
        }
        #expect(flags == [[false, false], [true, false]])
    }

    @Test func aBackgroundIsAtZeroAndComesWithAnyRectInItsSection() {
        let given = section()
        let background = NSCollectionLayoutDecorationItem.background(elementKind: "card")
        background.contentInsets.top = 20
        given.decorationItems = [background]
        let (probe, _) = open {
            BoxesController(UICollectionViewCompositionalLayout(section: given), heights: [[1, 1]])
        }
        let found = probe.query(Rect(x: 0, y: 0, width: 300, height: 5))
        #expect(found.map(\.representedElementKind) == [nil, "card"] && found.map(\.zIndex) == [1, 0])
    }

    @Test func aContinuousRowRestsWithinItsEnds() {
        let given = section()
        given.orthogonalScrollingBehavior = .continuous
        let (probe, _) = open {
            BoxesController(UICollectionViewCompositionalLayout(section: given), heights: [[1, 1]])
        }
        #expect([-9, 40, 900].map { probe.targetOffset(inSection: 0, forProposed: $0) } == [0, 40, 100])
    }
}
