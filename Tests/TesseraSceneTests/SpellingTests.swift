import TesseraLayout
import TesseraScene
import TestSupport
import Testing

/// Files as people write and save them give the same scene as the clean file.
struct SpellingTests {
    static let clean = """
        viewport: [390, 844]
        layout: {type: waterfall, columnSpacing: 12, placement: roundRobin}
        sections:
          - header: "Café 😀"
            items: [{ratio: 0.5}, {ratio: 0.5, height: 20}]

        """
    static let json = """
        {"viewport": [390, 844], "layout": {"type": "waterfall", "columnSpacing": 12, "placement": "roundRobin"},
        "sections": [{"header": "Café 😀", "items": [{"ratio": 0.5}, {"ratio": 0.5, "height": 20}]}]}
        """

    private func expectClean(_ bytes: [UInt8], name: String) throws {
        guard case .scene(let file) = try InputFile(bytes: bytes, name: name, directory: ".", checkPhoto: nil)
        else {
            throw TesseraError("not a scene")
        }
        #expect(try contents(of: file.scene()) == contents(of: scene(Self.clean)))
    }

    @Test(arguments: [
        ("\n", "\r\n"), ("\n", "\r"), ("viewport", "---\nviewport"), ("20}]\n", "20}]\n---\n"),
        ("\n", " # note\n"),
        ("12", "\"12\""), ("12", "12pt"), ("12", "12.0 PT"), ("12", "1.2e1"), ("[390, 844]", "390x844"),
        ("[390, 844]", "390pt × 844pt"), ("[390, 844]", "[390,844,]"), ("0.5", "1:2"), ("0.5", "2/4"),
        ("0.5", ".5"),
        ("columnSpacing", "column_spacing"), ("columnSpacing", "Column-Spacing"),
        ("roundRobin", "ROUND_ROBIN"),
        ("waterfall", "' Waterfall '"), ("😀", "\\ud83d\\uDE00"), ("\"Café 😀\"", "!!str Café 😀"),
        ("{ratio: 0.5}, {ratio: 0.5,", "&a {ratio: 0.5}, {<<: [*a, {ratio: 9, height: 9}],"),
        ("viewport: [390, 844]", "x-size: &size [390, 844]\nviewport: *size\nscale:"),
    ])
    func yaml(old: String, new: String) throws {
        try expectClean(Array(Self.clean.replacing(old, with: new).utf8), name: "s.yaml")
    }

    @Test(
        arguments: [
            ("\n", "\r\n\t"), (": ", "\t:\t"), ("]", ",]"), ("}", ",}"), ("\n", " // note\n"),
            ("{", "/* a * b */{"),
            ("é 😀", "\\u00e9 \\ud83d\\ude00"), ("{\"viewport", "{\"$schema\": \"a\\/b\", \"viewport"),
        ], ["s.json", "s.JSON", "s.yaml", "stdin"])
    func jsonSpellings(change: (String, String), name: String) throws {
        try expectClean(Array(Self.json.replacing(change.0, with: change.1).utf8), name: name)
    }

    @Test(arguments: [clean, json]) func encodings(text: String) throws {
        let marked = "\u{FEFF}" + text
        try expectClean(Array(marked.utf8), name: "stdin")
        try expectClean(marked.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }, name: "stdin")
        try expectClean(marked.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }, name: "stdin")
    }

    @Test(arguments: [
        ("No", "No"), ("1.10", "1.10"), ("12:30", "12:30"), ("'#1' #note", "#1"), ("C# # note", "C#"),
        (#"'\ud83d\ude00'"#, #"\ud83d\ude00"#), (#""\\ud83d\\ude00 \ud83d\ude00""#, #"\ud83d\ude00 😀"#),
    ])
    func textStaysAsWritten(written: String, expected: String) throws {
        #expect(try scene("sections:\n- header: " + written).sections[0].header?.text == expected)
    }

    @Test func numbersReadAsTheStandardLibraryReadsThem() throws {
        var random = SeededRandom(seed: 1)
        let texts = (0..<2000).map { _ in
            String("\(random.double(-1...1) * random.pick([1, 1e3, 1e9]))".prefix(random.int(4...24)))
        }.filter { Double($0) != nil }
        let read = try Value(json: Array("[\(texts.joined(separator: ","))]".utf8), name: "n")
        #expect(read == .list(texts.compactMap(Double.init).map(Value.number)))
    }
}
