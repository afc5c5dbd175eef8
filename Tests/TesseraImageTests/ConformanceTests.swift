import Foundation
import TesseraSystem
import Testing

@testable import TesseraImage

private let dataFolder = environmentVariable("TESSERA_CONFORMANCE_DATA")

@Suite(
    .enabled(if: dataFolder != nil, "TESSERA_CONFORMANCE_DATA names no folder with pngsuite and pixelmatch"))
struct ConformanceTests {
    struct Entry: Decodable {
        var file: String
        var width: Int
        var height: Int
    }

    func path(_ name: String) -> String { Path.join(dataFolder ?? "", name) }

    @Test func readsAllOfPngSuite() throws {
        let entries = try JSONDecoder().decode(
            [Entry].self, from: Data(Files.read(path("pngsuite/manifest.json"))))
        try #require(entries.count > 150)
        var (plainCount, twinCount) = (0, 0)
        for entry in entries {
            let file = try PNGFile(path: path("pngsuite/" + entry.file))
            let bitmap = try file.bitmap()
            #expect(bitmap.size == PixelSize(width: entry.width, height: entry.height), "\(entry.file)")
            // Only plain files have a second decoder to compare with libpng.
            if let plain = file.plainBitmap() {
                plainCount += 1
                #expect(try plain == file.generalBitmap(), "\(entry.file)")
            }
            // An "i" as the fourth letter marks an interlaced file, whose twin has an "n" there.
            guard entry.file.dropFirst(3).first == "i" else { continue }
            let twin = entry.file.prefix(3) + "n" + entry.file.dropFirst(4)
            guard entries.contains(where: { $0.file == twin }) else { continue }
            twinCount += 1
            #expect(try bitmap == PNGFile(path: path("pngsuite/" + twin)).bitmap(), "\(entry.file)")
        }
        #expect(plainCount >= 20 && twinCount >= 30)
    }

    @Test func matchesPixelmatchCounts() throws {
        let table = String(decoding: try Files.read(path("pixelmatch/counts.tsv")), as: UTF8.self)
        let rows = table.split(separator: "\n").filter { !$0.hasPrefix("#") }.dropFirst()
        try #require(!rows.isEmpty)
        for row in rows.map({ $0.split(separator: "\t") }) {
            let pictures = try row[..<2].map { try PNGFile(path: path("pixelmatch/" + $0)).bitmap() }
            let options = PixelComparison.Options(
                threshold: try #require(Double(row[2])), ignoresAntialiasing: true)
            let comparison = PixelComparison(expected: pictures[0], actual: pictures[1], options: options)
            #expect(comparison.differentPixels == Int(row[3]), "\(row)")
        }
    }
}
