import TesseraHost
import TesseraLayout
import TesseraScene
import TesseraSystem
import TestSupport
import Testing

@Suite struct ExampleTests {
    @Test(arguments: ["board", "carousel", "feed"])
    func givesTheFramesOfItsCopy(name: String) throws {
        var (real, copy) = try (example(name), example(name, variant: "copy"))
        #expect(real.swiftLayout != nil && copy.swiftLayout == nil)
        for coverage in [Coverage.all, .visible] {
            #expect(try real.list(coverage).geometry == copy.list(coverage).geometry)
        }
        var random = SeededRandom(seed: 5)
        for _ in 0..<5 {
            real.offset = .points(random.double(0...1500))
            if name != "carousel" { real.viewport.width = Double(random.int(320...590)) }
            (copy.offset, copy.viewport) = (real.offset, real.viewport)
            #expect(try real.list(.visible).geometry == copy.list(.visible).geometry)
        }
    }

    @Test func snapsOnlyWhenTheSceneSaysSo() throws {
        let (snapped, dragged) = try (
            example("carousel").list(), example("carousel", variant: "dragging").prepared()
        )
        #expect(snapped.contentOffset.x == 440)
        #expect(snapped.elements.map { $0.values["isCenter"] == true } == (0..<8).map { $0 == 2 })
        #expect(try dragged.attributeList(.outline).contentOffset.x == 500)
        #expect(try dragged.targetContentOffset(forProposed: Point(x: 600, y: 0)).x == 660)
    }

    @Test func carriesWhatTheSceneShows() throws {
        let feed = try example("feed").list()
        #expect(
            feed.elements.filter { $0.kind == .header }.map(\.text) == ["Featured", "Categories", "Stories"])
        #expect(feed.sections.map(\.id) == ["featured", "categories", "stories"])
        #expect(feed.sections.map(\.itemCount) == [5, 6, 9])
        let board = try example("board").prepared()
        #expect(try board.attributes(forItem: 7, inSection: 0)?.color == Color(hex: 0xE8590C))
        #expect(try board.attributes(forItem: 30, inSection: 0) == nil)
    }

    @Test func samplesFitTheLayout() throws {
        let feed = Scene.sample(
            for: SwiftLayout(
                sources: [projectPath("Examples/FeedViewController.swift")], function: "createLayout"))
        #expect(try feed.list().sections.count == 3)
        let board = try Scene.sample(for: #require(example("board").swiftLayout)).list()
        #expect(Set(board.elements.map(\.frame.height)).count > 3)
    }

    @Test(arguments: ["carousel", "feed"])
    func theDeviceDumpAgreesWithTheHost(name: String) throws {
        var scene = try example(name)
        scene.snap = .none
        scene.sections[0].items = 8
        let hosted = try testLayout(name, scene).list()
        scene.sections[0].items = Items([Item(values: ["dump": true])], count: 8)
        let dumped = try AttributeList(json: Array(testLayout(name, scene).report().utf8), name: "dump")
        #expect(dumped.geometry == hosted.geometry && dumped.elements.count >= 8)
        #expect(dumped.scrollDirection == hosted.scrollDirection)
        #expect(dumped.adjustedContentInset == hosted.adjustedContentInset)
    }
}
