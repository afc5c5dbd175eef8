import TesseraLayout
import Testing

struct CompositionalSectionTests {
    /// Two rows of 50 inside insets of 10: a body of 300×120.
    private func scene(
        _ views: BoundarySupplementaryItem..., change: (inout CompositionalLayout) -> Void = { _ in }
    ) -> Scene {
        var layout = CompositionalLayout(
            group: .horizontal(height: 50), contentInsets: 10, boundarySupplementaryItems: views)
        change(&layout)
        return Scene(layout, 2)
    }

    private func views(in scene: Scene) throws -> [[Double]] {
        try scene.list().elements.filter { $0.kind != .cell }.map(\.frame.numbers)
    }

    @Test func aGroupWiderThanTheViewWidensTheContentUnlessItsRowScrolls() throws {
        func width(group: Double, _ behavior: CompositionalLayout.OrthogonalScrollingBehavior) throws
            -> Double
        {
            let layout = CompositionalLayout(
                group: .horizontal(width: .absolute(group), height: 50), orthogonalScrollingBehavior: behavior
            )
            return try Scene(layout, 2).list().contentSize.width
        }
        #expect(
            try [width(group: 500, .none), width(group: 200, .none), width(group: 500, .paging)] == [
                500, 300, 300,
            ])
    }

    @Test func anEmptySectionHasSpacingButNoSizeUnlessItHasBoundaryItems() throws {
        let bare = scene { $0.decorationItems = [DecorationItem()] }.with {
            $0.sections = [$0.sections[0], Section(layout: $0.sections[0].layout), $0.sections[0]]
            $0.interSectionSpacing = 7
        }
        #expect(try bare.frames(.decoration) == [[0, 0, 300, 120], [0, 134, 300, 120]])
        #expect(try scene(.init(height: 30)).with { $0.sections[0].items = 0 }.height() == 50)
    }

    @Test(arguments: [
        (BoundarySupplementaryItem.Alignment.top, 120, 0, 150, Attributes.Kind.header),
        (.topLeading, 10, 0, 150, .header), (.topTrailing, 230, 0, 150, .header),
        (.leading, 10, 45, 120, .supplementary), (.trailing, 230, 45, 120, .supplementary),
        (.bottom, 120, 120, 150, .footer), (.bottomLeading, 10, 120, 150, .footer),
        (.bottomTrailing, 230, 120, 150, .footer),
    ])
    func eachAlignment(
        alignment: BoundarySupplementaryItem.Alignment, x: Double, y: Double, height: Double,
        kind: Attributes.Kind
    ) throws {
        let scene = scene(.init(width: 60, height: 30, alignment: alignment))
        #expect(try scene.frames(kind) == [[x, y, 60, 30]])
        #expect(try scene.height() == height)
    }

    @Test func boundaryItemsFollowTheSideInsetsUnlessToldNotTo() throws {
        #expect(try views(in: scene(.init(height: 30))) == [[10, 0, 280, 30]])
        #expect(
            try views(in: scene(.init(height: 30)) { $0.supplementariesFollowContentInsets = false }) == [
                [0, 0, 300, 30]
            ])
        #expect(try views(in: scene(.init(text: letters(30).text))) == [[10, 0, 280, 40]])
    }

    @Test func aSectionGrowsByWhatSticksOut() throws {
        #expect(try scene(.init(height: 30, absoluteOffset: Point(x: 0, y: 8))).ys() == [32, 82])
        #expect(try scene(.init(height: 30, extendsBoundary: false)).ys() == [10, 60])
        #expect(try views(in: scene(.init(height: 30), .init(height: 10))).map { $0[1] } == [0, 20])
        let side = scene(
            .init(width: 20, height: 200, alignment: .leading), .init(height: 5, alignment: .bottom))
        #expect(try side.ys() + [side.height()] == [10, 60, 205])
    }

    @Test func layoutWideItemsWrapEverySectionAndHaveNone() throws {
        let wrapped = scene().with {
            $0.boundarySupplementaryItems = [.init(height: 30), .init(height: 20, alignment: .bottom)]
        }
        #expect(try wrapped.ys() == [40, 90])
        #expect(try views(in: wrapped) == [[0, 0, 300, 30], [0, 150, 300, 20]])
        #expect(try wrapped.list().elements.last?.section == nil)
    }

    @Test func pinnedItemsAreRaisedAboveEverythingElse() throws {
        let list = try scene(.init(height: 30, pinToVisibleBounds: true)) {
            $0.group.supplementaryItems = [SupplementaryItem(zIndex: 5000)]
        }.with { $0.offset = 25 }.list()
        #expect(list.elements[0].frame.y == 25 && list.elements[0].zIndex > 5000)
    }

    @Test(arguments: [
        (LayoutAnchor(edges: [.top, .trailing]), LayoutAnchor?.none, 265.0, 15.0),
        (LayoutAnchor(edges: [.top, .bottom]), nil, 140, 30),
        (LayoutAnchor(edges: [.top, .trailing], fractionalOffset: Point(x: 0.5, y: -0.5)), nil, 275, 10),
        (
            LayoutAnchor(edges: [.leading], absoluteOffset: Point(x: 1, y: 2)),
            LayoutAnchor(edges: [.bottom, .trailing], absoluteOffset: Point(x: 3, y: 4)), -1, 31
        ),
    ])
    func anchors(container: LayoutAnchor, item: LayoutAnchor?, x: Double, y: Double) throws {
        let badge = SupplementaryItem(width: 20, height: 10, containerAnchor: container, itemAnchor: item)
        let scene = scene {
            $0.group = .horizontal(
                height: 50, subitems: [LayoutItem(contentInsets: 5, supplementaryItems: [badge])])
        }
        #expect(try scene.frames(.supplementary) == [[x, y, 20, 10], [x, y + 50, 20, 10]])
    }

    @Test func badgesTakeFractionsFromTheirHostAndCountByKind() throws {
        let item = LayoutItem(contentInsets: 5, supplementaryItems: [SupplementaryItem(elementKind: "a")])
        let scene = scene {
            $0.group = .horizontal(
                width: 100, height: 50, supplementaryItems: [SupplementaryItem(elementKind: "b", height: 4)],
                subitems: [item])
        }
        let badges = try scene.list().elements.filter { $0.kind == .supplementary }
        #expect(
            badges.map { "\($0.elementKind!)\($0.item) \($0.frame.width) \($0.zIndex)" } == [
                "a0 90.0 1", "b0 280.0 1", "a1 90.0 1", "b1 280.0 1",
            ])
    }

    @Test func aBackgroundCoversTheWholeSectionUnderItsCells() throws {
        let list = try scene(.init(height: 30)) { $0.decorationItems = [DecorationItem(contentInsets: 2)] }
            .list()
        #expect(list.elements[0].frame == Rect(2, 2, 296, 146) && list.elements[0].zIndex < 0)
    }
}

