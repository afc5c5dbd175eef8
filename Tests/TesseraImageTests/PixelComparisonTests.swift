import TesseraBase
import TesseraImage
import TestSupport
import Testing

@Suite struct PixelComparisonTests {
    func page(_ width: Int = 40, _ height: Int = 30, _ color: Color = Color(hex: 0xFFFFFF)) -> Bitmap {
        Bitmap(width: width, height: height, filledWith: color)
    }

    func count(_ first: Bitmap, _ second: Bitmap, _ options: PixelComparison.Options = .init()) -> Int {
        PixelComparison(expected: first, actual: second, options: options).differentPixels
    }

    @Test func countsExactlyTheChangedPixels() {
        for seed in 1...30 {
            var random = SeededRandom(seed: seed)
            var changed = page()
            let places = Set((0..<random.int(0...300)).map { _ in random.int(0...1199) })
            for place in places { changed[x: place % 40, y: place / 40] = Color(hex: 0xFFFFFE) }
            let mask = PixelRect(columns: -5..<random.int(0...50), rows: 3..<random.int(3...40))
            let unmasked = places.filter { !mask.columns.contains($0 % 40) || !mask.rows.contains($0 / 40) }
            #expect(count(page(), changed) == places.count)
            #expect(count(page(), changed, .init(ignoredRects: [mask])) == unmasked.count)
        }
    }

    @Test func hiddenColourIsNoDifference() {
        #expect(
            count(page(2, 2, Color(hex: 0xFF0000, alpha: 0)), page(2, 2, Color(hex: 0x00FF00, alpha: 0))) == 0
        )
        #expect(
            count(page(2, 2, Color(hex: 0xFF0000, alpha: 0)), page(2, 2, Color(hex: 0xFF0000, alpha: 1))) == 4
        )
    }

    // A step of 26 in grey is √(0.5053 × 26² ÷ 35215) = 0.0985 of the greatest distance.
    @Test(arguments: [(0.098, 1200), (0.099, 0)])
    func thresholdIsPerceptual(threshold: Double, expected: Int) {
        #expect(count(page(), page(40, 30, Color(hex: 0xE5E5E5)), .init(threshold: threshold)) == expected)
    }

    @Test func forgivesASoftEdgeButNotASpeck() {
        var (before, after) = (page(), page())
        for y in 0..<30 {
            for x in 0...10 {
                before[x: x, y: y] = Color(hex: x < 10 ? 0 : UInt32(60 + y) * 0x010101)
                after[x: x, y: y] = Color(hex: x < 10 ? 0 : UInt32(160 + y) * 0x010101)
            }
        }
        after[x: 30, y: 15] = Color(hex: 0)
        #expect(count(before, after) == 31)
        #expect(count(before, after, .init(ignoresAntialiasing: true)) == 1)
    }

    @Test func pixelsOfOnlyOnePictureDiffer() throws {
        let comparison = PixelComparison(expected: page(40, 30), actual: page(30, 35))
        #expect(comparison.sizesDiffer && comparison.differentPixels == 10 * 30 + 30 * 5)
        let picture = try PNGFile(comparison.picturePNG(), path: "").bitmap()
        #expect(picture.size == PixelSize(width: 40, height: 35))
        #expect(
            [picture[x: 35, y: 10], picture[x: 10, y: 33]].allSatisfy { $0 == PixelComparison.differentColor }
        )
    }

    @Test func boxesASinglePixel() throws {
        var changed = page()
        changed[x: 20, y: 15] = Color(hex: 0xFEFFFF)
        let comparison = PixelComparison(expected: page(), actual: changed)
        let picture = try PNGFile(comparison.picturePNG(), path: "").bitmap()
        let row = (0..<40).map { picture[x: $0, y: 15] }
        #expect(comparison.bounds == PixelRect(columns: 20..<21, rows: 15..<16))
        #expect(row.indices.filter { row[$0] == PixelComparison.differentColor } == [20])
        #expect(row.indices.filter { row[$0] == PixelComparison.outlineColor } == [14, 26])
    }
}
