import TesseraBase
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraImage

struct BandedPictureTests {
    /// The bitmap in strips of `height` rows.
    func strips(of bitmap: Bitmap, height: Int) -> BandedPicture {
        BandedPicture(size: bitmap.size, hasAlpha: true) {
            var rest = bitmap.pixels[...]
            return {
                let part = rest.prefix(height * bitmap.width * 4)
                rest = rest.dropFirst(part.count)
                return Bitmap(width: bitmap.width, height: part.count / 4 / bitmap.width, pixels: Array(part))
            }
        }
    }

    /// A comparison takes 16,384 rows at a time. The same marks must count alike near the top and across that seam.
    @Test(arguments: 0..<4) func aSeamChangesNoVerdict(seed: Int) throws {
        func comparison(markedFrom top: Int) throws -> PixelComparison {
            var random = SeededRandom(seed: seed)
            let pictures = (0..<2).map { _ in
                var bitmap = Bitmap(width: 8, height: 16_400, filledWith: Color(hex: 0xFFFFFF))
                for _ in 0..<30 {
                    bitmap[x: random.int(0...7), y: top + random.int(0...7)] = Color(
                        hex: random.pick([0, 0x808080]))
                }
                return bitmap
            }
            return try PixelComparison(
                expected: strips(of: pictures[0], height: 1024),
                actual: strips(of: pictures[1], height: 5461),
                options: .init(ignoresAntialiasing: true))
        }
        let tops = [100, 16_380]
        let comparisons = try tops.map(comparison)
        #expect(
            comparisons[0].differentPixels > 0
                && comparisons[0].differentPixels == comparisons[1].differentPixels)
        let marks = try zip(comparisons, tops).map { comparison, top in
            try PNGFile(comparison.picturePNG(), path: "").bitmap().pixels[
                (top - 10) * 32..<(top + 18) * 32]
        }
        #expect(marks[0] == marks[1])
    }

    @Test func aLongPictureIsDrawnWrittenAndReadInStrips() throws {
        func picture(blackRow: Int?) throws -> BandedPicture {
            try BandedPicture(size: PixelSize(width: 1000, height: 9000), hasAlpha: false) { rows, pixels in
                let words = pixels.bindMemory(to: UInt32.self)
                words.update(repeating: .max)
                guard let blackRow, rows.contains(blackRow) else { return }
                words[((blackRow - rows.lowerBound) * 1000)...].prefix(1000).update(
                    repeating: Color(hex: 0).packed)
            }
        }
        let stored = try PNGFile(picture(blackRow: 8500).png(), path: "").picture()
        #expect(try stored.makeReader()().height < 3000)
        let comparison = try PixelComparison(expected: stored, actual: picture(blackRow: nil))
        #expect(
            comparison.differentPixels == 1000
                && comparison.bounds == PixelRect(columns: 0..<1000, rows: 8500..<8501))
    }

    @Test func aLargeFileStaysOnDisk() throws {
        var random = SeededRandom(seed: 1)
        // Noise that repeats further back than deflate can see does not compress.
        let noise = (0..<40_000).map { _ in UInt8(truncatingIfNeeded: random.next()) }
        var pixels: [UInt8] = []
        for row in 0..<130 { pixels += noise[row...] + noise[..<row] }
        let bitmap = Bitmap(width: 10_000, height: 130, pixels: pixels)
        let contents = try strips(of: bitmap, height: 50).png(text: ["Note": "kept"])
        let file = try PNGFile(contents, path: "a.png")
        #expect(contents.count > Contents.mostBytesInMemory && file.bytes.count < 200)
        #expect(file.isFromOwnEncoder && file.text(forKeyword: "Note") == "kept")
        #expect(try file.bitmap() == bitmap && file.generalBitmap() == bitmap)
        let cut = Contents(try contents.read(0..<contents.count - 20))
        #expect(errorMessage { try PNGFile(cut, path: "a.png") }.contains("truncated"))
    }
}
