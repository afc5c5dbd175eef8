import TesseraLayout
import TesseraWire
import TestSupport
import Testing

@Suite struct WireTests {
    @Test(arguments: 0..<5)
    func attributesArriveWholeOrNotAtAll(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        var element = Attributes(
            kind: random.pick(Attributes.Kind.allCases), elementKind: random.pick([nil, "é😀"]),
            section: random.pick([nil, 4]), item: random.int(0...9),
            frame: Rect(x: random.double(0...1), y: 2, width: 3, height: 4))
        (element.alpha, element.transform, element.isPinned) = (
            random.double(0...1), Transform(scale: 2), random.bool()
        )
        element.values = ["a": [1, "b", true, .null], "c": ["d": 0.5]]
        var wire = Wire()
        wire.write([element, element])
        var cut = Wire(Array(wire.bytes.prefix(random.int(0...wire.bytes.count - 1))))
        #expect(try wire.read() as [Attributes] == [element, element])
        #expect(errorMessage { try cut.read() as [Attributes] }.contains("garbled"))
    }
}
