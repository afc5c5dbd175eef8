import TesseraSystem
import TestSupport
import Testing

@testable import TesseraPreview

/// Ten rows of 100 points in a viewport of 300, so that the furthest offset is 700.
private func rows(_ more: String = "") throws -> Scene {
    try Scene(
        yaml: """
            viewport: [60, 300]
            scale: 1
            style: {text: blocks}
            sections: [{layout: {type: list, rowHeight: 100}, items: 10}]
            \(more)
            """)
}

/// A row of five groups of 200 points in a viewport of 300, under 1,000 points of list.
private func shelf(_ behavior: String) throws -> Scene {
    let layout =
        "{type: compositional, orthogonalScrollingBehavior: \(behavior), group: {width: 200, height: 50}}"
    return try Scene(
        yaml: "{viewport: [300, 300], sections: [{items: [{height: 1000}]}, {layout: \(layout), items: 5}]}")
}

private func pictures(_ scene: Scene, _ animation: ScrollAnimation) throws -> [Timeline.HeldPicture] {
    try Timeline(animation, along: ScrollRange(scene.prepare(), section: animation.section), scale: 1)
        .pictures
}

/// The offsets that are held for long enough to be rests.
private func rests(_ scene: Scene, _ animation: ScrollAnimation) throws -> [Double] {
    try pictures(scene, animation).filter { $0.frameCount > 3 }.map(\.offset)
}

/// Plays an animated PNG as its specification says: each picture, and the seconds for which it stays.
private func play(_ bytes: [UInt8]) throws -> [(bitmap: Bitmap, seconds: Double)] {
    let file = try PNGFile(bytes: bytes, path: "encoded")
    func number(_ data: ArraySlice<UInt8>, _ offset: Int, _ length: Int = 4) -> Int {
        data.dropFirst(offset).prefix(length).reduce(0) { $0 << 8 | Int($1) }
    }
    var (canvas, frames) = (try file.bitmap(), [(bitmap: Bitmap, seconds: Double)]())
    for (previous, chunk) in zip(file.chunks, file.chunks.dropFirst()) where previous.type == "fcTL" {
        let control = previous.data
        var png = PNGEncoder(width: number(control, 4), height: number(control, 8), hasAlpha: bytes[25] == 6)
        png.append(chunk: "IDAT", chunk.data.dropFirst(chunk.type == "fdAT" ? 4 : 0))
        let part = try PNGFile(bytes: png.finished(), path: "frame").bitmap()
        for y in 0..<part.height {
            let start = ((number(control, 16) + y) * canvas.width + number(control, 12)) * 4
            canvas.pixels[start..<start + part.width * 4] = part.pixels[(y * part.width * 4)...].prefix(
                part.width * 4)
        }
        frames.append((canvas, Double(number(control, 20, 2)) / Double(number(control, 22, 2))))
    }
    let sequence = file.chunks.filter { ["fcTL", "fdAT"].contains($0.type) }.map { number($0.data, 0) }
    let header = try #require(file.chunks.first { $0.type == "acTL" }).data
    #expect(
        sequence == Array(sequence.indices) && [number(header, 0), number(header, 4)] == [frames.count, 0])
    return frames
}

struct AnimationTests {
    @Test(arguments: [
        ("", ScrollAnimation(), [0.0, 600]),
        ("", ScrollAnimation(to: .end), [0, 700]),
        ("offset: end", ScrollAnimation(), [700, 100]),
        ("offset: 50", ScrollAnimation(to: -80, isRoundTrip: true), [50, -80, 50]),
        ("snap: start", ScrollAnimation(), [0, 100, 200, 300, 400]),
        ("snap: start", ScrollAnimation(to: 230), [0, 100, 200]),
        ("snap: center", ScrollAnimation(to: 620, duration: 1.5), [0, 300, 600]),
    ])
    func scrollingRestsWhereTheLayoutLetsIt(more: String, animation: ScrollAnimation, expected: [Double])
        throws
    {
        #expect(try rests(rows(more), animation) == expected)
    }

