import TesseraPreview
import TesseraSystem
import TestSupport
import Testing

@Suite struct WebPAnimationTests {
    private let scene =
        "{viewport: [60, 300], scale: 2, sections: [{layout: {type: list, rowHeight: 100}, items: 10}]}"

    @Test func itsFramesLastAsLongAsTheAnimation() throws {
        var animation = ScrollAnimation(duration: 1.5, framesPerSecond: 10)
        animation.format = .webp
        let file = try Scene(yaml: scene).render(animation)
        func number(at start: Int, bytes: Int) -> Int {
            file[start..<start + bytes].reversed().reduce(0) { $0 << 8 | Int($1) }
        }
        var (start, durations) = (12, [Int]())
        while start < file.count {
            if file[start...].starts(with: "ANMF".utf8) { durations.append(number(at: start + 20, bytes: 3)) }
            start += 8 + (number(at: start + 4, bytes: 4) + 1) / 2 * 2
        }
        // The canvas's width and height are stored less one.
        #expect(number(at: 24, bytes: 3) == 119 && number(at: 27, bytes: 3) == 599)
        #expect(durations.count > 5 && durations.reduce(0, +) == 1500)
    }

    @Test func aDocumentShowsOneAtItsSizeInPoints() throws {
        try withTemporaryDirectory { folder in
            try Files.write("```tessera a.webp --fps 2\n\(scene)\n```\n", to: folder + "/d.md")
            try DocumentUpdate(of: folder + "/d.md").apply()
            #expect(
                try String(decoding: Files.read(folder + "/d.md"), as: UTF8.self).contains(
                    #"scrolling" width="60">"#))
            #expect(try DocumentUpdate(of: folder + "/d.md").staleFiles.isEmpty)
        }
    }
}
