import TesseraBase
import TesseraImage
import TesseraRender
import TesseraSystem
import TestSupport
import Testing

@Suite struct FormatTests {
    @Test(arguments: PictureFormat.allCases)
    func theSameListGivesTheSameBytesOnAnyThread(format: PictureFormat) throws {
        try withTemporaryDirectory { folder in
            try writeStripes(to: folder + "/photo.png")
            let list = busyList(photo: folder + "/photo.png")
            let files = try parallelMap(count: 6) { _ in
                try list.render(format, options: RenderOptions(annotate: true))
            }
            #expect(Set(files).count == 1)
        }
    }

    @Test func aPNGHoldsTheBitmap() throws {
        let (list, options) = (busyList(), RenderOptions(scale: 3, deviceFrame: true))
        let isSame =
            try PNGFile(bytes: list.render(.png, options: options), path: "").bitmap()
            == list.bitmap(options: options)
        #expect(isSame)
    }

    @Test func anSVGIsVectorsAtTheViewportsSizeWithItsTitleAsText() throws {
        let bytes = try busyList().render(.svg, options: RenderOptions(scale: 3, title: "<b> id=\"x\" & \0"))
        let svg = String(decoding: bytes, as: UTF8.self)
        #expect(svg.contains(#"width="200" height="260" viewBox="0 0 200 260""#))
        #expect(svg.contains("<title>&lt;b&gt; id=&quot;x&quot; &amp; \u{FFFD}</title>"))
        #expect(!svg.contains("<image") && !svg.contains("<text"))
    }

    @Test func anSVGHoldsEachGlyphOnce() throws {
        var cell = tile(0, 0, 100, 100)
        cell.text = "abba baba"
        let svg = String(decoding: try plainList([cell]).render(.svg), as: UTF8.self)
        #expect(svg.ranges(of: "<path id=").count == 2 && svg.ranges(of: "<use ").count == 8)
        #expect(!svg.contains("miterlimit"))
    }

    @Test func anSVGShowsNoSeamAtAnotherZoom() throws {
        var list = plainList((0..<7).map { tile(Double($0) * 100 / 7, 0, 100 / 7, 100) })
        list.scale = 3
        let svg = String(decoding: try list.render(.svg), as: UTF8.self)
        let drawn = try PNGFile(bytes: run(["rsvg-convert", "-z", "1.3"], input: svg).bytes, path: "")
        #expect(try drawn.bitmap().box { $0 != red } == nil)
    }

    @Test func aPDFHasATitleAndNoDate() throws {
        let pdf = String(
            decoding: try busyList().render(.pdf, options: RenderOptions(title: "Pins")), as: UTF8.self)
        #expect(pdf.hasPrefix("%PDF") && pdf.contains("/Title (Pins)") && !pdf.contains("CreationDate"))
    }

    @Test(arguments: [
        (PictureFormat.svg, "rsvg-convert -z 2 picture -o peer.png"),
        (PictureFormat.pdf, "pdftocairo -png -singlefile -r 144 picture peer"),
    ])
    func aPeerDrawsTheVectorsAsThePNG(format: PictureFormat, command: String) throws {
        try withTemporaryDirectory { folder in
            try writeStripes(to: folder + "/photo.png", width: 900, height: 300)
            let list = busyList(photo: folder + "/photo.png")
            try Files.write(list.render(format), to: folder + "/picture")
            let outcome = try run(command.split(separator: " ").map(String.init), in: folder)
            try #require(outcome.status == 0, "this needs librsvg2-bin and poppler-utils: \(outcome.errors)")
            let (peer, own) = (try PNGFile(path: folder + "/peer.png").bitmap(), try list.bitmap())
            try #require(peer.size == own.size)
            // Soft edges may differ. One missing glyph would be over a hundred bytes.
            #expect(zip(peer.pixels, own.pixels).count { abs(Int($0) - Int($1)) > 80 } < 50)
        }
    }
}
