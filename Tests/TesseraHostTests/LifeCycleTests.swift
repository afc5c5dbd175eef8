import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraHost

@Suite struct LifeCycleTests {
    @Test(arguments: 0..<8)
    func aFlowIsTheScenesFlow(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let sections = (0..<3).map { _ in
            let items = (0..<4).map { _ in
                random.bool() ? Item() : Item(width: random.double(20...200), height: random.double(20...90))
            }
            return Section(
                header: HeaderFooter(text: "Title", pinned: true), footer: HeaderFooter(width: 9, height: 9),
                items: Items(items, count: random.int(1...30)))
        }
        // The adapter answers 7 for the line spacing.
        let copy = Scene(
            safeArea: Insets(top: 20, left: 5, bottom: 10), scrollDirection: random.pick(Axis.allCases),
            contentInset: Insets(top: 3, left: 2, right: 6), offset: .points(random.double(0...400)),
            layoutDirection: random.pick(LayoutDirection.allCases),
            layout: FlowLayout(
                minimumLineSpacing: 7, sectionInset: Insets(top: 1, left: 12, bottom: 3, right: 4)),
            sections: sections)
        let (real, expected) = try (testLayout("flow", copy).list(), copy.list())
        #expect(real.geometry == expected.geometry)
        #expect(real.sections == expected.sections)
    }

    @Test func aLayoutThatFlipsIsMirrored() throws {
        let scene = Scene(layoutDirection: .rightToLeft, sections: [Section(items: 1)])
        #expect(try testLayout("flipped", scene).list().frames == [[290, 0, 100, 50]])
        #expect(try testLayout("print", scene).list().frames == [[0, 0, 100, 50]])
    }

    @Test func wideContentScrollsSideways() throws {
        let scene = Scene(
            safeArea: Insets(top: 50, left: 10), offset: 230, snap: .start, sections: [Section(items: 9)])
        let list = try testLayout("sideways", scene).list(.visible)
        #expect(list.scrollDirection == .horizontal && list.contentOffset == Point(x: 190, y: 0))
        #expect(list.elements.map(\.item) == [0, 1, 2])
    }

    @Test func cellsSizeThemselves() throws {
        let nested = Item(sections: [Section(layout: ListLayout(rowHeight: 30), items: 2)])
        let scene = Scene(sections: [
            Section(items: ["twenty-five letters long.", Item(), Item(image: "a.png"), nested])
        ])
        let list = try testLayout("selfSizing", scene).list()
        #expect(list.elements.map(\.frame.height) == [60, 50, 25, 60])
        #expect(list.elements[3].children.map(\.frame.y) == [0, 30])
    }

    @Test func selfSizingEndsWithoutSettling() throws {
        #expect(try testLayout("selfSizing", value: 1).list().elements[0].frame.height == 60)
    }

    @Test func aFlowThatWidensItsCellsGivesEachALine() throws {
        let list = try testLayout("fullWidth", Scene(sections: [Section(items: ["a", "b"])])).list()
        #expect(list.frames == [[0, 0, 390, 20], [0, 27, 390, 20]])
    }

    @Test func aLostCellIsMissingFromThePicture() throws {
        #expect(try testLayout("losesLast").list(.visible).elements.map(\.item) == [0, 1])
        let tall = try example("Faults/missing-from-query")
        #expect(try tall.list(.visible).elements.isEmpty)
        #expect(try tall.list().elements.filter(\.isHidden).map(\.item) == [2])
    }

    @Test func theWholeListHasCellsThatOnlyScrollingBrings() throws {
        #expect(
            try testLayout("nearScreen", Scene(sections: [Section(items: 90)])).list().elements.map(\.item)
                == Array(0..<90))
    }

    @Test func optionalRequirementsAreOptional() throws {
        #expect(try testLayout("optional").list().frames == [[3, 5, 70, 33]])
    }

    @Test(arguments: [("iphone-16", 393.0, false), ("ipad", 820, true)])
    func customAttributesBecomeValues(device: String, width: Double, isRegular: Bool) throws {
        var values = try testLayout("traits", Scene(device: Device(device), sections: [Section(items: 1)]))
            .list()
            .elements[0].values
        // San Francisco's advances for "four" at 10 points add up to 19.64, and kerning takes a little away.
        let textWidth: Double = if case .number(let width) = values["textWidth"] { width } else { 0 }
        #expect((19.3...19.64).contains(textWidth))
        (values["layout"], values["value"], values["textWidth"]) = (nil, nil, nil)
        #expect(
            values == [
                "screenWidth": .number(width), "isRegular": .bool(isRegular), "note": "kept",
                "tint": "#ff0000",
            ])
    }

    @Test func compositionalPartsReachTheEngine() throws {
        let layout = try testLayout("compositional", Scene(sections: [Section(items: 6), Section(items: 1)]))
            .prepared()
        #expect(try layout.targetOffset(forProposed: 380, inSection: 0) == 400)
        let list = try layout.scrolled(section: 0, to: 400).attributeList(.visible)
        #expect(list.elements.map(\.elementKind) == [nil, nil, "paper", nil, "badge"])
        #expect(
            list.frames == [
                [0, 0, 200, 100], [200, 0, 200, 100], [0, 100, 390, 100], [5, 105, 100, 10],
                [192, 100, 8, 8],
            ])
        #expect(list.elements[0].item == 2 && list.elements[0].alpha == 0.4)
        #expect(errorMessage { try layout.scrolled(section: 1, to: 0) }.contains("no section 1"))
    }

    @Test func theScenesEffectsApply() throws {
        let scene = Scene(
            viewport: Size(width: 100, height: 150), effects: [ProminenceEffect()],
            sections: [Section(items: 3)])
        let cells = try testLayout("flipped", scene).list().elements
        #expect(
            cells.map(\.alpha) == [0.5, 1, 0.5] && cells.map { $0.values["isCenter"] } == [nil, true, nil])
    }

    @Test func aLayoutKeepsNoneOfTheHostsDescriptorsOpen() throws {
        let layout = try #require(testLayout("flow").swiftLayout)
        let program = try AppProgram(for: Scene.sample(for: layout)).path
        var ends: [Int32] = [-1, -1]
        try #require(pipe(&ends) == 0)
        defer { close(ends[0]) }
        let process = try AppProcess(AppProcess.Origin(program: program, screenNumber: 0, resources: []))
        close(ends[1])
        // A pipe hangs up once nobody holds its other end; the time only bounds a failure.
        var reading = pollfd(fd: ends[0], events: Int16(POLLIN), revents: 0)
        #expect(withExtendedLifetime(process) { poll(&reading, 1, 300_000) } == 1)
    }

    @Test func threadsShareALayoutAndOpenTheirOwn() throws {
        let scene = testLayout("nearScreen", Scene(sections: [Section(items: 100)]))
        let shared = try scene.prepared()
        let firsts = try parallelMap(count: 24) { index in
            let layout = index % 3 == 0 ? try scene.prepared() : shared
            return try layout.scrolled(to: Point(x: 0, y: Double(index) * 50 + 1)).attributeList(.visible)
                .elements[0].item
        }
        #expect(firsts == Array(0..<24))
    }
}
