import TesseraLayout
import TesseraUIKit
import TestSupport
import Testing

@testable import TesseraDriver

@MainActor @Suite struct CollectionViewTests {
    @Test func cellsOnScreenAreSubviewsAndAreReused() throws {
        let controller = BoxesController(rows(), heights: [Array(repeating: 1, count: 40)])
        let (probe, platform) = open { controller }
        #expect(probe.collectionView.visibleCells.map { ($0 as? BoxCell)?.item } == Array(0..<8))
        #expect(probe.collectionView.subviews.count == 8 && controller.displayed.count == 8)
        probe.scroll(to: Point(x: 0, y: 1025))
        #expect(probe.collectionView.indexPathsForVisibleItems.map(\.item) == Array(20...28))
        #expect(probe.collectionView.visibleCells.count { ($0 as? BoxCell)?.reuseCount == 1 } == 8)
        #expect(
            probe.collectionView.cellForItem(at: [0, 21])?.frame
                == CGRect(x: 0, y: 1050, width: 300, height: 50))
        #expect(
            probe.frames.count == 40 && probe.collectionView.subviews.count == 9 && platform.standIns.isEmpty)
    }

    @Test func aFlowTakesItsCellsSizes() {
        let layout = rows()
        layout.estimatedItemSize = UICollectionViewFlowLayout.automaticSize
        let (probe, _) = open { BoxesController(layout, heights: [[20, 40, 30]]) }
        #expect(probe.frames == [[0, 10, 120, 20], [180, 0, 120, 40], [0, 40, 120, 30]])
    }

    @Test func eachCellIsMadeAndMeasuredOnce() {
        (BoxCell.madeCount, BoxCell.measureCount) = (0, 0)
        let (probe, platform) = open {
            BoxesController(
                UICollectionViewCompositionalLayout(section: estimatedRows()),
                heights: [(1...60).map { CGFloat($0) }])
        }
        #expect(probe.frames.last == [0, 59 * 60 / 2, 300, 60])
        #expect(BoxCell.madeCount == 60 && BoxCell.measureCount == 60 && platform.standIns.isEmpty)
    }

    @Test func aCustomLayoutTakesPreferredAttributesOffScreenToo() {
        final class Stack: UICollectionViewLayout {
            var heights = [CGFloat](repeating: 300, count: 4)
            override var collectionViewContentSize: CGSize {
                CGSize(width: 300, height: heights.reduce(0, +))
            }

            override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]?
            {
                heights.indices.map {
                    let row = UICollectionViewLayoutAttributes(forCellWith: [0, $0])
                    row.frame = CGRect(x: 0, y: heights[..<$0].reduce(0, +), width: 300, height: heights[$0])
                    return row
                }.filter { $0.frame.intersects(rect) }
            }

            override func shouldInvalidateLayout(
                forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
                withOriginalAttributes original: UICollectionViewLayoutAttributes
            ) -> Bool {
                heights[preferred.indexPath.item] = preferred.size.height
                return preferred.size.height != original.size.height
            }
        }
        let (probe, _) = open { BoxesController(Stack(), heights: [[400, 410, 420, 430]]) }
        #expect(probe.frames.map { $0[3] } == [400, 410, 420, 430])
    }

    @Test func anAppWithNoItemsGetsSamplesInItsOwnSections() {
        let (probe, platform) = open { BoxesController(rows(), heights: [[], []]) }
        #expect(probe.core.counts.shown == [15, 15])
        #expect(Set(platform.standIns.map(\.affects)) == [.items, .look])
    }

    @Test func aSizeFromSampleContentAffectsFrames() {
        let (_, platform) = open {
            BoxesController(UICollectionViewCompositionalLayout(section: estimatedRows()), heights: [[]])
        }
        #expect(platform.standIns.contains { $0.affects == .frames && $0.message.contains("BoxCell") })
    }

    @Test func theScenesSectionsReplaceTheCountsAndSizeWhatTheAppLacks() {
        let scene = Scene(sections: [Section(items: [Item(height: 70)], count: 3)])
        let (probe, platform) = open(scene) {
            BoxesController(UICollectionViewCompositionalLayout(section: estimatedRows()), heights: [[20]])
        }
        #expect(probe.frames.map { $0[3] } == [20, 70, 70])
        #expect(platform.standIns.allSatisfy { $0.affects == .look })
    }

    @Test func aDiffableSourceNamesAsManySampleSectionsAsTheProviderTakes() {
        enum Shelf { case new, popular, hidden }
        var source: UICollectionViewDiffableDataSource<Shelf, String>?
        let (probe, _) = open {
            let controller = UICollectionViewController(
                collectionViewLayout: UICollectionViewCompositionalLayout { index, _ in
                    source?.snapshot().sectionIdentifiers[index] == .hidden ? nil : estimatedRows()
                })
            let boxes = UICollectionView.CellRegistration<BoxCell, String> { _, _, _ in }
            source = .init(collectionView: controller.collectionView) {
                $0.dequeueConfiguredReusableCell(using: boxes, for: $1, item: $2)
            }
            return controller
        }
        #expect(source?.snapshot().sectionIdentifiers == [.new, .popular])
        #expect(probe.core.counts.shown == [15, 15] && probe.collectionView.visibleCells.first is BoxCell)
    }

    @Test func scrollingToAnItemAndSelectingIt() {
        let (probe, _) = open { BoxesController(rows(), heights: [Array(repeating: 1, count: 40)]) }
        let view = probe.collectionView
        view.selectItem(at: [0, 20], animated: false, scrollPosition: .centeredVertically)
        view.layoutIfNeeded()
        #expect(view.contentOffset.y == 825 && view.cellForItem(at: [0, 20])?.isSelected == true)
        view.scrollToItem(at: [0, 39], at: .top, animated: false)
        #expect(view.contentOffset.y == 1600)
    }

    @Test(arguments: 0..<12)
    func aDiffableUpdateTakesEveryItemToItsNewPlace(seed: Int) {
        var random = SeededRandom(seed: seed)
        func snapshot() -> NSDiffableDataSourceSnapshot<Int, Int> {
            var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
            let order = [random.int(0...1), random.int(2...3), 4]
            snapshot.appendSections(random.bool() ? order : order.reversed())
            snapshot.appendItems([99])
            for _ in 0..<9 { snapshot.appendItems([random.int(0...9)], toSection: random.pick(order)) }
            return snapshot
        }
        let (old, new) = (snapshot(), snapshot())
        var source: UICollectionViewDiffableDataSource<Int, Int>?
        let (probe, platform) = open {
            let controller = BoxesController(rows(10), heights: [])
            source = .init(collectionView: controller.collectionView) { view, place, item in
                let cell = view.dequeueReusableCell(withReuseIdentifier: "box", for: place)
                (cell as? BoxCell)?.item = item
                return cell
            }
            source?.apply(old)
            return controller
        }
        var updateCount = 0
        probe.core.updateObserver = { _ in updateCount += 1 }
        source?.apply(new)
        probe.settle()
        #expect(probe.collectionView.visibleCells.map { ($0 as? BoxCell)?.item } == new.itemIdentifiers)
        #expect(updateCount == 1 && platform.standIns.isEmpty)
    }

    @Test func aSectionSnapshotShowsWhatIsExpanded() {
        var outline = NSDiffableDataSourceSectionSnapshot<String>()
        outline.append(["a", "b"])
        outline.append(["a1", "a2"], to: "a")
        outline.append(["b1"], to: "b")
        outline.expand(["a"])
        #expect(outline.visibleItems == ["a", "a1", "a2", "b"] && outline.level(of: "b1") == 1)
        outline.delete(["a"])
        #expect(outline.items == ["b", "b1"])
    }
}
