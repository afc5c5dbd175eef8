import TesseraLayout
import TesseraUIKit
import Testing

@testable import TesseraDriver

@MainActor @Suite struct SettingTests {
    private func section(_ change: (NSCollectionLayoutItem) -> Void = { _ in }) -> NSCollectionLayoutSection {
        let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .absolute(50))
        let item = NSCollectionLayoutItem(layoutSize: size)
        let group = NSCollectionLayoutGroup.horizontal(layoutSize: size, subitems: [item])
        change(item)
        return NSCollectionLayoutSection(group: group)
    }

    @Test func aChangeAfterTheCopyIsLostUnlessItIsCopiedAgain() {
        _ = LostChanges.takeAll()
        let layout = UICollectionViewCompositionalLayout(section: section { $0.contentInsets.top = 9 })
        layout.configuration.interSectionSpacing = 40
        let (probe, _) = open { BoxesController(layout, heights: [[1], [1]]) }
        #expect(probe.frames == [[0, 0, 300, 50], [0, 50, 300, 50]] && LostChanges.takeAll().count == 2)

        let configuration = layout.configuration
        configuration.interSectionSpacing = 40
        layout.configuration = configuration
        #expect(probe.frames[1][1] == 90 && LostChanges.takeAll().isEmpty)
    }

    @Test func marginsNarrowTheProvidersContainerAndTheSection() {
        var width: CGFloat = 0
        let configuration = UICollectionViewCompositionalLayoutConfiguration()
        configuration.contentInsetsReference = .layoutMargins
        let layout = UICollectionViewCompositionalLayout(
            sectionProvider: { _, environment in
                width = environment.container.effectiveContentSize.width
                return section()
            }, configuration: configuration)
        let (probe, _) = open { BoxesController(layout, heights: [[1]]) }
        #expect(probe.frames == [[8, 0, 284, 50]] && width == 284)
    }

    @Test func aPagingViewRestsOnAPage() {
        let (probe, _) = open { BoxesController(rows(100), heights: [Array(repeating: 1, count: 10)]) }
        probe.collectionView.isPagingEnabled = true
        #expect(
            [190, 210, 600].map { probe.targetContentOffset(forProposed: Point(x: 0, y: $0)).y } == [
                0, 400, 600,
            ])
    }

    @Test func aDelegatesSizeIsTheEstimateThatACellIsOffered() {
        final class Sized: BoxesController, ItemSizeCallback {
            func collectionView(_: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt: IndexPath)
                -> CGSize
            {
                CGSize(width: 200, height: 70)
            }

            override func viewDidLoad() {
                collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "box")
            }
        }
        let layout = rows()
        layout.estimatedItemSize = UICollectionViewFlowLayout.automaticSize
        #expect(open { Sized(layout, heights: [[1]]) }.probe.frames == [[50, 0, 200, 70]])
    }

    @Test func theRectQueryCoversWholePages() {
        let (probe, _) = open(Scene(offset: 40)) {
            BoxesController(rows(100), heights: [Array(repeating: 1, count: 10)])
        }
        #expect(probe.core.queriedRect == CGRect(x: 0, y: 0, width: 300, height: 800))
    }
}
