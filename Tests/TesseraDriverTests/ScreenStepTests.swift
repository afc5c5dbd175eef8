import TesseraLayout
import TesseraUIKit
import TesseraWire
import Testing

@testable import TesseraDriver

@MainActor @Suite struct ScreenStepTests {
    private final class Recorder: UICollectionViewFlowLayout {
        var calls: [String] = []

        override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
            calls.append("invalidate \(context.invalidateEverything) \(context.invalidateDataSourceCounts)")
            super.invalidateLayout(with: context)
        }

        override func prepare() { calls.append("prepare") }
        override func prepare(forCollectionViewUpdates items: [UICollectionViewUpdateItem]) {
            calls.append("updates \(items.count)")
        }
        override func finalizeCollectionViewUpdates() { calls.append("finalize") }

        override func targetContentOffset(forProposedContentOffset proposed: CGPoint) -> CGPoint {
            calls.append("target")
            return proposed
        }

        override func initialLayoutAttributesForAppearingItem(at place: IndexPath)
            -> UICollectionViewLayoutAttributes?
        {
            calls.append("initial \(place.item)")
            return super.initialLayoutAttributesForAppearingItem(at: place)
        }

        override func finalLayoutAttributesForDisappearingItem(at place: IndexPath)
            -> UICollectionViewLayoutAttributes?
        {
            calls.append("final \(place.item)")
            return super.finalLayoutAttributesForDisappearingItem(at: place)
        }
    }

    @Test func anUpdateTakesTheLayoutThroughUIKitsCalls() throws {
        let layout = Recorder()
        let (probe, _) = open { BoxesController(layout, heights: [[1, 1, 1]]) }
        layout.calls = []
        let answer = try probe.perform(
            .update([.delete(count: 1, at: ItemPlace(0, in: 0)), .insert(1, at: ItemPlace(2, in: 0))]))
        #expect(
            layout.calls == [
                "invalidate false true", "prepare", "updates 2", "target", "final 0", "initial 2", "finalize",
            ])
        #expect(answer.outcome.items[ItemPlace(2, in: 0)] == ItemPlace(1, in: 0))
        #expect(answer.outcome.final.map { [$0.frame.x, $0.alpha] } == [[0, 0]])
    }

    @Test func anInsertedItemTakesItsOwnSizeOrItsNeighbours() throws {
        let (probe, _) = open {
            BoxesController(
                UICollectionViewCompositionalLayout(section: estimatedRows()), heights: [[20, 30]])
        }
        _ = try probe.perform(.update([.insert([Item(height: 70), Item()], at: ItemPlace(1, in: 0))]))
        #expect(probe.frames.map { $0[3] } == [20, 70, 20, 30])
    }

    @Test func aCallsOwnUpdateIsTheStep() throws {
        let controller = BoxesController(rows(), heights: [[1, 1]])
        func addRow(_ name: String) -> Bool {
            guard name == "addRow" else { return false }
            controller.heights[0].insert(1, at: 0)
            controller.collectionView.insertItems(at: [[0, 0]])
            return true
        }
        let (probe, _) = open(call: addRow) { controller }
        #expect(
            try probe.perform(.call("addRow")).outcome.items[ItemPlace(0, in: 0)] == ItemPlace(1, in: 0))
        #expect(probe.frames.count == 3)
        #expect(throws: TesseraError.self) { try probe.perform(.call("other")) }
    }
}
