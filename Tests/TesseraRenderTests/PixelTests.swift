import TesseraBase
import TesseraImage
import TesseraRender
import TesseraSystem
import TestSupport
import Testing

@Suite struct PixelTests {
    @Test(arguments: [1.0, 2, 3, 0.5])
    func aTileCoversItsFrameTimesTheScale(scale: Double) throws {
        let bitmap = try plainList([tile(10, 20, 30, 40)]).bitmap(options: RenderOptions(scale: scale))
        let expected = Rect(x: 10 * scale, y: 20 * scale, width: 30 * scale, height: 40 * scale)
        #expect(bitmap.size == PixelSize(width: Int(100 * scale), height: Int(100 * scale)))
        #expect([bitmap.box { $0 == red }, bitmap.box { $0 != white }] == [expected, expected])
    }

    @Test func aTileHasExactlyItsColor() throws {
        let colors = (UInt8.min ... .max).map { Color(red: $0, green: ~$0, blue: $0 &* 7) }
        let tiles = colors.enumerated().map { tile(Double($0), 0, 1, 1, $1) }
        let bitmap = try plainList(tiles, width: 256, height: 1).bitmap()
        #expect((0..<256).map { bitmap[x: $0, y: 0] } == colors)
    }

    @Test(arguments: [0.25, 0.5, 0.75])
    func alphaBlendsWithThePage(alpha: Double) throws {
        let bitmap = try plainList([tile(0, 0, 50, 50) { $0.alpha = alpha }]).bitmap()
        let rest = UInt8((255 * (1 - alpha)).rounded())
        #expect(bitmap[x: 9, y: 9].distance(to: Color(red: 255, green: rest, blue: rest)) <= 1)
    }

    @Test func alphaFadesACellAndItsChildrenAsOne() throws {
        let parent = tile(0, 0, 50, 50) { ($0.alpha, $0.children) = (0.5, [tile(0, 0, 20, 20, blue)]) }
        #expect(try plainList([parent]).bitmap()[x: 9, y: 9].distance(to: Color(hex: 0x80_80FF)) <= 1)
    }

    @Test(arguments: [
        (Transform(scale: 0.5), Rect(x: 40, y: 45, width: 20, height: 10)),
        (Transform(a: 0, b: 1, c: -1, d: 0), Rect(x: 40, y: 30, width: 20, height: 40)),
        (Transform(tx: 5, ty: -7), Rect(x: 35, y: 33, width: 40, height: 20)),
        (Transform(a: -2, d: 2, tx: 5), Rect(x: 15, y: 30, width: 80, height: 40)),
    ])
    func aTransformIsAboutTheCenter(transform: Transform, expected: Rect) throws {
        let bitmap = try plainList([tile(30, 40, 40, 20) { $0.transform = transform }]).bitmap()
        #expect(bitmap.box { $0 != white } == expected)
    }

    @Test func zIndexOrdersThenTheListDoes() throws {
        let bitmap = try plainList([
            tile(0, 0, 10, 10, red) { $0.zIndex = 1 }, tile(0, 0, 30, 10, green), tile(0, 0, 20, 10, blue),
            tile(0, 0, 40, 10) { ($0.zIndex, $0.isHidden) = (9, true) },
        ]).bitmap()
        #expect([5, 15, 25, 35].map { bitmap[x: $0, y: 5] } == [red, blue, green, white])
    }

    @Test func childrenAreClippedAndTransformedWithTheirCell() throws {
        let parent = tile(20, 20, 40, 40) {
            ($0.transform, $0.children) = (Transform(scale: 0.5), [tile(20, 20, 90, 90, blue)])
        }
        let bitmap = try plainList([parent]).bitmap()
        #expect(bitmap.box { $0 == blue } == Rect(x: 40, y: 40, width: 10, height: 10))
    }

