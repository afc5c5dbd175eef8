import TesseraLayout
import TestSupport
import Testing

struct ScrollingTests {
    private let rows = Scene(ListLayout(rowHeight: 100), 10)

    @Test func theSafeAreaAddsToTheInsetAlongAndInsetsAllButFlowsAcross() throws {
        let scene = rows.with {
            $0.safeArea = Insets(top: 40, left: 30, bottom: 20, right: 10)
            $0.contentInset = Insets(top: 5, left: 2)
            $0.sections = [Section(items: 1), Section(layout: FlowLayout(), items: 1)]
            $0.sections += [
                Section(safeArea: false, items: 1), Section(layout: FlowLayout(), safeArea: true, items: 1),
            ]
        }
        #expect(try scene.list().contentOffset == Point(x: -2, y: -45))
        #expect(try scene.frames().map { [$0[0], $0[2]] } == [[30, 258], [0, 50], [0, 298], [30, 50]])
        #expect(try scene.with { $0.layoutDirection = .rightToLeft }.frames()[0] == [30, 0, 258, 44])
    }

    @Test func offsetsCountFromRestAndAreNotClamped() throws {
        let inset = rows.with { $0.contentInset = 10 }
        #expect(try inset.with { $0.offset = -70 }.list().contentOffset.y == -80)
        #expect(try inset.with { $0.offset = .end }.list().contentOffset.y == 610)
        let fromRight = inset.with {
            ($0.scrollDirection, $0.layoutDirection, $0.offset) = (.horizontal, .rightToLeft, 30)
        }
        #expect(try fromRight.list().contentOffset.x == 680)
    }

    @Test(arguments: [
        (Snap.center, 230, 250), (.center, -90, 0), (.center, 9000, 600), (.start, 140, 100),
        (.start, 160, 200),
    ])
    func snapping(snap: Snap, proposed: Double, rest: Double) throws {
        let scene = rows.with { ($0.snap, $0.offset) = (snap, .points(proposed)) }
        #expect(try scene.list().contentOffset.y == rest)
        let mirrored = scene.with {
            ($0.viewport, $0.scrollDirection, $0.layoutDirection) = (
                Size(width: 400, height: 300), .horizontal, .rightToLeft
            )
        }
        #expect(try mirrored.list().contentOffset.x == 600 - rest)
    }

    @Test(arguments: [(0, 0, 350), (200, 200, 550), (1010, 1000, 1030), (-900, 0, 30)])
    func pinnedViewsHoldWithinTheirSection(offset: Double, header: Double, footer: Double) throws {
        let scene = rows.with {
            ($0.contentInset, $0.offset) = (Insets(top: 20, bottom: 10), .points(offset))
            $0.sections[0].header = HeaderFooter(height: 30, pinned: true)
            $0.sections[0].footer = HeaderFooter(height: 20, pinned: true)
        }
        #expect(try [scene.frames(.header)[0][1], scene.frames(.footer)[0][1]] == [header, footer])
    }

    @Test func aHeaderFitsItsTextAndIs44AtLeast() throws {
        let heights = try [5, 70].map { count in
            try rows.with { $0.sections[0].header = HeaderFooter(text: letters(count).text) }.frames(.header)[
                0][3]
        }
        #expect(heights == [44, 60])
    }

    @Test func prominenceFallsInAStraightLine() throws {
        let cells = try rows.with { ($0.effects, $0.offset) = ([ProminenceEffect(minimumAlpha: 0.2)], 25) }
            .list().elements
        #expect(cells[..<4].map(\.transform.a) == [0.5, 0.625, 0.875, 0.5])
        #expect(cells[..<4].map { ($0.alpha * 100).rounded() } == [20, 40, 80, 20])
        #expect(cells.filter { $0.values["isCenter"] == true }.map(\.item) == [2])
    }

    @Test func aCarouselShrinksByTheViewportsLength() throws {
        let cells = try rows.with { $0.effects = [CarouselEffect(minimumScale: 0.5)] }.list().elements
        #expect(cells[..<5].map(\.transform.d) == [0.625, 0.875, 0.875, 0.625, 0.5])
    }

