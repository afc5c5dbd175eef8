import TesseraLayout
import TesseraScene
import TesseraSystem
import TestSupport
import Testing

struct DataTests {
    func items(_ keys: String = "", in name: String, _ bytes: some Sequence<UInt8>) throws -> [Item] {
        try withTemporaryDirectory { folder in
            try Files.write(Array(bytes), to: Path.join(folder, name))
            return Array(
                try scene("sections: [{items: {from: \(name), \(keys)}}]", in: folder).sections[0].items)
        }
    }

    static let reply = """
        {"data": {"books": [
          {"id": 9007199254740993, "title": "Emma", "size": "M", "color": "Navy", "by": [{"name": "Austen"}],
           "cover": "https://example.com/emma.jpg"},
          {"id": 7, "title": 1984, "by": null, "cover": ""}]}}
        """

    @Test func picksAListOutOfAReplyAndMapsItsKeys() throws {
        let books = try items(
            "path: data.books, map: {text: title, subtitle: 'by[0].name', image: cover}", in: "a.json",
            Self.reply.utf8)
        #expect(
            books.map { [$0.text, $0.subtitle, $0.image] } == [
                ["Emma", "Austen", "https://example.com/emma.jpg"], ["1984", nil, nil],
            ])
        #expect(books[0].color == nil && books[0].values["color"] == "Navy" && books[0].values["size"] == "M")
        #expect(books.map { $0.values["id"] } == ["9007199254740993", 7])
    }

    @Test(arguments: [
        ("", "pick a list with path: data.books"),
        ("path: data.book", "finds nothing at 'data.book'; use path: data.books"),
        ("path: data", "a map, not a list"), ("path: data.books", "'size' takes [width, height]"),
        ("path: data.books, map: {text: titel}", "did you mean 'title'?"),
        ("path: data.books, map: {title: text}", "unknown key 'title'"),
    ])
    func aSlipNamesItsRemedy(keys: String, message: String) {
        #expect(errorMessage { try items(keys, in: "a.json", Self.reply.utf8) }.contains(message))
    }

    @Test func twoSectionsMapOneFileDifferently() throws {
        try withFiles(["a.csv": "a,b\n1,2\n"]) { folder in
            let text =
                "sections: [{items: {from: a.csv, map: {text: a}}}, {items: {from: a.csv, map: {text: b}}}]"
            let sections = try scene(text, in: folder).sections
            #expect(sections.map(\.items[0].text) == ["1", "2"])
        }
    }

    @Test(arguments: [
        "text,height,sku\n\"Tea, \"\"green\"\"\",44.5,007\nMilk,,8\n",
        "\u{FEFF}Text;Height;sku\r\n\"Tea, \"\"green\"\"\";44,5;007\r\nMilk;;8",
        "Stock, March;;\n;;\n\ntext;height;sku;;\n;;\nTea, \"green\";44.5;007;;\nMilk;;8;;\n;;\n",
        "Text\r\rtext\theight\tsku\rTea, \"green\"\t44.5\t007\rMilk\t\t8\r",
        "sep=|\ntext|height|sku\nTea, \"green\"|44.5|007\nMilk||8\n",
        "Saved,today\n\"text\", \"height\", \"sku\"\n\"Tea, \"\"green\"\"\", \"44.5\", \"007\"\n\"Milk\", \"\", \"8\"\n",
        ",text,height,sku\n0,\"Tea, \"\"green\"\"\",44.5,007\n1, Milk ,,8\n",
    ])
    func readsATableAsSpreadsheetsSaveIt(text: String) throws {
        let utf16 = ([0xFEFF] + text.utf16.drop { $0 == 0xFEFF }).flatMap {
            [UInt8($0 & 0xFF), UInt8($0 >> 8)]
        }
        for bytes in [Array(text.utf8), utf16] {
            let rows = try items(in: "a.csv", bytes)
            #expect(rows.map(\.text) == ["Tea, \"green\"", "Milk"] && rows.map(\.height) == [44.5, nil])
            #expect(rows.map(\.values) == [["sku": "007"], ["sku": 8]])
        }
    }

    @Test(arguments: [
        ("a,b;c\n1,2;3\n", "cannot tell whether a comma or a semicolon"),
        ("text,sku\nTea, green,1\nMilk,2\n", "a.csv:2:12: error: this row has 3 cells"),
        ("text,sku\n\"Tea,1\n", "a.csv:2:1: error: this cell has no closing quote"),
        (
            "text;height\nTea;1.500\n",
            "a.csv:2:5: error: this number has a decimal comma or a thousands separator"
        ),
        ("text;height\nTea;1,500\n", "no decimal comma or thousands separator"),
        ("text,text\na,b\n", "duplicate key 'text'"), ("Tea\nMilk\n", "add a header"),
        ("\n,,\n", "error: this table"),
        ("text,sku\nCafé,1\n", "a.csv:2:1: error: this is not UTF-8"),
    ])
    func anUnclearTableSaysWhy(text: String, message: String) {
        let found = errorMessage { try items(in: "a.csv", text.unicodeScalars.map { UInt8($0.value) }) }
        #expect(found.contains(message), "\(found)")
    }

    @Test func aTableOverTheLimitIsRefused() {
        #expect(
            errorMessage { try items(in: "a.csv", [UInt8](repeating: 0x0A, count: 17 << 20)) }.contains(
                "limit of 16 MB"))
    }

    @Test func anyTextSurvivesATable() throws {
        for seed in 0..<150 {
            var random = SeededRandom(seed: seed)
            let (separator, ending) = (random.pick([",", ";", "\t"]), random.pick(["\n", "\r\n", "\r"]))
            let rows = (0..<random.int(1...5)).map { _ in
                (0..<2).map { _ in
                    "x"
                        + (0..<4).map { _ in random.pick([",", ";", "\"", "\n", "\t", " ", "é", "#", "1"]) }
                        .joined() + "y"
                }
            }
            let lines = ([["title", "by"]] + rows).map { row in
                row.map { cell in
                    let needsQuotes = cell.contains { "\"\n\(separator)".contains($0) }
                    return needsQuotes
                        ? "\"" + cell.map { $0 == "\"" ? "\"\"" : String($0) }.joined() + "\"" : cell
                }.joined(separator: separator)
            }
            let text = (random.pick([[], ["Books"], ["Books" + separator, ""]]) + lines).joined(
                separator: ending)
            let read = try items("map: {text: title, subtitle: by}", in: "a.csv", text.utf8)
            #expect(read.map { [$0.text ?? "", $0.subtitle ?? ""] } == rows, "seed \(seed)")
        }
    }
}
