import TesseraImage
import TestSupport
import Testing

@Suite struct PNGFileTests {
    static let forms: [(UInt8, Int)] = [
        (0, 1), (0, 2), (0, 4), (0, 8), (0, 16), (2, 8), (2, 16), (3, 1), (3, 2), (3, 4), (3, 8), (4, 8),
        (4, 16),
        (6, 8), (6, 16),
    ]

    func failure(_ bytes: [UInt8]) -> String {
        errorMessage { try PNGFile(bytes: bytes, path: "a.png").bitmap() }
    }

    @Test(arguments: forms, [false, true])
    func readsStoredValues(form: (UInt8, Int), interlaced: Bool) throws {
        for seed in 1...(form.1 == 8 ? 12 : 3) {
            let sample = SamplePNG(colorType: form.0, depth: form.1, interlaced: interlaced, seed: seed)
            #expect(
                try PNGFile(bytes: sample.bytes, path: "a.png").bitmap() == sample.expected, "seed \(seed)")
        }
    }

    @Test func readsEachKindOfText() throws {
        var sample = SamplePNG()
        let long = String(repeating: "größe ", count: 50_000)
        sample.chunks.insert(("tEXt", Array("plain\0caf".utf8) + [0xE9]), at: 1)
        sample.chunks.insert(("zTXt", Array("packed\0\0".utf8) + SamplePNG.deflate([0x61, 0xE9])), at: 1)
        sample.chunks.insert(("iTXt", Array("wide\0\0\0ja\0語\0日本".utf8)), at: 1)
        sample.chunks.insert(
            ("iTXt", Array("long\0\u{1}\0\0\0".utf8) + SamplePNG.deflate(Array(long.utf8))), at: 1)
        sample.chunks.insert(("iTXt", Array("broken\0\u{1}\0\0\0junk".utf8)), at: 1)
        let file = try PNGFile(bytes: sample.bytes, path: "a.png")
        let texts = ["plain", "packed", "wide", "long", "broken", "pla"].map { file.text(forKeyword: $0) }
        #expect(texts == ["café", "aé", "日本", long, nil, nil])
        #expect(file.text(forKeyword: "long", limit: 1000) == nil)
    }

    @Test func namesEveryTruncation() {
        let bytes = SamplePNG(colorType: 0, depth: 1).bytes
        for length in 4..<bytes.count { #expect(failure(Array(bytes[..<length])).contains("is truncated")) }
    }

    @Test(arguments: [
        ("", "is empty"), ("hello", "a.png:1:1: error: this is not a PNG"), ("GIF89a", "is a GIF"),
        ("version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
        ("\0\0\0\u{18}ftypheic", "heif-convert a.png a.jpg"),
    ])
    func namesOtherFiles(content: String, cause: String) {
        #expect(failure(Array(content.utf8)).contains(cause))
    }

    @Test func namesDamage() {
        var sample = SamplePNG()
        #expect(failure(sample.bytes.filter { $0 != 13 }).contains("line ends"))
        var flipped = sample.bytes
        flipped[flipped.count - 20] ^= 1
        #expect(failure(flipped).contains("checksum"))
        sample.chunks[3].data.removeLast(sample.chunks[3].data.count / 2)
        #expect(failure(sample.bytes).contains("is damaged"))
    }

    @Test(arguments: [
        (65_536, "limit of 500 megapixels"), (0xFFFF_FFFF, "limit"), (20_000, "too little data"),
        (0, "header"),
    ])
    func refusesFalseSizes(side: Int, cause: String) {
        var sample = SamplePNG()
        sample.chunks[0].data[..<8] = SamplePNG.pack([side, side], 32)[...]
        #expect(failure(sample.bytes).contains(cause))
    }

    @Test func readsMoreRowsThanLibpngAllowsByDefault() throws {
        let header = SamplePNG.pack([1, 1_000_001], 32) + [1, 0, 0, 0, 0]
        let data = SamplePNG.deflate([UInt8](repeating: 0, count: 2_000_002))
        let bytes = SamplePNG.file([("IHDR", header), ("IDAT", data), ("IEND", [])])
        #expect(try PNGFile(bytes: bytes, path: "a.png").bitmap().height == 1_000_001)
    }
}
