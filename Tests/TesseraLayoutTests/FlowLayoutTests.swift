import TesseraLayout
import Testing

struct FlowLayoutTests {
    private func flow(_ width: Double, gap: Double = 10, inset: Insets = 0) -> FlowLayout {
        FlowLayout(
            itemSize: .fixed(width: width, height: 40), minimumInteritemSpacing: gap, sectionInset: inset)
    }

    @Test func anExactFitStaysOnTheLine() throws {
        #expect(try Scene(flow(280 / 3), 4).ys() == [0, 0, 0, 50])
        #expect(try Scene(flow(93.4), 3).ys() == [0, 0, 50])
    }

    @Test func spareWidthGoesToTheGapsAndAUniformLastLineKeepsThem() throws {
        #expect(try Scene(flow(80, inset: 10), 5).xs() == [10, 110, 210, 10, 110])
        #expect(try Scene(flow(80), 2).xs() == [0, 110])
    }

    @Test func oneTallerItemPacksTheLastLineAndCentresTheOthers() throws {
        let scene = Scene(FlowLayout(), sized((80, 40), (80, 90)))
        #expect(try scene.frames() == [[0, 25, 80, 40], [90, 0, 80, 90]])
    }

    @Test func aLoneItemIsCentredUnlessItEndsARaggedSection() throws {
        #expect(try Scene(flow(200), 2).xs() == [50, 50])
        #expect(try Scene(FlowLayout(), sized((200, 40), (180, 40))).xs() == [50, 0])
        #expect(try Scene(FlowLayout(), sized((200, 40), (340, 40))).xs() == [50, -20])
    }

    @Test func originsAreRoundedFromUnroundedPositionsAndSizesAreNot() throws {
        let layout = FlowLayout(itemSize: .fixed(width: 200, height: 10.2), minimumLineSpacing: 0)
        let scene = Scene(layout, 2).with { $0.sections += $0.sections }
        #expect(try scene.ys() == [0, 10, 20.5, 30.5])
        #expect(try scene.frames()[3][3] == 10.2)
    }

    @Test func anEmptySectionKeepsItsHeaderInsetsAndFooter() throws {
        let scene = Scene(flow(50, inset: 7), 0).with {
            ($0.sections[0].header, $0.sections[0].footer) = (
                HeaderFooter(height: 30), HeaderFooter(height: 20)
            )
        }
        #expect(try scene.frames(.header) + scene.frames(.footer) == [[0, 0, 300, 30], [0, 44, 300, 20]])
    }

    @Test func sidewaysLinesAreColumns() throws {
        let layout = FlowLayout(itemSize: .fixed(width: 30, height: 150), minimumLineSpacing: 5)
        let scene = Scene(layout, 3).with { $0.scrollDirection = .horizontal }
        #expect(try scene.frames() == [[0, 0, 30, 150], [0, 250, 30, 150], [35, 0, 30, 150]])
    }

    @Test func selfSizingNeedsOnlyEqualWidthsAndStartsAnOversizedItemAtZero() throws {
        let layout = FlowLayout(itemSize: .automatic)
        #expect(try Scene(layout, sized((80, 40), (80, 90))).xs() == [0, 110])
        #expect(try Scene(layout, sized((500, 40), (80, 40))).xs() == [0, 0])
    }

    @Test func automaticItemsWrapTheirText() throws {
        let items: Items = [letters(4), letters(45)]
        #expect(
            try Scene(FlowLayout(itemSize: .automatic, alignment: .leading), items).frames() == [
                [0, 0, 40, 20], [0, 30, 300, 40],
            ])
        #expect(
            try Scene(FlowLayout(itemSize: .automatic, maximumItemWidth: 100), items).frames()[1] == [
                50, 0, 100, 100,
            ])
    }

    @Test(arguments: [(FlowLayout.Alignment.leading, 0), (.center, 20), (.trailing, 40)])
    func otherAlignmentsKeepTheMinimumGap(alignment: FlowLayout.Alignment, start: Double) throws {
        var layout = flow(80)
        layout.alignment = alignment
        #expect(try Scene(layout, 4).xs() == [start, start + 90, start + 180, start * 5.5])
    }
}