    @Test func scrollingRerunsEffectsButNotTheLayout() throws {
        final class Counting: SectionLayout, @unchecked Sendable {
            var calls = 0
            func arrange(in context: LayoutContext) throws -> Arrangement {
                calls += 1
                return try ListLayout(rowHeight: 100).arrange(in: context)
            }
        }
        let layout = Counting()
        let prepared = try Scene(layout, 10).with { $0.effects = [ProminenceEffect()] }.prepared()
        let cell = try prepared.scrolled(to: Point(x: 0, y: 550)).attributes(forItem: 7, inSection: 0)
        #expect(cell?.alpha == 1 && layout.calls == 1)
        #expect(try prepared.attributes(forItem: 10, inSection: 0) == nil)
    }

    @Test func aUsersEffectCanBringDistantCellsIntoViewAndIsMirrored() throws {
        struct Stack: Effect {
            func apply(to cell: inout Attributes, in context: EffectContext) {
                cell.transform = Transform(b: 0.25, tx: 7, ty: -context.distance)
            }
        }
        let scene = Scene(ListLayout(), Items([Item(values: ["id": 1])], count: 500)).with {
            ($0.effects, $0.layoutDirection) = ([Stack()], .rightToLeft)
        }
        let visible = try scene.prepared().attributeList(.visible).elements
        #expect(visible.count == 500 && visible[499].values == ["id": 1])
        #expect([visible[0].transform.b, visible[0].transform.tx] == [-0.25, -7])
    }

    @Test func aNestedCollectionSizesItsCellAndIsRelativeToIt() throws {
        let inner = Section(
            layout: GridLayout(rowHeight: 30, sectionInset: 5), style: Style(cornerRadius: 3), items: 3)
        let cell = try Scene(ListLayout(sectionInset: 45), [Item(sections: [inner])]).list().elements[0]
        #expect(cell.frame == Rect(45, 45, 210, 70))
        #expect(
            cell.children.map(\.frame.numbers) == [[5, 5, 100, 30], [105, 5, 100, 30], [5, 35, 100, 30]])
        #expect(cell.children[0].style == Style(cornerRadius: 3))
    }

    @Test func turningADeviceTakesItsLandscapeSafeArea() throws {
        let scene = Scene(device: try Device("iPhone 16 Pro")).with { $0.turnToLandscape() }
        #expect(scene.viewport == Size(width: 874, height: 402) && scene.scale == 3)
        #expect(scene.safeArea == Insets(left: 62, bottom: 20, right: 62))
        #expect(errorMessage { try Device("iphone-16-por") }.contains("did you mean 'iphone-16-pro'?"))
    }

    @Test(arguments: [
        (Scene(GridLayout(columns: 0), 1), "columns is 0"), (Scene(GridLayout(ratio: 0), 1), "ratio is 0"),
        (Scene(ListLayout(), tall(.nan)), "height of item 0 is nan"),
        (Scene(ListLayout(), tall(-1)), "0 or more"),
        (Scene(GridLayout(columns: 3, spacing: 150), 1), "leave no room"), (Scene(scale: 17), "limit of 16"),
        (Scene(viewport: .zero), "viewport"), (Scene(contentInset: 200), "contentInset leaves no room"),
        (Scene(ListLayout(), Items(count: .max)), "2,000,000"),
        (Scene(ListLayout(), Items(count: -1)), "count is -1"),
        (Scene(ListLayout(), Items([Item(sections: [Section(items: 2000)])], count: 2000)), "2,000,000"),
        (Scene(MosaicLayout(pattern: [Span(rows: 0)]), 1), "span"),
        (Scene(offset: .points(.infinity)), "offset"),
    ])
    func badScenesBuiltInSwiftAreErrors(scene: Scene, cause: String) {
        #expect(errorMessage { try scene.list() }.contains(cause))
    }
}
