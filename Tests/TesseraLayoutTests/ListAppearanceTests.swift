import TesseraLayout
import Testing

@Suite struct ListAppearanceTests {
    private func scene(_ layout: ListLayout, header: HeaderFooter? = nil, footer: HeaderFooter? = nil)
        -> Scene
    {
        Scene(
            viewport: Size(width: 300, height: 400), layout: layout,
            sections: Array(repeating: Section(header: header, footer: footer, items: 2), count: 2))
    }

    @Test func groupedSectionsAre35Apart() throws {
        let scene = scene(ListLayout(appearance: .insetGrouped))
        #expect(try scene.frames() == [35, 87, 174, 226].map { [16, $0, 268, 52] })
        #expect(try scene.list().sections[0].style == Style(cornerRadius: 26, cell: .row))
    }

    @Test func headersAndFootersTakeThePlaceOfTheGap() throws {
        let (list, view) = (ListLayout(appearance: .grouped, headerTopPadding: 4), HeaderFooter(height: 30))
        #expect(try scene(list, header: view).frames(.header).map { $0[1] } == [4, 159.5])
        #expect(try scene(list, header: view, footer: view).frames(.header).map { $0[1] } == [4, 172])
    }

    @Test func aPlainHeaderPinsWithoutItsGap() throws {
        let scene = scene(ListLayout(appearance: .plain), header: HeaderFooter(height: 30))
        #expect(try scene.frames(.header) == [[0, 22, 300, 30], [0, 178, 300, 30]])
        #expect(try scene.with { $0.offset = 40 }.frames(.header)[0][1] == 40)
    }

    @Test func aPlainSidebarsFirstItemSpansTheView() throws {
        #expect(
            try scene(ListLayout(appearance: .sidebarPlain, firstItemIsHeader: true)).frames()
                == [[0, 22, 300, 52], [16, 82, 268, 52], [0, 164, 300, 52], [16, 224, 268, 52]])
    }

    @Test func textMakesARowTallerButNotShorter() throws {
        #expect(
            try Scene(ListLayout(appearance: .plain), [letters(1), letters(100), Item(height: 30)]).frames()
                .map { $0[3] } == [52, 80, 30])
    }

    @Test func settingsThatCannotHoldAreErrors() {
        var lone = ListLayout()
        lone.firstItemIsHeader = true
        let sideways = scene(ListLayout(appearance: .plain)).with { $0.scrollDirection = .horizontal }
        for scene in [scene(lone), sideways, scene(ListLayout(appearance: .plain, headerTopPadding: -1))] {
            #expect(throws: TesseraError.self) { try scene.list() }
        }
    }
}

@Suite struct UniformSiblingTests {
    private func uniform(_ item: LayoutItem) -> LayoutItem {
        var item = item
        item.uniformAcrossSiblings = true
        return item
    }

    @Test func eachGroupsItemsMatchItsTallest() throws {
        let item = uniform(LayoutItem(width: .fractionalWidth(0.5), height: .estimated(50)))
        let layout = CompositionalLayout(group: .horizontal(height: .estimated(50), subitems: [item]))
        #expect(
            try Scene(layout, tall(40, 120, 90, 65)).frames().map { [$0[1], $0[3]] } == [
                [0, 120], [0, 120], [120, 90], [120, 90],
            ])
    }

    @Test func matchedWidthsWrapWhenTheyNoLongerFit() throws {
        let item = uniform(LayoutItem(width: .estimated(10)))
        let layout = CompositionalLayout(group: .horizontal(height: 20, subitems: [item]))
        let items = Items([40, 120, 60].map { Item(width: $0) })
        #expect(
            try Scene(layout, items).frames() == [[0, 0, 120, 20], [120, 0, 120, 20], [0, 20, 60, 20]])
    }

    @Test func aSectionsGroupsAreSiblingsToo() throws {
        let item = uniform(LayoutItem(height: .estimated(50)))
        let row = CompositionalLayout(
            group: uniform(.horizontal(width: 100, height: .estimated(50), subitems: [item])),
            orthogonalScrollingBehavior: .continuous)
        #expect(try Scene(row, tall(40, 70)).frames() == [[0, 0, 100, 70], [100, 0, 100, 70]])
    }

    @Test func anItemWithNoEstimateIsAnError() {
        let layout = CompositionalLayout(group: .horizontal(height: 20, subitems: [uniform(LayoutItem())]))
        #expect(throws: TesseraError.self) { try Scene(layout, 1).list() }
    }
}
