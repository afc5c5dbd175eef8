import TesseraLayout
import TesseraScene
import TestSupport
import Testing

/// Each expected value is built with the Swift API, and gives every key a value of its own.
struct DecodingTests {
    @Test func sceneKeys() throws {
        let text = """
            viewport: [300, 500]
            scale: 3
            safeArea: {top: 1, leading: 2, bottom: 3, right: 4}
            scrollDirection: horizontal
            contentInset: [5, 6, 7, 8]
            offset: end
            snap: center
            interSectionSpacing: 9
            layoutDirection: rtl
            appearance: dark
            style: {theme: classic, background: "#102030", cornerRadius: 10, labels: false, palette: [red, "#00f"],
                    font: Inter, fontSize: 11, text: blocks, cell: card}
            effects: [{type: prominence, minimumScale: 0.1, minimumAlpha: 0.2, range: 12}, {type: carousel, minimumScale: 0.3}]
            checks: {overlap: false, nearMiss: true}
            sections:
              - id: a
                header: Top
                footer: {text: End, width: 13, height: 14, pinned: true, contentInsets: 15}
                offset: -16
                safeArea: false
                style: {cell: row}
                effects: []
                count: 17
                items:
                  - Plain
                  - {size: [18, 19], span: [2, 3], text: t, subtitle: s, label: 007, color: lime}
                  - {ratio: "3:2", values: {a: [1, "2", true, null, 007]}, sections: [{items: 4}]}
            """
        var expected = Scene(
            viewport: Size(width: 300, height: 500), scale: 3,
            safeArea: Insets(top: 1, left: 2, bottom: 3, right: 4),
            scrollDirection: .horizontal, contentInset: Insets(top: 5, left: 6, bottom: 7, right: 8),
            offset: .end,
            snap: .center, interSectionSpacing: 9, layoutDirection: .rightToLeft, appearance: .dark)
        expected.style = Style(
            theme: .classic, background: Color(hex: 0x10_2030), cornerRadius: 10, labels: false,
            palette: [Color(hex: 0xFF_0000), Color(hex: 0xFF)], font: "Inter", fontSize: 11, text: .blocks,
            cell: .card)
        expected.effects = [
            ProminenceEffect(minimumScale: 0.1, minimumAlpha: 0.2, range: 12),
            CarouselEffect(minimumScale: 0.3),
        ]
        expected.disabledChecks = [.overlap]
        let items: Items = [
            "Plain",
            Item(
                width: 18, height: 19, span: Span(columns: 2, rows: 3), text: "t", subtitle: "s",
                label: "007", color: Color(hex: 0xFF00)),
            Item(ratio: 1.5, values: ["a": [1, "2", true, .null, "007"]], sections: [Section(items: 4)]),
        ]
        let footer = HeaderFooter(text: "End", width: 13, height: 14, pinned: true, contentInsets: 15)
        expected.sections = [
            Section(
                id: "a", header: "Top", footer: footer, effects: [], offset: -16, safeArea: false,
                style: Style(cell: .row), items: items, count: 17)
        ]
        let decoded = try scene(text)
        #expect(contents(of: decoded) == contents(of: expected))
        #expect(decoded.sections[0].position?.description == "s.yaml:16:5")
    }

    static let layouts: [(String, any SectionLayout)] = [
        ("grid", GridLayout()),
        (
            "{type: list, rowHeight: 1, minimumHeight: 2, rowSpacing: 3, sectionInset: 4}",
            ListLayout(rowHeight: 1, minimumHeight: 2, spacing: 3, sectionInset: 4)
        ),
        (
            "{type: grid, columns: {0: 2, 768: 4}, rowHeight: 5, spacing: 6, rowSpacing: 7, sectionInset: 8}",
            GridLayout(
                columns: [0: 2, 768: 4], rowHeight: 5, columnSpacing: 6, rowSpacing: 7, sectionInset: 8)
        ),
        ("{type: grid, ratio: 2}", GridLayout(ratio: 2)),
        (
            "{type: waterfall, columns: {minimumWidth: 160}, placement: roundRobin, columnSpacing: 2, sectionInset: 3}",
            WaterfallLayout(
                columns: .minimumWidth(160), placement: .roundRobin, columnSpacing: 2, sectionInset: 3)
        ),
        (
            "{type: mosaic, columns: 4, ratio: 2, pattern: [[2, 1], 1x3], spacing: 5, sectionInset: 6}",
            MosaicLayout(
                columns: 4, ratio: 2, pattern: [Span(columns: 2), Span(rows: 3)], spacing: 5, sectionInset: 6)
        ),
        (
            "{type: flow, itemSize: automatic, minimumLineSpacing: 1, minimumInteritemSpacing: 2, sectionInset: 3, alignment: center, maximumItemWidth: 4}",
            FlowLayout(
                itemSize: .automatic, minimumLineSpacing: 1, minimumInteritemSpacing: 2, sectionInset: 3,
                alignment: .center, maximumItemWidth: 4)
        ),
        ("{type: flow, itemSize: {height: 1, width: 2}}", FlowLayout(itemSize: .fixed(width: 2, height: 1))),
    ]

