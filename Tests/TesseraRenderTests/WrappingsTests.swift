import TestSupport
import Testing

@testable import TesseraRender

@Suite struct WrappingsTests {
    @Test(arguments: 0..<4) func aSweepGivesWhatEachWidthDoesAlone(seed: Int) {
        var (random, library, calls) = (SeededRandom(seed: seed), FontLibrary(), 0)
        let words = [
            "To", "a", "well-known", "AVATAR", "office,", "(really)", "Wy.", "unquestionably", "1/2",
        ]
        let text = (0..<30).map { _ in random.pick(words) }.joined(separator: " ")
        func wrap(_ width: Double) -> [TextLine] {
            library.lines(of: text, face: Font(size: 15).face, width: width, limit: .max)
        }
        let wrappings = Wrappings()
        for width in stride(from: 5.0, to: 60, by: 0.11) {
            let lines = wrappings.lines(at: width) {
                calls += 1
                return wrap($0)
            }
            #expect(lines.map(\.width) == wrap(width).map(\.width))
        }
        #expect(calls < 400)
    }
}