    @Test(arguments: 0..<12)
    func abuttingTilesShowNoSeamOrNotch(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let (count, scale) = (random.int(3...11), random.pick([1, 1.5, 2, 3]))
        let side = 40 / Double(count)
        let tiles = (0..<count * (count + 1)).map {
            tile(Double($0 % count) * side, Double($0 / count) * side, side, side)
        }
        var list = plainList(tiles, width: 40, height: 40)
        list.style.cornerRadius = nil
        list.contentOffset.y = random.double(0...side)
        #expect(try list.bitmap(options: RenderOptions(scale: scale)).box { $0 != red } == nil)
    }

    @Test func fullShowsTheContentAndItsInsets() throws {
        var list = plainList([tile(0, 280, 100, 20)])
        (list.contentInset, list.contentOffset) = (Insets(top: 10, bottom: 5), Point(x: 0, y: 250))
        let full = try list.bitmap(options: RenderOptions(full: true))
        #expect(try list.bitmap().box { $0 == red } == Rect(x: 0, y: 30, width: 100, height: 20))
        #expect(full.height == 315 && full.box { $0 == red } == Rect(x: 0, y: 290, width: 100, height: 20))
    }

    @Test func aTransparentPictureHasStraightAlpha() throws {
        let list = plainList([tile(0, 0, 10, 10) { $0.alpha = 0.4 }])
        let file = try list.render(.png, options: RenderOptions(transparent: true))
        let bitmap = try PNGFile(bytes: file, path: "").bitmap()
        #expect(bitmap[x: 5, y: 5] == Color(hex: 0xFF_0000, alpha: 102) && bitmap[x: 50, y: 50].alpha == 0)
    }

    @Test(arguments: Axis.allCases)
    func aPictureMayBeLongerThanACairoSurface(axis: Axis) throws {
        let frames = [
            Rect(x: 0, y: 100, width: 20, height: 33_000), Rect(x: 0, y: 39_990, width: 20, height: 5),
        ]
        let tiles = frames.map { frame in
            tile(0, 0, 0, 0) { $0.frame = axis == .vertical ? frame : frame.transposed }
        }
        let list =
            axis == .vertical
            ? plainList(tiles, width: 20, height: 40_000) : plainList(tiles, width: 40_000, height: 20)
        let bitmap = try PNGFile(bytes: list.render(.png), path: "").bitmap()
        let filled = (0..<40_000).filter {
            (axis == .vertical ? bitmap[x: 9, y: $0] : bitmap[x: $0, y: 9]) == red
        }
        let isRight = filled == Array(100..<33_100) + Array(39_990..<39_995)
        #expect(isRight)
    }

    @Test func bandsCutNoTextOrCorner() throws {
        // At this width a band is 16 rows, so the same tile lies across several; alone it lies in one.
        let element = tile(10, 10, 120, 80) {
            ($0.text, $0.style) = ("Quick brown fox jumps", Style(cornerRadius: 30))
        }
        let banded = try plainList([element], width: 4096).bitmap()
        let whole = try plainList([element], width: 140).bitmap()
        #expect(
            (0..<14_000).allSatisfy { banded[x: $0 % 140, y: $0 / 140] == whole[x: $0 % 140, y: $0 / 140] })
    }

    @Test func aPhotoFillsItsTileAndIsReadAgainOnceChanged() throws {
        try withTemporaryDirectory { folder in
            let path = folder + "/photo.png"
            try writeStripes(to: path)
            let list = plainList(
                [(0, 20, 20), (30, 60, 20)].map { y, width, height in
                    tile(0, y, width, height, nil) { $0.image = path }
                })
            let bitmap = try list.bitmap()
            #expect(bitmap.box { $0 == green }?.origin == .zero && bitmap[x: 19, y: 19] == green)
            #expect([0, 30, 59, 60].map { bitmap[x: $0, y: 40] } == [red, green, blue, white])
            try Files.write(PNGEncoder.encode(Bitmap(width: 2, height: 2, filledWith: blue)), to: path)
            #expect(try list.bitmap()[x: 5, y: 5] == blue)
        }
    }

    @Test func aMissingPhotoIsNamed() {
        let list = plainList([tile(0, 0, 9, 9) { $0.image = "no/such.png" }])
        #expect(errorMessage { try list.bitmap() }.contains("no/such.png"))
    }
}
