import TesseraLayout
import TesseraScene
import TestSupport
import Testing

struct AttributeListTests {
    private func read(_ text: String, name: String = "a.json") throws -> AttributeList {
        let input = try InputFile(bytes: Array(text.utf8), name: name, directory: "dump", checkPhoto: nil)
        guard case .attributeList(let list) = input else { throw TesseraError("not a list") }
        return list
    }

    @Test(arguments: 0..<20) func readsBackExactly(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let list = random.list()
        #expect(try AttributeList(json: list.json(), name: "a.json") == list)
    }

    @Test(arguments: [
        #"{"elements": [{"frame": [1, 2, 3, 4], "image": "a.png"}], "viewport": [9, 9], "contentInset": {"top": 5}}"#,
        #"{"elements": [{"frame": [1, 2, 3, 4], "image": "a.png"}], viewport: 9x9, content_inset: {top: 5}}"#,
        "viewport: 9x9\ncontentInset: {top: 5}\nelements:\n- {frame: {x: 1, y: 2, width: 3, height: 4}, image: a.png}",
    ])
    func theLeastThatAListNeeds(text: String) throws {
        var element = Attributes(frame: Rect(x: 1, y: 2, width: 3, height: 4))
        element.image = "dump/a.png"
        var expected = AttributeList(
            viewport: Size(width: 9, height: 9), contentSize: Size(width: 4, height: 6), elements: [element])
        (expected.contentInset, expected.contentOffset) = (Insets(top: 5), Point(x: 0, y: -5))
        #expect(try read(text, name: "stdin") == expected)
    }

    @Test func faultyFramesAreKeptForTheChecks() throws {
        let frame = try read(#"{"viewport": [9, 9], "elements": [{"frame": [NaN, "-Infinity", -3, "nan"]}]}"#)
            .elements[0].frame
        #expect(frame.x.isNaN && frame.y == -.infinity && frame.width == -3 && frame.height.isNaN)
    }

    @Test(arguments: [
        (#"{"elements": [{"new": 1}], "format": 2}"#, "a.json:1:38: error: 'format' is '2'"),
        (#"{"elements": []}"#, "a.json:1:1: error: an attribute list needs 'viewport'"),
        (#"{"format": 1, "viewport": [9, 9]}"#, "a.json:1:1: error: an attribute list needs 'elements'"),
        (#"{"viewport": [9, 9], "elements": [{}]}"#, "a.json:1:35: error: an element needs 'frame'"),
        (
            #"{"viewport": [9, 9], "elements": [{"frame": [0, 1e12, 1, 1]}]}"#,
            "a.json:1:49: error: 'frame' is '1e12', which is past the limit"
        ),
        (
            #"{"viewport": [9, 9], "elements": [{"frame": [0, 0, 1, 1], "item": -1}]}"#,
            "a.json:1:67: error: 'item' takes a whole number from 0"
        ),
    ])
    func faults(text: String, start: String) {
        let message = errorMessage { try read(text) }
        #expect(message.hasPrefix(start), "\(message)")
    }
}

extension SeededRandom {
    fileprivate mutating func list() -> AttributeList {
        var list = AttributeList(
            viewport: Size(width: length(), height: length()), contentSize: rect().size,
            elements: (0..<8).map { _ in element(depth: 0) })
        (list.scale, list.contentOffset, list.contentInset, list.safeArea) = (
            double(1...16), rect().origin, insets(), insets()
        )
        (list.scrollDirection, list.layoutDirection) = (pick(Axis.allCases), pick(LayoutDirection.allCases))
        (list.appearance, list.style, list.disabledChecks) = (
            pick(Appearance.allCases), style(), [pick(CheckRule.allCases)]
        )
        var section = SectionAttributes(frame: rect())
        (section.id, section.insets, section.itemCount, section.style) = (
            text(), insets(), int(0...99), style()
        )
        (section.contentLength, section.offset, section.minimumInteritemSpacing) = (
            length(), -length(), length()
        )
        list.sections = [section, SectionAttributes(frame: rect())]
        return list
    }

    private mutating func element(depth: Int) -> Attributes {
        var element = Attributes(
            kind: pick(Attributes.Kind.allCases), elementKind: text(), section: pick([nil, 3]),
            item: int(0...99), frame: rect())
        guard bool() else { return element }
        element.transform = Transform(
            a: length(), b: -length(), c: 1e-20, d: .infinity, tx: length(), ty: length())
        (element.alpha, element.zIndex, element.isHidden, element.isPinned) = (
            double(0...1), pick([.min, -1, .max]), bool(), bool()
        )
        (element.color, element.label, element.text, element.subtitle) = (color(), text(), text(), text())
        (element.image, element.style) = ("a b/é.png", style())
        element.values = ["a_b": [.number(length()), 1e300, .null, true], "aB": ["": .string(text() ?? "")]]
        element.children = depth < 2 ? [self.element(depth: depth + 1)] : []
        return element
    }

    private mutating func style() -> Style {
        Style(
            theme: .classic, background: color(), cornerRadius: length(), labels: bool(),
            palette: pick([[], [color()]]), font: text(),
            fontSize: length(), text: pick(TextMode.allCases), cell: pick(CellStyle.allCases))
    }

    private mutating func length() -> Double { double(0.1...1) * pick([1e-7, 1, 100, 1e9]) }
    private mutating func rect() -> Rect {
        Rect(x: -length(), y: length(), width: length(), height: length().rounded())
    }
    private mutating func insets() -> Insets {
        Insets(top: length(), left: length(), bottom: length(), right: length())
    }
    private mutating func color() -> Color { Color(hex: UInt32(int(0...0xFF_FFFF)), alpha: pick([7, 255])) }
    private mutating func text() -> String? {
        pick([nil, "", "null", "12", " a #b\n\t\"\\\0\u{7F}", "\u{FEFF}é😀\u{2028}"])
    }
}