    @Test(arguments: [
        ("continuous", [0.0, 700]), ("paging", [0, 300, 600]),
        ("groupPagingCentered", [-50, 150, 350, 550, 750]),
    ])
    func aSectionScrollsToItsOwnEnd(behavior: String, expected: [Double]) throws {
        let animation = ScrollAnimation(to: .end, section: 1)
        #expect(try rests(shelf(behavior), animation).prefix(expected.count) == expected[...])
        let track = try ScrollRange(shelf(behavior).prepare(), section: 1)
        #expect(try track.layout(at: 0).attributeList(.visible).elements.contains { $0.section == 1 })
    }

    @Test func anyTimelineRunsOneWayForItsWholeDuration() throws {
        for seed in 0..<100 {
            var random = SeededRandom(seed: seed)
            let (end, seconds, rate) = (random.double(100...700), random.int(1...20), random.int(2...60))
            let snaps = random.bool()
            let animation = ScrollAnimation(
                to: .points(end), duration: Double(seconds), framesPerSecond: rate)
            let pictures = try pictures(rows(snaps ? "snap: start" : ""), animation)
            let offsets = pictures.map(\.offset)
            let ends = [0, snaps ? (end / 100).rounded() * 100 : end]
            let isSound =
                offsets == offsets.sorted() && pictures.map(\.frameCount).reduce(0, +) == seconds * rate
                && zip([offsets[0], offsets[offsets.count - 1]], ends).allSatisfy { abs($0 - $1) < 1e-9 }
            #expect(isSound, "seed \(seed)")
        }
    }

    @Test(arguments: [
        ("effects: [{type: prominence}]", RenderOptions()),
        ("", RenderOptions(scale: 0.5, deviceFrame: true)),
        ("effects: [{type: carousel}]", RenderOptions(transparent: true)),
    ])
    func everyFrameIsThePictureAtItsOffset(more: String, options: RenderOptions) throws {
        var scene = try rows(more)
        let animation = ScrollAnimation(to: 250, duration: 1, framesPerSecond: 12)
        let frames = try play(scene.render(animation, options: options))
        let track = try ScrollRange(scene.prepare(), section: nil)
        let expected = try Timeline(animation, along: track, scale: options.scale ?? 1).pictures.map { shot in
            scene.offset = .points(shot.offset)
            return try scene.bitmap(options: options)
        }
        #expect(frames.count > 6 && frames.map(\.bitmap) == expected)
        #expect(abs(frames.map(\.seconds).reduce(0, +) - 1) < 1e-9)
    }

    @Test func aStoredListScrollsUnlessItsElementsWouldChange() throws {
        let animation = ScrollAnimation(framesPerSecond: 2)
        #expect(try rows().attributeList().render(animation) == rows().render(animation))
        let faded = try rows("effects: [{type: prominence}]").attributeList()
        #expect(errorMessage { try faded.render(animation) }.contains("cannot be laid out again"))
    }

    @Test(arguments: [
        (ScrollAnimation(to: 0), "would end where it starts"),
        (
            ScrollAnimation(section: 0),
            "no section 0 that scrolls sideways; to scroll a sideways section, give --section 1"
        ),
        (ScrollAnimation(section: -1), "no section -1"), (ScrollAnimation(to: .points(.nan)), "limit of 1e9"),
        (ScrollAnimation(duration: .infinity), "from 0.1 to 60"),
        (ScrollAnimation(framesPerSecond: 0), "from 1 to 60"),
    ])
    func badAnimationsAreRefused(animation: ScrollAnimation, message: String) {
        #expect(errorMessage { try shelf("paging").render(animation) }.contains(message))
    }

    @Test func threeSecondsOfProminentCardsFitInAMegabyte() throws {
        let cards = try Scene(contentsOf: projectPath("Fixtures/prominent-cards.yaml"))
        #expect(
            try cards.render(ScrollAnimation(to: .end), options: RenderOptions(scale: 1)).count < 1_000_000)
    }
}
