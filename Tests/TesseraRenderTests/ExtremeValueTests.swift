import TesseraBase
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraRender

@Suite struct ExtremeValueTests {
    @Test(arguments: PictureFormat.allCases)
    func aCellFarDownDrawsAsAtTheTop(format: PictureFormat) throws {
        let files = try [0, 900_000_000.0].map { top in
            let turned = tile(20, top + 20, 60, 40) {
                ($0.text, $0.transform) = ("Far", Transform(b: 0.5, c: -0.5))
            }
            // Cairo's coordinates wrap at 2²⁴, where this one would come back into sight.
            var list = plainList([turned, tile(0, top + 16_777_216, 50, 50, blue)])
            list.contentOffset.y = top
            return try list.render(format)
        }
        #expect(Set(files).count == 1)
    }

    @Test func aVastTurnedCellHasItsEdgeInTheRightPlace() throws {
        // The shear puts the right edge through the origin, along the diagonal.
        let vast = tile(-1e9, -5e8, 1e9, 1e9) { $0.transform = Transform(c: 1) }
        let bitmap = try plainList([vast]).bitmap()
        #expect((1..<99).allSatisfy { bitmap[x: $0 - 1, y: $0] == red && bitmap[x: $0 + 1, y: $0] == white })
    }

    @Test(arguments: [1e9, Double.infinity])
    func aHugeRadiusMakesACapsule(radius: Double) throws {
        let bitmaps = try [radius, 20].map { radius in
            try plainList([tile(0, 0, 90, 40) { $0.style = Style(cornerRadius: radius) }]).bitmap()
        }
        let isSame = bitmaps[0] == bitmaps[1]
        #expect(isSame && bitmaps[0][x: 3, y: 3] == white)
    }

    @Test func whatHasNoAreaDrawsNothingAndSpoilsNothing() throws {
        let transforms = [
            Transform(scale: 0), Transform(a: .nan), Transform(b: 1, c: 1), Transform(tx: .infinity),
        ]
        let faulty =
            transforms.map { transform in tile(0, 0, 50, 50) { $0.transform = transform } } + [
                tile(.nan, 0, 50, 50), tile(50, 0, -50, 50), tile(0, 0, .infinity, 50),
                tile(0, 0, 50, 50) { $0.alpha = .nan },
            ]
        let bitmap = try plainList(faulty + [tile(60, 60, 10, 10, blue)]).bitmap()
        #expect(bitmap.box { $0 != white } == Rect(x: 60, y: 60, width: 10, height: 10))
    }

    @Test(arguments: ["W", "word ", "\u{301}", "\n"])
    func anEndlessLabelStaysInItsTile(piece: String) throws {
        let text = "a" + String(repeating: piece, count: 100_000 / piece.utf8.count) + "z"
        let list = plainList([
            tile(10, 10, 80, 30) { $0.label = text }, tile(10, 50, 80, 30) { $0.text = text },
        ])
        #expect(try list.bitmap().box { $0 != white } == Rect(x: 10, y: 10, width: 80, height: 70))
    }

    @Test(arguments: [
        (30_000.0, 1.0, "500 megapixels"), (1e300, 1, "500 megapixels"), (10, 17, "limit of 16"),
        (10, 0, "above 0"), (10, .nan, "above 0"), (0, 1, "empty"),
    ])
    func aPictureOutOfBoundsIsRefused(side: Double, scale: Double, words: String) {
        let list = plainList([], width: side, height: side)
        #expect(errorMessage { try list.render(.png, options: RenderOptions(scale: scale)) }.contains(words))
    }

    @Test(arguments: 0..<80)
    func oddNumbersAnywhereLeaveTheRestOfThePictureAlone(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        func odd(_ usual: Double) -> Double {
            random.int(0...5) > 0
                ? usual : random.pick([0, -1, 1e-9, 1e-300, 0.3, 5000, 1e9, -1e9, 1e300, .infinity, .nan])
        }
        try withTemporaryDirectory { folder in
            try writeStripes(to: folder + "/photo.png", width: 9, height: 3)
            func element() -> Attributes {
                tile(odd(5), odd(5), odd(70), odd(60), nil) {
                    ($0.kind, $0.item) = (
                        random.pick(Attributes.Kind.allCases + [.cell, .cell]), random.pick([1, .min, .max])
                    )
                    ($0.section, $0.alpha, $0.isPinned) = (
                        random.pick([0, nil, .min, .max]), odd(1), random.bool()
                    )
                    $0.transform = Transform(a: odd(1), b: odd(0), c: odd(0), d: odd(1), tx: odd(0))
                    ($0.text, $0.label) = (
                        random.pick([nil, "", "Some words 🎉"]), random.pick([nil, "", "\0", "Label"])
                    )
                    $0.image = random.pick([nil, folder + "/photo.png"])
                    $0.style = Style(
                        cornerRadius: odd(8), labels: true, palette: [], fontSize: odd(15),
                        text: random.pick(TextMode.allCases), cell: random.pick(CellStyle.allCases))
                }
            }
            var parent = element()
            parent.children = [element()]
            var list = plainList([element(), element(), parent, tile(90, 90, 10, 10, blue)])
            list.sections = [SectionAttributes(frame: element().frame)]
            (list.sections[0].insets, list.safeArea) = (Insets(all: odd(4)), Insets(all: odd(0)))
            let options = RenderOptions(annotate: true, deviceFrame: true)
            _ = try Drawing(
                list, options: options, highlights: [Highlight(rect: element().frame, label: "fault")]
            )
            .encoded(as: random.pick(PictureFormat.allCases))
            #expect(try list.bitmap()[x: 95, y: 95] == blue)
        }
    }
}
