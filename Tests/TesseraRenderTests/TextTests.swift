import TesseraBase
import TestSupport
import Testing

@testable import TesseraRender

@Suite struct TextTests {
    let measurer = ContentMeasurer()
    let words = "a I of the layout Wavy, fjord-side incomprehensibilities 1,024 café (new) 日本語の文 سلام".split(
        separator: " ")

    @Test(arguments: [
        ("abcd ef", Double.infinity, Size(width: 96, height: 43)),
        ("abcd ef", 80, Size(width: 68, height: 70)),
        ("abcdefgh", 60, Size(width: 60, height: 97)),
        ("a\r\n\nb\n", .infinity, Size(width: 35, height: 97)),
    ])
    func blocksHaveFixedMetrics(text: String, width: Double, expected: Size) {
        // At 20 points a character is 11 wide, a space 6 and a line 27 tall; padding adds 24 and 16.
        let content = Content(text: text, style: Style(fontSize: 20, text: .blocks))
        #expect(measurer.size(of: content, maximumWidth: width) == expected)
    }

    @Test func blocksUseNoFont() throws {
        var list = busyList()
        #expect(try Drawing(list).usesFonts)
        list.style = Style(font: "No Such Family", text: .blocks)
        let drawing = try Drawing(list)
        #expect(!drawing.usesFonts && drawing.warnings.isEmpty && !drawing.textLines.isEmpty)
    }

    @Test(arguments: Array(0..<100) + [312, 763, 1172, 1217])
    func textThatSizedItsElementIsDrawnAsItWasMeasured(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        func phrase() -> String {
            (0..<random.int(1...14)).map { _ in random.pick(words) }.joined(separator: " ")
        }
        let kind = random.pick([Attributes.Kind.cell, .cell, .cell, .header, .footer, .supplementary])
        let style = Style(
            fontSize: random.pick([nil, 11, 17.5]), text: random.pick(TextMode.allCases),
            cell: random.pick(CellStyle.allCases))
        let content = Content(
            kind: kind, text: phrase(), subtitle: random.bool() ? phrase() : nil,
            pictureRatio: random.pick([nil, 0.7, 12]), hasThumbnail: random.bool(), style: style)
        let room = random.double(150...400)
        let size = measurer.size(of: content, maximumWidth: room)
        // A tag takes the measured width and a list's row all the room. Both must break at the same places.
        let drawn = try [size.width, room].map { width in
            let element = tile(0.3, 0.3, width, size.height, content.hasThumbnail ? red : nil) {
                ($0.kind, $0.text, $0.subtitle, $0.style) = (kind, content.text, content.subtitle, style)
            }
            return try Drawing(plainList([element], width: 500)).textLines
        }
        #expect(size.width <= room && !drawn[0].isEmpty && !drawn.joined().contains(where: \.isCut))
        #expect(drawn[0].map(\.width) == drawn[1].map(\.width))
    }

    @Test(
        arguments: TextMode.allCases,
        [Size(width: 60, height: 60), Size(width: 30, height: 14), Size(width: 150, height: 30)])
    func textStaysInsideATileThatIsTooSmall(mode: TextMode, size: Size) throws {
        for property in [\Attributes.text, \.label] {
            let element = tile(20, 20, size.width, size.height, Color(hex: 0xFF_EEEE)) {
                $0[keyPath: property] =
                    "Incomprehensibly many words, going on and on and on"
                $0.style = Style(text: mode)
            }
            let ink = try plainList([element], width: 200).bitmap().box { $0.green < 220 }
            #expect(ink.map(element.frame.contains) == true)
        }
    }

    @Test(arguments: [(40.0, 1), (16, 1), (10, 0)])
    func anIndexGivesWayInASmallTile(side: Double, lineCount: Int) throws {
        let element = tile(0, 0, side, side) { $0.style = Style(labels: true) }
        #expect(try Drawing(plainList([element])).textLines.count == lineCount)
    }

    @Test func longTextWrapsAcrossThePiecesThatPangoIsGiven() {
        let font = Font(size: 15)
        let width = TextBlock("wörd wörd wörd", font: font).width + 1
        let lines = TextBlock(String(repeating: "wörd ", count: 3000), font: font, width: width + 5).lines
        #expect(lines.count == 1000 && lines.allSatisfy { $0.glyphs.count == 12 })
    }

    @Test func missingFontsAndGlyphsAreWarnedOfOnce() throws {
        let element = tile(0, 0, 90, 40) {
            ($0.text, $0.style) = ("a\u{10FFF0}", Style(font: "No Such Family"))
        }
        let warnings = try Drawing(plainList([element, element])).warnings
        try #require(warnings.count == 2)
        #expect(warnings[0].contains("\"No Such Family\"") && warnings[1].contains("U+10FFF0"))
    }

    @Test func interIsTheSameBesideAFallbackFont() {
        let alone = TextBlock("Wavy", font: Font(size: 15)).lines[0].glyphs
        let mixed = TextBlock("Wavy \u{10FFF0}", font: Font(size: 15)).lines[0].glyphs.prefix(4)
        #expect(
            alone.map(\.origin) == mixed.map(\.origin)
                && alone.map(\.glyph.bounds) == mixed.map(\.glyph.bounds))
    }
}
