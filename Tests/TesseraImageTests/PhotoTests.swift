import TesseraBase
import TesseraImage
import TesseraSystem
import TestSupport
import Testing

/// The photos are 64×32, with red and green quarters above blue and white ones.
@Suite struct PhotoTests {
    func bytes(_ name: String) throws -> [UInt8] { try Files.read(projectPath("Tests/Photos/\(name).jpg")) }

    func withPhoto<Result>(_ bytes: [UInt8], _ body: (Photo) throws -> Result) throws -> Result {
        try withTemporaryDirectory {
            try Files.write(bytes, to: $0 + "/photo")
            return try body(Photo(path: $0 + "/photo"))
        }
    }

    /// The corners' colours by their initials, in reading order.
    func corners(_ bitmap: Bitmap) -> String {
        let names: [[UInt8]: String] = [[7, 0, 0]: "R", [0, 7, 0]: "G", [0, 0, 7]: "B", [7, 7, 7]: "W"]
        let colors = [0, bitmap.height - 1].flatMap { y in [0, bitmap.width - 1].map { bitmap[x: $0, y: y] } }
        return colors.map { names[[$0.red >> 5, $0.green >> 5, $0.blue >> 5]] ?? "?" }.joined()
    }

    func exif(_ orientation: UInt8, bigEndian: Bool) -> [UInt8] {
        bigEndian
            ? [0x4D, 0x4D, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0]
            : [0x49, 0x49, 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0]
    }

    func segment(_ marker: UInt8, _ data: [UInt8]) -> [UInt8] {
        [0xFF, marker] + SamplePNG.pack([data.count + 2], 16) + data
    }

    @Test(arguments: ["baseline", "progressive", "cmyk"])
    func decodesColour(name: String) throws {
        #expect(try withPhoto(bytes(name)) { corners(try $0.bitmap()) } == "RGBW")
    }

    func photo(_ name: String) throws -> Photo { try Photo(path: projectPath("Tests/Photos/" + name)) }

    @Test(arguments: [("lossy", "RGBW"), ("animated", "RGBW"), ("turned", "BRWG")])
    func decodesWebP(name: String, expected: String) throws {
        #expect(try corners(photo(name + ".webp").bitmap()) == expected)
        let file = try Files.read(projectPath("Tests/Photos/\(name).webp"))
        for length in stride(from: 12, to: file.count - 1, by: 5) {
            #expect(
                errorMessage { try withPhoto(Array(file[..<length])) { try $0.bitmap() } }.contains(
                    "this WebP is"))
        }
    }

    // The colour files store (200, 80, 60), which the matrix from Display P3 to sRGB makes (216, 69, 50).
    // The grey one stores 128 with a linear curve, which sRGB's curve makes 188.
    @Test(arguments: [
        ("display-p3.jpg", [216, 69, 50, 255], 2), ("display-p3.webp", [216, 69, 50, 255], 1),
        ("display-p3.png", [216, 69, 50, 128], 1), ("linear-gray.png", [188, 188, 188, 255], 1),
        ("srgb.png", [200, 80, 60, 255], 0), ("broken-profile.png", [200, 80, 60, 255], 0),
    ])
    func honoursItsColourProfile(name: String, expected: [Int], slack: Int) throws {
        let found = try photo(name).bitmap().pixels.suffix(4).map(Int.init)
        #expect(zip(found, expected).allSatisfy { abs($0 - $1) <= slack }, "\(found)")
    }

    @Test func aComparedPictureKeepsItsStoredValues() throws {
        let bitmap = try PNGFile(path: projectPath("Tests/Photos/display-p3.png")).bitmap()
        #expect(Array(bitmap.pixels.prefix(4)) == [200, 80, 60, 128])
    }

    @Test func decodesGray() throws {
        let bitmap = try withPhoto(bytes("gray")) { try $0.bitmap() }
        #expect([bitmap[x: 0, y: 0], bitmap[x: 63, y: 0]] == [Color(hex: 0x404040), Color(hex: 0xC0C0C0)])
    }

    // The expected corners are those that ImageMagick's -auto-orient gives.
    @Test(
        arguments: zip(
            UInt8(1)...9, ["RGBW", "GRWB", "WBGR", "BWRG", "RBGW", "BRWG", "WGBR", "GWRB", "RGBW"]))
    func standsUpright(orientation: UInt8, expected: String) throws {
        var file = try bytes("baseline")
        // Enough other data to push the header past the first read.
        let padding = segment(0xE2, [UInt8](repeating: 0, count: 60_000))
        let tag = segment(0xE1, Array("Exif\0\0".utf8) + exif(orientation, bigEndian: orientation % 2 == 0))
        file.insert(contentsOf: padding + padding + tag, at: 2)
        let (size, bitmap) = try withPhoto(file) { ($0.size, try $0.bitmap()) }
        #expect(corners(bitmap) == expected)
        #expect(size == bitmap.size && size.width == ((5...8).contains(orientation) ? 32 : 64))
    }

    @Test func turnsAPNGToo() throws {
        var sample = SamplePNG(seed: 3)
        sample.chunks.insert(("eXIf", exif(6, bigEndian: true)), at: 1)
        let stored = sample.expected
        #expect(
            try withPhoto(sample.bytes) { try $0.bitmap()[x: stored.height - 1, y: 0] } == stored[x: 0, y: 0])
    }

    @Test(arguments: [(1, 1, 8), (8, 4, 8), (9, 4, 16), (8, 9, 32), (33, 1, 64), (500, 500, 64)])
    func reducesWhileItStillCovers(width: Int, height: Int, expected: Int) throws {
        let bitmap = try withPhoto(bytes("baseline")) {
            try $0.bitmap(covering: PixelSize(width: width, height: height))
        }
        #expect(bitmap.width == expected && corners(bitmap) == "RGBW")
    }

    @Test(arguments: ["baseline", "progressive"])
    func namesTruncation(name: String) throws {
        let file = try bytes(name)
        for length in stride(from: 2, to: file.count - 4, by: 7) {
            #expect(
                errorMessage { try withPhoto(Array(file[..<length])) { try $0.bitmap() } }.contains(
                    "truncated"))
        }
    }
}
