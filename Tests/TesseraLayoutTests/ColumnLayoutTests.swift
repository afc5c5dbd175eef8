import TesseraLayout
import TestSupport
import Testing

struct ColumnLayoutTests {
    @Test func aRowTakesTheFirstHeightThatExists() throws {
        let items: Items = [
            Item(height: 70, ratio: 1), Item(ratio: 3), Item(width: 600, height: 100), Item(image: "a.png"),
            letters(70),
            Item(),
        ]
        #expect(try Scene(ListLayout(), items).frames().map { $0[3] } == [70, 100, 50, 150, 60, 44])
        #expect(
            try Scene(ListLayout(minimumHeight: 80), items).frames().map { $0[3] } == [
                80, 100, 80, 150, 80, 80,
            ])
    }

    @Test func spacingLiesOnlyBetweenItems() throws {
        let scene = Scene(
            ListLayout(rowHeight: 10, spacing: 5, sectionInset: Insets(top: 1, left: 2, bottom: 3, right: 4)),
            2)
        #expect(try scene.frames() == [[2, 1, 294, 10], [2, 16, 294, 10]])
        #expect(try scene.height() == 29)
    }

    @Test func gridColumnsShareTheWidthUnrounded() throws {
        let scene = Scene(width: 320, GridLayout(columns: 3, ratio: 2, rowSpacing: 10), 4)
        #expect(
            try scene.frames()[2...] == [[213.3333, 0, 106.6667, 53.3333], [0, 63.3333, 106.6667, 53.3333]])
    }

    @Test(arguments: [(99, 1), (209, 1), (210, 2), (320, 3)])
    func asManyColumnsAsFitWithTheirSpacing(width: Double, columns: Int) throws {
        let scene = Scene(width: width, GridLayout(columns: .minimumWidth(100), spacing: 10), 9)
        #expect(try scene.ys().count { $0 == 0 } == columns)
    }

    @Test(arguments: [(200, 2), (375, 2), (376, 3), (900, 4)])
    func breakpointsGoByTheContainer(width: Double, columns: Int) throws {
        let counted = GridLayout(columns: [300: 2, 376: 3, 768: 4], sectionInset: 20)
        let picked = AdaptiveLayout(byWidth: [
            0: GridLayout(), 376: GridLayout(columns: 3), 768: GridLayout(columns: 4),
        ])
        #expect(try Scene(width: width, counted, 9).ys().count { $0 == 20 } == columns)
        #expect(try Scene(width: width, picked, 9).ys().count { $0 == 0 } == columns)
    }

    @Test func aWaterfallTakesTheShortestColumnOrEachInTurn() throws {
        let items = tall(100, 40, 60, 10, 10)
        #expect(try Scene(WaterfallLayout(), items).xs() == [0, 150, 150, 0, 150])
        #expect(try Scene(WaterfallLayout(placement: .roundRobin), items).ys() == [0, 0, 100, 40, 160])
        #expect(try Scene(WaterfallLayout(), tall(300, 100)).height() == 300)
        #expect(try Scene(WaterfallLayout(), 1).frames() == [[0, 0, 150, 150]])
    }

    @Test(arguments: 0..<20) func aWaterfallMatchesAPlainScan(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let columns = random.int(1...12)
        let heights = (0..<80).map { _ in Double(random.int(1...5) * 10) }
        var ends = [Double](repeating: 0, count: columns)
        let expected = heights.map { height -> [Double] in
            let column = ends.firstIndex(of: ends.min()!)!
            ends[column] += height
            return [Double(column) * 10, ends[column] - height, 10, height]
        }
        let items = Items(heights.map { Item(height: $0) })
        #expect(
            try Scene(width: Double(columns) * 10, WaterfallLayout(columns: .count(columns)), items).frames()
                == expected)
    }

    @Test(arguments: 0..<30) func aMosaicMatchesAScanOfEveryCell(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let columns = random.int(1...7)
        let spans = (0..<50).map { _ in Span(columns: random.int(1...4), rows: random.int(1...4)) }
        var taken: Set<[Int]> = []
        let expected = spans.map { span -> [Double] in
            let width = min(span.columns, columns)
            func cells(at place: Int) -> [[Int]] {
                (0..<width * span.rows).map { [place % columns + $0 % width, place / columns + $0 / width] }
            }
            let place = (0...).first {
                $0 % columns + width <= columns && taken.isDisjoint(with: cells(at: $0))
            }!
            taken.formUnion(cells(at: place))
            return [place % columns, place / columns, width, span.rows].map { Double($0 * 10) }
        }
        let layout = MosaicLayout(columns: .count(columns), pattern: spans)
        #expect(try Scene(width: Double(columns) * 10, layout, 50).frames() == expected)
    }

    @Test func anItemsSpanBeatsThePatternAndCoversTheGaps() throws {
        let layout = MosaicLayout(pattern: [Span(columns: 3)], spacing: 15)
        let scene = Scene(layout, [Item(span: Span(columns: 2, rows: 2)), Item()])
        #expect(try scene.frames() == [[0, 0, 195, 195], [0, 210, 300, 90]])
    }

    @Test func sidewaysAWidthDoesWhatAHeightDidAndRatiosStayLiteral() throws {
        let layout = ListLayout(sectionInset: Insets(top: 20, left: 5, bottom: 80))
        let scene = Scene(layout, [Item(width: 70), Item(ratio: 0.5), letters(4)]).with {
            $0.scrollDirection = .horizontal
        }
        #expect(try scene.frames() == [[5, 20, 70, 300], [75, 20, 150, 300], [225, 20, 40, 300]])
    }
}
