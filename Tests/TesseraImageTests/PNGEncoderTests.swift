import TesseraBase
import TestSupport
import Testing

@testable import TesseraImage

@Suite struct PNGEncoderTests {
    /// Runs, repeated rows, repeated patches and noise, in sizes from one pixel to several bands.
    @Test(arguments: 0..<40)
    func aFileReadsBackAsItsBitmap(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let (width, height) = random.pick([
            (1, 1), (1, 700), (2, 3), (86, 40), (87, 300), (700, 400), (12_000, 13), (3, 9000),
        ])
        let isOpaque = random.bool()
        func color() -> Color {
            Color(hex: UInt32(random.int(0...0xFF_FFFF)), alpha: isOpaque ? 255 : random.pick([0, 9, 255]))
        }
        var bitmap = Bitmap(width: width, height: height, filledWith: color())
        for _ in 0..<random.int(0...8) {
            let colors = (0..<random.pick([1, 2, 7, 5000])).map { _ in color() }
            let (left, top, slant) = (
                random.int(0...width - 1), random.int(0...height - 1), random.pick([0, 1, 97])
            )
            for y in top..<min(height, top + 50) {
                for x in left..<min(width, left + 150) {
                    bitmap[x: x, y: y] = colors[(x + y * slant) % colors.count]
                }
            }
        }
        // libpng is the judge, since it shares no code with the encoder.
        let isSame = try PNGFile(bytes: PNGEncoder.encode(bitmap), path: "").generalBitmap() == bitmap
        #expect(isSame)
    }

    /// Counts that grow as Fibonacci's numbers do would need longer words than deflate allows.
    @Test func veryUnevenCountsStillGetAValidCode() throws {
        var (counts, random) = ([1, 1], SeededRandom(seed: 1))
        while counts.count < 24 { counts.append(counts.suffix(2).reduce(0, +)) }
        var values = counts.enumerated().flatMap { Array(repeating: UInt8($0), count: $1) }
        for index in values.indices { values.swapAt(index, random.int(0...index)) }
        let pixels = values.flatMap { value -> [UInt8] in [value, value, UInt8(random.int(100...255)), 255] }
        let bitmap = Bitmap(width: values.count, height: 1, pixels: pixels)
        let isSame = try PNGFile(bytes: PNGEncoder.encode(bitmap), path: "").generalBitmap() == bitmap
        #expect(isSame)
    }

    @Test(arguments: [(UInt8(255), false), (254, true)])
    func alphaIsStoredOnlyIfNeeded(alpha: UInt8, hasAlpha: Bool) throws {
        var bitmap = Bitmap(width: 3, height: 3, filledWith: Color(hex: 0))
        bitmap[x: 2, y: 2].alpha = alpha
        #expect(try CompressedImage(bitmap).hasAlpha == hasAlpha)
    }

    @Test func textIsKeptUnderItsKeyword() throws {
        let text = ["first": "naïve 🎉\n", "second": String(repeating: "long ", count: 9000)]
        let bytes = try PNGEncoder.encode(Bitmap(width: 1, height: 1, filledWith: Color(hex: 0)), text: text)
        let file = try PNGFile(bytes: bytes, path: "")
        #expect(text.allSatisfy { file.text(forKeyword: $0.key) == $0.value })
    }
}
