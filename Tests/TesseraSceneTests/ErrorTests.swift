import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraScene

struct ErrorTests {
    @Test func allAtOnceWithTheirLines() {
        let text = "scale: 0\r\nsections:\r\n  - {header: é😀, itmes: 3}\r\n"
        let message = errorMessage {
            try SceneFile(text: text, name: "doc.md", directory: ".", firstLine: 9, checkPhoto: nil).scene()
        }
        #expect(
            message == """
                doc.md:9:8: error: 'scale' takes a number above 0, up to the limit of 16, not '0'
                  9 | scale: 0
                    |        ^
                doc.md:11:18: error: unknown key 'itmes' in a section; did you mean 'items'?
                  11 |   - {header: é😀, itmes: 3}
                     |                  ^
                """)
    }

    @Test(arguments: [
        ("", "1:1", "the file is empty"), ("- a", "1:1", "a scene is a map"),
        ("device: iphone-61", "1:9", "did you mean 'iphone-16'?"),
        ("appearance: drak", "1:13", "did you mean 'dark'?"),
        ("layout: {type: gird}", "1:16", "did you mean 'grid'?"),
        ("layout: {columns: 2}", "1:9", "needs a 'type'"),
        ("layout: {type: grid, columns: 0}", "1:31", "1 or more"),
        ("layout: {type: grid, columns: 2.5}", "1:31", "whole number"),
        ("layout: {type: grid, ratio: 4:0}", "1:29", "ratio above 0"),
        ("layout: {type: grid, ratio: 1, rowHeight: 2}", "1:43", "keep one"),
        ("layout: {0: grid, 0.0: list}", "1:19", "duplicate key"),
        ("layout: compositional", "1:9", "needs 'group'"),
        ("layout: {type: compositional, group: {count: 0}}", "1:46", "1 or more"),
        ("layout: {type: compositional, group: {width: {}}}", "1:46", "just one of"),
        ("sections: [{layout: {type: swift, class: A}}]", "1:21", "only at the top"),
        ("sections: [{id: a}, {id: a}]", "1:21", "two sections"),
        ("sections: [{items: [{height: -1}]}]", "1:30", "0 or more"),
        ("offset: .nan", "1:9", "a number of points"), ("offset: 0x10", "1:9", "a number of points"),
        ("offset: 12px", "1:9", "points, which are not pixels"),
        ("offset: 50%", "1:9", "a number of points"), ("offset: 1,5", "1:9", "decimal comma"),
        ("style: {fontSize: 1,5}", "1:20", "decimal comma"),
        ("viewport: [390,5, 844]", "1:11", "decimal comma"),
        ("scale: 2\nscale: 3", "2:1", "duplicate key 'scale': line 1"),
        ("safeArea: 2\nsafe_area: 3", "2:1", "already has 'safeArea'"),
        ("safeArea: {left: 1, leading: 2}", "1:30", "keep one"),
        ("_layout: grid", "1:1", "unknown key"), ("style:\n\tlabels: true", "2:1", "indented with a tab"),
        ("style:\n  background: #ff0000", "2:15", "#ff0000 for a comment"),
        ("style: {background: #ff0000}\nscale: 2", "1:21", "#ff0000 for a comment"),
        ("style:\n  palette:\n  - red\n  - #f00", "4:5", "#f00 for a comment"),
        ("style:\n  palette: [red, #f00,\n    blue]", "2:18", "#f00 for a comment"),
        ("sections:\n- header: Issue #12", "2:11", "#12 for a comment"),
        ("style: {background: ff0000}", "1:21", "did you mean \"#ff0000\"?"),
        ("style: {font: Hello, world}", "1:22", "comma in quotes"),
        ("style: {fontSize:12}", "1:9", "space after the colon"),
        ("scale: 2\noffset:\u{A0}3\nsnap: none", "2:8", "no-break space"),
        ("```yaml\nscale: 2\n```", "1:1", "code fence"),
        ("viewport: [1, 2\nscale: 2", "1:11", "not closed"),
        ("scale: 2\n---\nscale: 3", "2:1", "second document"),
        ("scale: *a", "1:8", "no anchor"), ("x-a: &a [*a]", "1:10", "no anchor"),
        ("style: !include a.yaml", "1:8", "tag"),
        ("sections:\n- items: [#swift, #ios]\n- items: 2", "2:11", "#swift for a comment"),
        ("sections: [{items: 1.000}]", "1:20", "no point"),
        ("sections:\n- header:Pins", "2:3", "space after the colon"),
        ("s\0c\0", "1:2", "save it as UTF-8"),
    ])
    func yaml(text: String, place: String, cause: String) {
        let first = errors(text).prefix { $0 != "\n" }
        #expect(first.hasPrefix("s.yaml:\(place): error: ") && first.contains(cause), "\(first)")
    }

    @Test(arguments: [
        (#"{"scale": 2"#, "1:12", "cut short"), (#"{"scale": 1,5}"#, "1:13", "decimal comma"),
        ("{'scale': 2}", "1:2", "double quotes"),
        (#"{"scale": 2 "snap": 1}"#, "1:13", "expected ','"), (#"{"snap": center}"#, "1:10", "double quotes"),
        (#"{"snap": "\ud83d"}"#, "1:11", "surrogate"), (#"{"snap": "\q"}"#, "1:11", "no such escape"),
        ("{} {}", "1:4", "end of the file"),
        ("{\"snap\": \"a\n}", "1:10", "no closing quote"), ("{/*/}", "1:2", "never ends"),
        (#"{"scale": NaN}"#, "1:11", "above 0"),
        (#"{"scale": 1, "scale": 1}"#, "1:14", "duplicate key"),
    ])
    func json(text: String, place: String, cause: String) {
        let message = errors(text, name: "s.json")
        #expect(
            message.hasPrefix("s.json:\(place): error: ") && message.contains(cause)
                && !message.contains("\n"), "\(message)")
    }

    @Test(arguments: ["x-a: \"caf", "{\"x-a\": \"caf"]) func otherEncodingsAreRefused(start: String) {
        let bytes = start.utf8 + [0xE9] + "\" }".utf8
        #expect(
            errorMessage { try InputFile(bytes: bytes, name: "s", directory: ".", checkPhoto: nil) }.contains(
                "save the file as UTF-8"))
    }

    @Test func terminalCodesAndLongLinesStayOutOfMessages() {
        let padding = String(repeating: " ", count: 5000)
        let message = errorMessage { try scene("{\(padding)\"snap\": \"\\u001b[2J\"\(padding)}") }
        #expect(message.hasPrefix("s.yaml:1:5010:") && !message.contains("\u{1B}") && message.count < 500)
    }
}

struct LimitTests {
    static let laughs = (1...30).reduce("x-0: &a0 [x, x]\n") {
        $0 + "x-\($1): &a\($1) [*a\($1 - 1), *a\($1 - 1)]\n"
    }
    static let deepAliases = (1...70).reduce("x-0: &a0 x\n") { $0 + "x-\($1): &a\($1) [*a\($1 - 1)]\n" }
    static let brackets = String(repeating: "[", count: 100_000)
    static let tens = "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]"

    @Test(arguments: 0..<9) func refusalsNameTheLimit(index: Int) {
        let (text, limit) = [
            ("sections: [{items: 99999999999}]", "2,000,000"), ("sections: [{count: 1e999}]", "2,000,000"),
            ("offset: -1000000001", "1,000,000,000"), ("scale: 17", "16"), (Self.laughs, "64 MB"),
            (Self.deepAliases, "64 levels"),
            ("x-a: " + Self.brackets, "64 levels"), (Self.brackets, "64 levels"),
            (
                "matrix: {scale: \(Self.tens), offset: \(Self.tens), safeArea: \(Self.tens), snap: [none, start]}",
                "1,000 combinations"
            ),
        ][index]
        #expect(errors(text).contains("limit of " + limit))
    }

    @Test(arguments: ["x-a: %", "{\"x-a\": %}"]) func sixtyFourLevelsAndNoMore(template: String) {
        let results = [63, 64].map {
            errors(
                template.replacing(
                    "%", with: String(repeating: "[", count: $0) + String(repeating: "]", count: $0)))
        }
        #expect(results[0] == "no error" && results[1].contains("64 levels"))
    }

    @Test(arguments: [0, 1]) func longListsAreCountedAhead(extra: Int) throws {
        func text(_ first: String, _ more: String, _ last: String) throws -> SourceText {
            let whole = first + String(repeating: more, count: 9 + extra) + last
            return try SourceText(Array(whole.utf8), name: "s", directory: ".")
        }
        #expect(
            try text(#"[[1, "\",]"],"#, "1,", " ], 1]").isJSONListTooLong(at: 0, limit: 10) == (extra == 1))
        #expect(
            try text("- a:\r\n  - b\n# c\n", "-\n", "d:\n- e").isDashedListTooLong(at: 0, limit: 10)
                == (extra == 1))
    }

    @Test func anOutsizeSceneIsRefusedByItsSize() throws {
        try withFiles(["s.yaml": "scale: 2\n"]) { folder in
            #expect(truncate(folder + "/s.yaml", off_t(Limits.sceneBytes + 1)) == 0)
            #expect(
                errorMessage { try InputFile(path: folder + "/s.yaml", checkPhoto: nil) }.contains(
                    "limit of 64 MB"))
        }
    }

    @Test func aFloodOfErrorsIsCutShort() {
        let lines = errors("sections:\n" + String(repeating: "- {itmes: 1}\n", count: 2000)).split(
            separator: "\n")
        #expect(
            lines.count == 101 && lines[99].hasPrefix("s.yaml:101:4:") && lines[100].contains("more errors"))
    }
}
