import TestSupport
import Testing

@testable import TesseraPreview

private let block = "```tessera a.png\nsections: []\n```"
private let comment = "<!-- tessera a.yaml -o a.png -->"
private let image = "![Preview](a.png)"
private let tag = #"<img src="a.png" alt="Preview">"#

private func document(_ text: String) throws -> MarkdownDocument {
    try MarkdownDocument(Array(text.utf8), name: "d.md")
}

private func rewritten(_ text: String, width: Int? = nil) throws -> String {
    String(decoding: try document(text).file(showing: "a.png", width: width), as: UTF8.self)
}

private func latin1(_ text: String) -> [UInt8] { text.unicodeScalars.map { UInt8($0.value) } }

/// `text` with `first` before its first line and `rest` before the others.
private func nested(_ text: String, _ first: String, _ rest: String) -> String {
    first + text.split(separator: "\n", omittingEmptySubsequences: false).joined(separator: "\n" + rest)
}

struct MarkdownTests {
    @Test(arguments: [
        "````md\n\(block)\n\(comment)\n````", "~~~\n\(block)\n~~~", nested(block, "    ", "    "),
        "\t" + comment,
        "Write `\(comment)` there.", "`` ```tessera a.png ``", "<pre>\n\(comment)\n</pre>",
        "<div><CODE class=x>\n\(comment)\n</CODE></div>", "<!-- off\n\n\(block)\n\n-->", "\\" + comment,
        "<!-- tessera docs keeps these current -->", "```tesseract a.png\n```", "```sh tessera a.png\n```",
        "<pre\n\(comment)\n", "<!DOCTYPE\n\(comment)\n```", "<?php\n\(comment)\n?>",
        "<![CDATA[\n\(comment)\n]]>", "",
    ])
    func quotedDirectivesAreLeftAlone(text: String) throws {
        #expect(try document(text).faults.isEmpty && rewritten(text) == text)
    }

    static let insertions: [(String, String)] = [
        ("\(block)\n", "\(block)\n\n\(image)\n"),
        (block, "\(block)\n\n\(image)"),
        ("\(block)\nText\n", "\(block)\n\n\(image)\n\nText\n"),
        ("\(block)\n\n\nText\n", "\(block)\n\n\(image)\n\n\nText\n"),
        ("Text\n\(comment)\n\(comment)\n", "Text\n\(comment)\n\n\(image)\n\n\(comment)\n\n\(image)\n"),
        ("<td>\n  \(comment)\n</td>\n", "<td>\n  \(comment)\n  \(tag)\n</td>\n"),
        (nested(block, "10. ", "    "), nested(block, "10. ", "    ") + "\n\n    \(image)"),
        (nested(block, "> - ", ">   "), nested(block, "> - ", ">   ") + "\n>\n>   \(image)"),
        (">- " + comment, ">- \(comment)\n>\n>   \(image)"),
        ("\(block)\n\n![Mine](b.png)\n", "\(block)\n\n\(image)\n\n![Mine](b.png)\n"),
        ("\(block)\n\n![x](/ba.png)\n", "\(block)\n\n\(image)\n\n![x](/ba.png)\n"),
        ("\(block)\n\n    \(image)\n", "\(block)\n\n\(image)\n\n    \(image)\n"),
        ("\(block)\n\n![Old: a grid layout of 3 cells](old.png)\n", "\(block)\n\n\(image)\n"),
        ("a\r\n\(comment)", "a\r\n\(comment)\r\n\r\n\(image)"),
        ("\u{FEFF}\(comment)\rb\n", "\u{FEFF}\(comment)\r\r\(image)\r\rb\n"),
    ]

    @Test(arguments: insertions)
    func theImageGoesUnderItsDirectiveOnce(text: String, expected: String) throws {
        #expect(try [rewritten(text), rewritten(expected)] == [expected, expected])
    }

    @Test(arguments: [
        "![My words](a.png)", "![x](./a.png \"Title\")", "[![x](a.png)](https://example.com)",
        "![x](a.png) Look!", "![x](https://example.com/main/a.png?raw=true)", "![x](/docs/a.png)",
        #"<img src="//example.com/a.png">"#,
        "<p align=center>\n<img height=9 src='a.png'>\n</p>", "![x][ref]\n\n[ref]: a.png",
        #"<img src="a.png" alt="Caf&eacute;" width="390">"#, #"<img src="a.png" alt="x" align="right">"#,
    ])
    func anAuthorsOwnImageIsKept(markup: String) throws {
        let text = "\(block)\n\n\(markup)\n"
        #expect(try rewritten(text, width: 390) == text)
    }

