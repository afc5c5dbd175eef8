import Foundation
import TesseraBase
import Testing

@testable import TesseraRender

@Suite struct LookTests {
    /// WCAG 2's contrast ratio.
    func contrast(_ first: Color, _ second: Color) -> Double {
        let luminances = [first, second].map { color in
            zip([color.red, color.green, color.blue], [0.2126, 0.7152, 0.0722]).reduce(0.05) {
                let value = Double($1.0) / 255
                return $0 + $1.1 * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4))
            }
        }
        return max(luminances[0] / luminances[1], luminances[1] / luminances[0])
    }

    @Test(arguments: Appearance.allCases)
    func everyShadeIsDistinctAndItsInkLegible(appearance: Appearance) {
        let colors = Colors.classic(appearance)
        let paints = (0..<64).map { colors.paint(hue: $0 / 8, item: $0 % 8) }
        #expect(Set(paints.map(\.fill)).count == 64)
        #expect(paints.map { contrast($0.fill, $0.ink) }.filter { $0 < 4.5 } == [])
        let own = Color.named.values.filter { $0.alpha == 255 }.map(colors.paint(filling:))
        #expect(own.filter { contrast($0.fill, $0.ink) < 3 }.map(\.fill) == [])
    }

    @Test func aPaletteIsTakenInTurnAndASectionHasItsBackground() throws {
        var list = plainList(
            (0..<3).map { item in tile(Double(item) * 20, 0, 10, 10, nil) { $0.item = item } })
        list.sections = [SectionAttributes(frame: Rect(x: 0, y: 0, width: 100, height: 30))]
        list.sections[0].style = Style(background: green, palette: [red, blue])
        let bitmap = try list.bitmap()
        #expect([5, 25, 45].map { bitmap[x: $0, y: 5] } == [red, blue, red])
        #expect(bitmap.box { $0 == green } == list.sections[0].frame)
    }

    @Test(arguments: [true, false])
    func onlyAPinnedHeaderHidesWhatIsUnderIt(isPinned: Bool) throws {
        let header = tile(0, 0, 100, 44, nil) { ($0.kind, $0.text, $0.isPinned) = (.header, "A", isPinned) }
        let bitmap = try plainList([tile(0, 0, 100, 100), header]).bitmap()
        #expect(bitmap.box { $0 == red }?.y == (isPinned ? 44 : 0))
    }

    @Test func aNarrowHeaderReadsAlongItsLength() throws {
        let header = tile(0, 0, 40, 200, nil) { ($0.kind, $0.text) = (.header, "Recently added") }
        let ink = try #require(try plainList([header], height: 200).bitmap().box { $0 != white })
        #expect(ink.height > 100 && ink.width < 25)
    }

    @Test(arguments: [0.0, 10])
    func rowsShareCornersOnlyIfTheyAbut(spacing: Double) throws {
        var list = plainList(
            (0..<2).map { item in tile(10, Double(item) * (44 + spacing), 80, 44, nil) { $0.item = item } })
        list.style = Style(background: blue, labels: false, cell: .row)
        let bitmap = try list.bitmap()
        let rounded = [0, 43, 44 + Int(spacing), 87 + Int(spacing)].map { bitmap[x: 10, y: $0] == blue }
        #expect(rounded == [true, spacing > 0, spacing > 0, true])
    }

    @Test(arguments: [(LayoutDirection.leftToRight, 16.0), (.rightToLeft, 148)])
    func aRowsThumbnailIsAtItsLeadingEnd(direction: LayoutDirection, x: Double) throws {
        var list = plainList([tile(0, 0, 200, 52) { $0.style = Style(cell: .row) }], width: 200)
        list.layoutDirection = direction
        #expect(try list.bitmap().box { $0 == red } == Rect(x: x, y: 8, width: 36, height: 36))
    }

    @Test func aCardsPictureKeepsItsRatioAboveTheCaption() throws {
        let content = Content(
            text: "Two lines of words", subtitle: "$5", pictureRatio: 2, style: Style(cell: .card))
        let size = ContentMeasurer().size(of: content, maximumWidth: 100)
        let card = tile(0, 0, 100, size.height) {
            ($0.text, $0.subtitle, $0.style) = (content.text, "$5", content.style)
        }
        #expect(
            try plainList([card], height: 200).bitmap().box { $0 == red }
                == Rect(x: 0, y: 0, width: 100, height: 50))
    }

    @Test func aDeviceFrameSurroundsTheScreen() throws {
        let bitmap = try plainList([tile(20, 30, 10, 10)]).bitmap(options: RenderOptions(deviceFrame: true))
        #expect(bitmap.width == 124 && bitmap[x: 0, y: 0].alpha == 0 && bitmap[x: 6, y: 60].red < 20)
        #expect(bitmap.box { $0 == red } == Rect(x: 32, y: 42, width: 10, height: 10))
    }

    @Test func aSheetShowsEveryScreenAtOneScale() throws {
        var second = plainList([tile(10, 10, 20, 20, blue)], width: 200)
        second.scale = 3
        let lists = [plainList([tile(10, 10, 20, 20)]), second]
        let sheet = try Drawing(sheet: lists.map { Drawing.Panel(caption: "Screen", list: $0) })
        let bitmap = try sheet.bitmap()
        #expect(bitmap.box { $0 == red }?.offsetBy(dx: 140, dy: 0) == bitmap.box { $0 == blue })
        #expect(bitmap.box { $0 == blue }?.width == 20 && sheet.textLines.count == 2)
    }
}