struct OrthogonalRowTests {
    /// Groups of 100 every 110 from 20, in a row of 20 + 650 + 10.
    private func scene(_ behavior: CompositionalLayout.OrthogonalScrollingBehavior, offset: ScrollOffset?)
        -> Scene
    {
        let layout = CompositionalLayout(
            group: .horizontal(width: 100, height: 50), interGroupSpacing: 10,
            contentInsets: Insets(top: 5, left: 20, bottom: 5, right: 10),
            orthogonalScrollingBehavior: behavior)
        return Scene(layout, 6).with {
            ($0.sections[0].offset, $0.sections[0].header) = (offset, HeaderFooter(height: 30))
        }
    }

    @Test(arguments: [
        (CompositionalLayout.OrthogonalScrollingBehavior.continuous, ScrollOffset?.some(-33), -33.0),
        (.continuous, .end, 380), (.groupPaging, 170, 220), (.groupPaging, 999, 380), (.groupPaging, nil, 0),
        (.continuousGroupLeadingBoundary, 160, 110), (.paging, 140, 270), (.paging, 130, 0),
        (.paging, 999, 380),
        (.groupPagingCentered, nil, -85), (.groupPagingCentered, 0, 25), (.groupPagingCentered, .end, 465),
    ])
    func whereTheRowRests(
        behavior: CompositionalLayout.OrthogonalScrollingBehavior, offset: ScrollOffset?, rest: Double
    ) throws {
        let scene = scene(behavior, offset: offset)
        #expect(try scene.frames()[1] == [130 - rest, 35, 100, 50])
        #expect(try scene.frames(.header) == [[20, 0, 270, 30]])
        #expect(
            try scene.list().sections.map { [$0.contentLength, $0.offset, $0.frame.height] } == [
                [680, rest, 90]
            ])
    }

    @Test func rightToLeftARowStartsAtTheRight() throws {
        #expect(
            try scene(.continuous, offset: 15).with { $0.layoutDirection = .rightToLeft }.xs()[..<2] == [
                195, 85,
            ])
    }

    @Test func aRowScrollsWithoutSnappingAndSaysWhereItWouldRest() throws {
        let layout = try scene(.groupPaging, offset: nil).prepared()
        #expect(try layout.scrolled(section: 0, to: 70).attributes(forItem: 0, inSection: 0)?.frame.x == -50)
        #expect(try layout.targetOffset(forProposed: 70, inSection: 0) == 110)
        #expect(throws: TesseraError.self) { try layout.scrolled(section: 1, to: 0) }
    }

    @Test func theHandlerSeesVisibleCellsAsUIKitDoes() throws {
        var scene = scene(.continuous, offset: 150)
        var layout = try #require(scene.sections[0].layout as? CompositionalLayout)
        layout.visibleItemsInvalidationHandler = { cells, offset, environment in
            for index in cells.indices {
                cells[index].values["d"] = .number(
                    cells[index].frame.center.x - offset.x - environment.containerSize.width / 2)
            }
        }
        scene.sections[0].layout = layout
        let cells = try scene.list().elements.filter { $0.kind == .cell }
        #expect(cells.map { $0.values["d"] } == [nil, -120, -10, 100, nil, nil])
        #expect(cells[1].frame.x == -20)
    }
}
