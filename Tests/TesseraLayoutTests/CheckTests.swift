import TesseraLayout
import TestSupport
import Testing

struct CheckTests {
    private func list(_ frames: Rect..., change: (inout Attributes) -> Void = { _ in }) -> AttributeList {
        var cells = frames.enumerated().map { Attributes(section: 0, item: $0, frame: $1) }
        change(&cells[cells.count - 1])
        let size = Size(width: 300, height: 300)
        return AttributeList(viewport: size, contentSize: size, elements: cells)
    }

    private func rules(_ list: AttributeList) -> [CheckRule] { list.check().map(\.rule) }

    @Test func overlapIsMoreThanAPixelAtOneZIndexAsDrawn() {
        let (first, second) = (Rect(0, 0, 100, 100), Rect(90, 80, 100, 100))
        #expect(
            list(first, second).check().map(\.description) == [
                "overlap: section 0: item 0 and item 1 overlap by 10 × 20"
            ])
        #expect(rules(list(first, Rect(99.5, 0, 100, 100))) == [])
        #expect(rules(list(first, Rect(99.4, 0, 100, 100))) == [.overlap])
        #expect(rules(list(first, second) { $0.zIndex = 1 }) == [])
        #expect(rules(list(first, second) { $0.isHidden = true }) == [])
        #expect(rules(list(first, second) { $0.transform = Transform(scale: 0.5) }) == [])
        #expect(
            rules(list(first, second) { $0.transform = Transform(a: 0.707, b: 0.707, c: -0.707, d: 0.707) })
                == [])
    }

    @Test(arguments: 0..<100) func theSweepFindsAnOverlapWheneverComparingAllPairsDoes(seed: Int) {
        var random = SeededRandom(seed: seed)
        let frames = (0..<30).map { _ in
            Rect(random.double(0...900), random.double(0...900), random.double(1...40), random.double(1...40))
        }
        let expected = frames.indices.contains { index in
            frames[..<index].contains { other in
                other.intersection(frames[index]).map { min($0.width, $0.height) > 0.5 } ?? false
            }
        }
        let found = rules(
            AttributeList(viewport: Size(width: 9, height: 9), elements: frames.map { Attributes(frame: $0) })
        )
        #expect(found.contains(.overlap) == expected)
    }

    @Test func aCellOutsideTheContentOrItsRowIsOutOfBounds() {
        var outside = list(Rect(250, 0, 100, 100))
        #expect(outside.check().first?.message.contains("item 0 reaches 50 past the right edge") == true)
        outside.sections = [SectionAttributes(frame: Rect(0, 0, 300, 100))]
        outside.sections[0].contentLength = 350
        #expect(rules(outside) == [])
        outside.sections[0].offset = 10
        #expect(rules(outside) == [.outOfBounds])
        outside.disabledChecks = [.outOfBounds]
        #expect(rules(outside) == [])
    }

    @Test(arguments: [Rect(.nan, 0, 1, 1), Rect(0, 0, .infinity, 1), Rect(5, 5, -1, 1), Rect(0, 0, 1, 0)])
    func invalidFrames(frame: Rect) { #expect(rules(list(frame)) == [.invalidFrame]) }

    @Test func nestedCollectionsAreCheckedWithinTheirCell() {
        let nested = list(Rect(0, 0, 100, 100)) { $0.children = [Attributes(frame: Rect(0, 60, 50, 50))] }
        #expect(
            nested.check().map(\.message) == [
                "inside item 0 of section 0, section 0: item 0 reaches 10 past the bottom edge of its cell, which is 100 × 100"
            ])
    }

    @Test func aFlowItemMustFitItsLine() throws {
        let layout = FlowLayout(itemSize: .fixed(width: 340, height: 50), sectionInset: 16)
        #expect(try rules(Scene(width: 375, layout, 3).list()) == [])
        let finding = try Scene(width: 320, layout, 3).list().check().first { $0.rule == .itemTooWide }
        #expect(
            finding?.message
                == "section 0: item 0 is 340 wide, but its line has 288 free; 2 more items likewise")
    }

    @Test(arguments: [(126.6, false), (126.7, true), (126.9, true), (127, false)])
    func aColumnLostByLessThanAPoint(side: Double, isNearMiss: Bool) throws {
        let flow = FlowLayout(itemSize: .fixed(width: side, height: side), minimumInteritemSpacing: 5)
        #expect(try rules(Scene(width: 390, flow, 6).list()) == (isNearMiss ? [.nearMiss] : []))
    }

    @Test func aCompositionalGroupCanNearlyMissToo() throws {
        let group = LayoutItem.horizontal(
            height: 50, interItemSpacing: 8, subitems: [LayoutItem(width: 91.5)])
        #expect(try rules(Scene(width: 389.5, group: group, 8).list()) == [.nearMiss])
        #expect(try rules(Scene(width: 388, group: group, 8).list()) == [])
    }

    @Test(arguments: 0..<40) func soundScenesHaveNoOverlapOrStrayCell(seed: Int) throws {
        let scene = randomScene(seed, sideways: seed % 2 == 0).with {
            $0.layoutDirection = seed % 3 == 0 ? .rightToLeft : .leftToRight
        }
        #expect(try scene.list().check().filter { $0.rule != .nearMiss } == [])
    }
}