    @Test(arguments: layouts) func layoutKeys(text: String, expected: any SectionLayout) throws {
        #expect(try contents(of: scene("layout: " + text).layout) == contents(of: expected))
    }

    @Test func compositionalKeys() throws {
        let text = """
            layout:
              type: compositional
              interGroupSpacing: 1
              contentInsets: 2
              orthogonalScrollingBehavior: groupPaging
              supplementariesFollowContentInsets: false
              decorationItems: [{elementKind: back, contentInsets: 3, zIndex: -4, color: blue}]
              boundarySupplementaryItems:
                - {elementKind: head, width: 5, height: {estimated: 6}, alignment: topTrailing, absoluteOffset: [7, 8],
                   extendsBoundary: false, pinToVisibleBounds: true, contentInsets: 9, zIndex: 10, text: H, color: blue}
              group:
                width: 80%
                height: {fractionalWidth: 0.5}
                interItemSpacing: {flexible: 11}
                subitems:
                  - {axis: vertical, count: 2, height: 25%}
                  - contentInsets: 12
                    edgeSpacing: {top: 13, leading: {flexible: 14}, bottom: 15, trailing: 16}
                    supplementaryItems:
                      - {elementKind: badge, width: 17, height: 18, zIndex: 19, text: B, color: blue, contentInsets: 20,
                         containerAnchor: {edges: [top, trailing], fractionalOffset: [0.5, -50%]},
                         itemAnchor: {edges: bottom, absoluteOffset: {y: 21}}}
            """
        let blue = Color(hex: 0xFF)
        let badge = SupplementaryItem(
            elementKind: "badge", width: 17, height: 18,
            containerAnchor: LayoutAnchor(
                edges: [.top, .trailing], fractionalOffset: Point(x: 0.5, y: -0.5)),
            itemAnchor: LayoutAnchor(edges: [.bottom], absoluteOffset: Point(x: 0, y: 21)), contentInsets: 20,
            zIndex: 19, text: "B", color: blue)
        let item = LayoutItem(
            contentInsets: 12,
            edgeSpacing: EdgeSpacing(leading: .flexible(14), top: 13, trailing: 16, bottom: 15),
            supplementaryItems: [badge])
        let header = BoundarySupplementaryItem(
            elementKind: "head", width: 5, height: .estimated(6), alignment: .topTrailing,
            absoluteOffset: Point(x: 7, y: 8),
            extendsBoundary: false, pinToVisibleBounds: true, contentInsets: 9, zIndex: 10, text: "H",
            color: blue)
        let expected = CompositionalLayout(
            group: .horizontal(
                width: .fractionalWidth(0.8), height: .fractionalWidth(0.5), interItemSpacing: .flexible(11),
                subitems: [.vertical(height: .fractionalHeight(0.25), count: 2), item]),
            interGroupSpacing: 1, contentInsets: 2, orthogonalScrollingBehavior: .groupPaging,
            boundarySupplementaryItems: [header],
            supplementariesFollowContentInsets: false,
            decorationItems: [DecorationItem(elementKind: "back", contentInsets: 3, zIndex: -4, color: blue)])
        #expect(try contents(of: scene(text).layout) == contents(of: expected))
    }

    @Test func customGroup() throws {
        let layout = try scene("layout: {type: compositional, group: {frames: [[-1, 2, 3, 4]]}}").layout
        guard case .custom(let frames) = (layout as? CompositionalLayout)?.group.contents else {
            throw TesseraError("not custom")
        }
        #expect(frames(.zero).map(\.frame) == [Rect(x: -1, y: 2, width: 3, height: 4)])
    }

    @Test func deviceOnItsSideWithItsOwnScale() throws {
        let decoded = try scene("{device: iPhone 16 Pro, scale: 1, landscape: true}")
        #expect(decoded.viewport == Size(width: 874, height: 402) && decoded.scale == 1)
        #expect(decoded.safeArea == Insets(left: 62, bottom: 20, right: 62))
    }

    @Test func swiftLayout() throws {
        try withFiles(["A.swift": "", "More/B.swift": ""]) { folder in
            let decoded = try scene(
                "layout: {type: swift, sources: [A.swift, More], class: A, timeout: 5}", in: folder)
            #expect(
                decoded.swiftLayout
                    == SwiftLayout(
                        sources: [folder + "/A.swift", folder + "/More"], className: "A", timeout: 5))
        }
    }
}
