import TesseraLayout
import Testing

struct JSONTests {
    @Test func aListIsWrittenOneElementALineWithoutDefaults() {
        var cell = Attributes(section: 0, item: 3, frame: Rect(6, 0.1, .nan, 244))
        (cell.alpha, cell.text, cell.color, cell.image) = (0.75, "a\"\\\n\u{1}é", Color(css: "#F80"), "p.png")
        cell.values = ["b": [1, true], "a": .null]
        let list = AttributeList(viewport: Size(width: 390, height: 844), elements: [cell])
        let expected = #"""
            {"format": 1, "viewport": [390, 844], "scale": 2, "contentOffset": [0, 0], "contentSize": [0, 0],
             "contentInset": [0, 0, 0, 0], "safeArea": [0, 0, 0, 0],
             "scrollDirection": "vertical", "layoutDirection": "ltr", "appearance": "light", "style": {},
             "sections": [],
             "elements": [
              {"kind": "cell", "section": 0, "item": 3, "frame": [6, 0.1, "NaN", 244], "alpha": 0.75, \#
            "color": "#ff8800", "text": "a\"\\\n\u0001é", "image": "x/p.png", "values": {"a": null, "b": [1, true]}}
             ]}

            """#
        #expect(String(decoding: list.json { "x/" + $0 }, as: UTF8.self) == expected)
    }

    @Test(arguments: [
        ("Tomato", "#ff6347"), ("#1234", "#11223344"), ("#A0b1C2", "#a0b1c2"), ("transparent", "#00000000"),
        ("#12345", nil), ("#ggg", nil), ("#", nil), ("reddish", nil),
    ])
    func cssColours(text: String, expected: String?) { #expect(Color(css: text)?.description == expected) }
}
