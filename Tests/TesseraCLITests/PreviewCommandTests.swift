import Tessera
import TesseraSystem
import TestSupport
import Testing

private let scene = "{viewport: [40, 60], scale: 1, style: {text: blocks}, sections: [{items: 3}]}"

struct PreviewCommandTests {
    @Test func docsChecksWithoutWritingAndThenWritesOnce() throws {
        try withTemporaryDirectory { folder in
            try Files.write("```tessera a.png\n\(scene)\n```\n", to: folder + "/docs/a.md")
            let runs = try ["docs docs --check", "docs docs docs/a.md", "docs docs/a.md", "docs . --check"]
                .map {
                    let outcome = try runTessera($0, in: folder)
                    return "\(outcome.status) \(outcome.output)"
                }
            #expect(
                runs == [
                    "1 Stale: docs/a.png\nStale: docs/a.md\n", "0 Wrote docs/a.png\nWrote docs/a.md\n", "0 ",
                    "0 ",
                ])
        }
    }

    @Test func documentsCannotTakeEachOthersPictures() throws {
        try withTemporaryDirectory { folder in
            for (name, words) in ["a": "x.png", "b": "x.png --dark", "c": "y.png", "d": "y.png"] {
                try Files.write("```tessera \(words)\n\(scene)\n```\n", to: "\(folder)/\(name).md")
            }
            let outcome = try runTessera("docs .", in: folder)
            #expect(
                outcome.status == 2 && outcome.errors.hasPrefix("a.md:1:1: error: x.png is also the name"))
            #expect(try Files.names(in: folder) == ["a.md", "b.md", "c.md", "d.md", "y.png"])
        }
    }

    @Test func sheetsAndAnimationsAreNamedAfterTheirInput() throws {
        try withTemporaryDirectory { folder in
            try Files.write(scene, to: folder + "/s.yaml")
            for line in ["animate s.yaml --fps 2", "sheet s.yaml --format svg"] {
                _ = try runTessera(line, in: folder)
            }
            #expect(try Files.names(in: folder) == ["s.animated.png", "s.sheet.svg", "s.yaml"])
        }
    }

    @Test(arguments: [
        ("animate - -o a.gif", "an animation is a PNG"), ("animate - -o - --size 40x900", "fits the screen"),
        ("animate - -o - --fps 0", "--fps is '0'"), ("watch - --port 0", "standard input cannot be watched"),
        ("watch none.yaml --port 0", "cannot read none.yaml"),
        ("watch none.yaml --port 65536", "--port is '65536'"),
        ("docs none.md", "cannot read none.md"),
    ])
    func badUsageExits2(line: String, message: String) throws {
        let outcome = try runTessera(line, input: scene)
        #expect(outcome.status == 2 && outcome.errors.contains(message))
    }
}