    @Test func editedWordsSurviveAChangeOfForm() throws {
        let pair = ImageMarkup(source: "a.png", darkSource: "b.png", alt: "Derived", width: 9, isHTML: true)
        let file = try document(comment + "\n" + #"![A \[b\] "c" &copy;](a.png)"# + "\nNext\n")
            .file(showing: [WantedImage(markup: pair, needsHTML: true)])
        let expected = """
            \(comment)
            <picture>
              <source media="(prefers-color-scheme: dark)" srcset="b.png">
              <img src="a.png" alt="A [b] &quot;c&quot; &copy;" width="9">
            </picture>

            Next

            """
        #expect(String(decoding: file, as: UTF8.self) == expected)
    }

    @Test(arguments: [true, false])
    func utf16StaysUTF16(isBigEndian: Bool) throws {
        func encoded(_ text: String) -> [UInt8] {
            ("\u{FEFF}é😀\r\n" + text).utf16.flatMap { unit in
                withUnsafeBytes(of: isBigEndian ? unit.bigEndian : unit.littleEndian, Array.init)
            }
        }
        let file = try MarkdownDocument(encoded(comment), name: "d.md").file(showing: "a.png", width: nil)
        #expect(file == encoded("\(comment)\r\n\r\n\(image)"))
        #expect(
            errorMessage { try MarkdownDocument(Array(encoded("x").dropFirst(2)), name: "d.md") }.contains(
                "UTF-16"))
    }

    @Test func bytesThatAreNotUTF8AreKept() throws {
        let document = try MarkdownDocument(latin1("é\n" + comment), name: "d.md")
        #expect(document.file(showing: "a.png", width: nil) == latin1("é\n\(comment)\n\n\(image)"))
    }

    @Test(arguments: ["\n", "\r\n"])
    func aCommentThatIsNotUTF8EndsWhereItSays(ending: String) throws {
        func file(_ lines: String...) -> [UInt8] {
            latin1((["<!-- café -->"] + lines + ["````", comment]).joined(separator: ending))
        }
        let document = try MarkdownDocument(file(comment), name: "d.md")
        #expect(document.file(showing: "a.png", width: nil) == file(comment, "", image, ""))
    }

    @Test(arguments: [
        ("<!-- tessera é.yaml -o a.png -->", 1), ("<!-- tessera a.yaml\n-o é.png -->", 2),
        ("```tessera é.png\n```", 1), ("```tessera a.png\n\nid: é\n```", 3),
    ])
    func aDirectiveThatIsNotUTF8IsAFault(text: String, line: Int) throws {
        let message = TesseraError(try MarkdownDocument(latin1(text), name: "d.md").faults).description
        #expect(message.hasPrefix("d.md:\(line):") && message.contains("not valid UTF-8"))
    }

    @Test(arguments: [
        ("\n```tessera a.png\nsections: []\n", "d.md:2:1: error: this block is not closed"),
        ("> ```tessera a.png\n> x\n```\n", "d.md:1:3: error: this block is not closed"),
        ("<!-- tessera a.yaml -o a.png\n", "d.md:1:1: error: this comment is not closed"),
        ("a\n| \(comment) |", "d.md:2:3: error: a tessera comment must stand on lines of its own"),
        (comment + " b", "d.md:1:1: error: a tessera comment must stand on lines of its own"),
        ("```tessera a.png --alt \"b\n```", "d.md:1:1: error: the quote \" is not closed"),
    ])
    func malformedDirectivesAreFaults(text: String, message: String) throws {
        #expect(try TesseraError(document(text).faults).description.hasPrefix(message))
    }

    @Test func wordsAreSplitAsAShellWould() throws {
        let text = "~~~ YAML Tessera 'a b.png' --alt=\"c \\\"d\\\"\" it's “e f”\n~~~"
        #expect(try document(text).directives.map(\.words) == [["a b.png", "--alt=c \"d\"", "it's", "e f"]])
    }

    @Test func anyDocumentKeepsItsLinesAndSettlesInOneRun() throws {
        let pieces = [
            block, comment, "", "", "Text", "```", "<div>", "</div>", "---", "![Mine](b.png)", "# A", "-->",
            "<?", "?>", "<!A", "<pre",
        ]
        let margins = [
            ("", ""), ("", ""), ("> ", "> "), ("- ", "  "), ("  ", "  "), ("1.\t", "\t"), (">", ">"),
        ]
        var illustratedCount = 0
        for seed in 0..<600 {
            var random = SeededRandom(seed: seed)
            let text = (0..<random.int(1...8)).map { _ in
                let margin = random.pick(margins)
                return nested(random.pick(pieces), margin.0, margin.1)
            }.joined(separator: "\n")
            guard try document(text).faults.isEmpty else { continue }
            let width = random.bool() ? 390 : nil
            let once = try rewritten(text, width: width)
            let (before, after) = (text.split(separator: "\n"), once.split(separator: "\n"))
            let directiveCounts = try [text, once].map { try document($0).directives.count }
            let isSound =
                try after.difference(from: before).removals.isEmpty && rewritten(once, width: width) == once
                && directiveCounts == [after.count { $0.contains("Preview") }, directiveCounts[0]]
            #expect(isSound, "\(text.debugDescription) became \(once.debugDescription)")
            if directiveCounts[0] > 0 { illustratedCount += 1 }
        }
        #expect(
            illustratedCount >= 100, "most samples were faulty or had no directive, and so proved nothing")
    }
}
