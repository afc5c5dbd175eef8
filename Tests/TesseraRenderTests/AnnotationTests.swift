import TesseraBase
import Testing

@testable import TesseraRender

@Suite struct AnnotationTests {
    /// Labels are told apart by their glyphs' boxes.
    func shape(of line: TextLine) -> [Rect] { line.glyphs.map(\.glyph.bounds) }

    func shapes(of labels: [String]) -> [[Rect]] {
        labels.map { shape(of: TextBlock($0, font: Font(size: 9, weight: .semibold)).lines[0]) }
    }

    @Test func aDenseGridShowsEachMeasureOnce() throws {
        let tiles = (0..<400).map { tile(7 + Double($0 % 20) * 18, 9 + Double($0 / 20) * 17, 15, 12) }
        var list = plainList(tiles, width: 375, height: 400)
        list.sections = [SectionAttributes(frame: Rect(x: 0, y: 0, width: 375, height: 357))]
        list.safeArea = Insets(bottom: 34)
        let drawn = try Drawing(list, options: RenderOptions(annotate: true)).textLines.map(shape)
        let expected = shapes(of: ["15 × 12", "3", "5", "7", "9", "11", "13", "section 0", "safe area 34"])
        #expect(drawn.count == expected.count && Set(drawn) == Set(expected))
    }

    @Test func aScaledCellShowsItsUntransformedFrame() throws {
        let list = plainList(
            [tile(20, 20, 160, 160) { $0.transform = Transform(scale: 0.25) }], width: 200, height: 200)
        let bitmap = try list.bitmap(options: RenderOptions(annotate: true))
        let dashes = (20..<180).count { bitmap[x: $0, y: 179] != white }
        #expect((80...100).contains(dashes) && (0..<200).allSatisfy { bitmap[x: $0, y: 180] == white })
    }

    @Test(arguments: [(150.0, 166), (5000, 250)])
    func aFullRedlineShowsWhatLiesToTheSide(rowLength: Double, width: Int) throws {
        var list = plainList([tile(0, 0, rowLength, 50)])
        list.contentSize = Size(width: 100, height: 50)
        #expect(try list.bitmap(options: RenderOptions(full: true, annotate: true)).width == width)
    }

    @Test func aHighlightIsDrawnInContentCoordinates() throws {
        var list = plainList([])
        list.contentOffset.y = 500
        let rect = Rect(x: 10, y: 530, width: 40, height: 20)
        let bitmap = try Drawing(list, highlights: [Highlight(rect: rect)]).bitmap()
        let labelled = try Drawing(list, highlights: [Highlight(rect: rect, label: "overlap")])
        #expect(bitmap.box { $0 != white } == rect.offsetBy(dx: 0, dy: -500))
        #expect(labelled.textLines.map(shape) == shapes(of: ["overlap"]))
    }
}
