import Foundation
import Tessera
import TesseraSnapshot
import TesseraSystem
import TestSupport
import Testing

@Suite struct ReferenceTests {
    let reference = "__Snapshots__/a.png"

    func withRecordedScene(_ scene: String = Workspace.scene(), _ body: (Workspace) throws -> Void) throws {
        try Workspace.with(["a.yaml": scene]) {
            try $0.test(record: .missing)
            try body($0)
        }
    }

    /// For an absent, a changed, an unchanged and a slightly changed reference: its status, and * if written.
    static let modes: [(RecordMode?, Bool, String)] = [
        (nil, false, "new* changed passed passed"), (nil, true, "missing changed passed passed"),
        (.never, false, "missing changed passed passed"), (.missing, true, "recorded* changed passed passed"),
        (.failed, false, "recorded* recorded* passed passed"),
        (.all, true, "recorded* recorded* passed recorded*"),
    ]

    @Test(arguments: modes, ComparisonMode.allCases)
    func recordsWhatTheModeSays(mode: (RecordMode?, Bool, String), comparison: ComparisonMode) throws {
        try Workspace.with([
            "b.yaml": Workspace.scene(), "c.yaml": Workspace.scene(), "d.yaml": Workspace.scene(),
        ]) { work in
            try work.test(record: .missing, comparing: comparison)
            for (name, height) in [("a", 10.0), ("b", 30), ("d", 11)] {
                try work.write(Workspace.scene(height: height), to: name + ".yaml")
            }
            let paths = ["a", "b", "c", "d"].map { "__Snapshots__/\($0).\(comparison.fileExtension)" }
            let before = paths.map(work.inode)
            let tolerance = Tolerance(maxPixels: 400, points: 1)
            let report = try work.test(
                record: mode.0, comparing: comparison, tolerance: tolerance, isCI: mode.1)
            let outcome = (0..<4).map {
                "\(report.results[$0].status)\(work.inode(paths[$0]) == before[$0] ? "" : "*")"
            }
            #expect(outcome.joined(separator: " ") == mode.2)
        }
    }

    @Test func onePixelFailsAndIsPlaced() throws {
        try withRecordedScene { work in
            try work.edit(reference) { bitmap, _ in bitmap[x: 20, y: 15].blue ^= 1 }
            let result = try work.test().results[0]
            #expect(result.status == .changed && result.message == "1 pixel differs, at 20,15")
            #expect(result.explanation == ["the layout is the same; the pixels lie in cell 1 of section 0"])
            #expect(
                try work.files(".report") == [
                    "actual/a.png", "diff/a.png", "expected/a.png", "index.html", "report.json",
                ])
            let masked = Tolerance(ignore: [Rect(x: 20, y: 15, width: 1, height: 1)])
            #expect(try work.test(tolerance: masked).outline == "a passed")
            #expect(try work.files(".report") == ["index.html", "report.json"])
        }
    }

    @Test func aPaleCellGoingMissingFails() throws {
        let page =
            "{viewport: [40, 60], scale: 1, style: {background: white, cornerRadius: 0, labels: false}, sections: "
        try withRecordedScene(page + "[{items: [{height: 10, color: '#E5E5EA'}]}]}") { work in
            try work.write(page + "[{items: 0}]}", to: "a.yaml")
            let result = try work.test().results[0]
            #expect(result.differentPixels == 400 && result.explanation.first == "section 0: cell 0 vanished")
        }
    }

    @Test func anotherSizeFailsAtAnyTolerance() throws {
        try withRecordedScene { work in
            try work.write(Workspace.scene().replacingOccurrences(of: "60]", with: "61]"), to: "a.yaml")
            let result = try work.test(tolerance: Tolerance(threshold: 1, maxPixels: .max)).results[0]
            #expect(
                result.message == "the sizes differ: expected 40×60, got 40×61" && result.pictures.count == 3)
        }
    }

    @Test func aStrippedReferenceStillWorks() throws {
        try withRecordedScene { work in
            try work.edit(reference) { _, text in text = nil }
            let stripped = work.inode(reference)
            #expect(try work.test(record: .all).outline == "a passed" && work.inode(reference) == stripped)
            try work.write(Workspace.scene(height: 20), to: "a.yaml")
            #expect(try work.test().outline == "a changed")
        }
    }

    @Test func otherLibrariesAreNamed() throws {
        try withRecordedScene { work in
            #expect(try Provenance.isFromInstalledLibraries(referenceAt: work[reference]))
            try work.edit(reference) { bitmap, text in
                bitmap[x: 0, y: 0].red ^= 1
                text = text?.replacingOccurrences(of: "\"Cairo\": \"", with: "\"Cairo\": \"0.")
            }
            #expect(try !Provenance.isFromInstalledLibraries(referenceAt: work[reference]))
            let lines = try work.test().results[0].explanation
            #expect(lines[0].hasPrefix("the geometry is the same, but the reference was drawn with Cairo 0."))
            #expect(lines[1].contains("text: blocks"))
        }
    }

    @Test(arguments: ComparisonMode.allCases) func aReferenceSaysNothingOfTheMachine(
        comparison: ComparisonMode
    ) throws {
        let references = try (0..<2).map { _ in
            try Workspace.with(["s/a.yaml": "{viewport: [40, 60], sections: [{items: [{image: p.jpg}]}]}"]) {
                work in
                try Files.write(Files.read(projectPath("Tests/Photos/gray.jpg")), to: work["s/p.jpg"])
                try work.test(record: .missing, comparing: comparison)
                return try #require(work.bytes("s/__Snapshots__/a.\(comparison.fileExtension)"))
            }
        }
        #expect(references[0] == references[1])
    }

    /// References are committed, so every later release must read this text.
    @Test func readsFormat1() throws {
        try withRecordedScene(Workspace.scene(height: 14)) { work in
            try work.edit(reference) { bitmap, text in
                bitmap[x: 0, y: 0].red ^= 1
                text = """
                    {"reference": {"scene": "a.yaml", "drawnWith": {}}, "format": 1, "viewport": [40, 60], "scale": 1,
                     "contentSize": [40, 30], "style": {"labels": false, "text": "blocks"},
                     "sections": [{"frame": [0, 0, 40, 30], "itemCount": 3}], "elements": [
                      {"kind": "cell", "section": 0, "item": 0, "frame": [0, 0, 40, 10]},
                      {"kind": "cell", "section": 0, "item": 1, "frame": [0, 10, 40, 10]},
                      {"kind": "cell", "section": 0, "item": 2, "frame": [0, 20, 40, 10]}]}
                    """
            }
            let cause = "section 0: cell 0 grew from 10 to 14; the 2 cells after it moved down 4"
            #expect(try work.test().results[0].explanation.first == cause)
        }
    }

    @Test(arguments: [
        ("png", "is truncated"), ("png", "Git LFS pointer"), ("png", "not a PNG"),
        ("json", "Git LFS pointer"),
    ])
    func anUnreadableReferenceIsNamedAndCanBeReplaced(kind: String, cause: String) throws {
        try withRecordedScene { work in
            let (path, comparison) = (
                "__Snapshots__/a." + kind, kind == "png" ? ComparisonMode.pixels : .layout
            )
            let text = cause.contains("LFS") ? "version https://git-lfs.github.com/spec/v1\n" : "text"
            let bytes =
                cause.contains("truncated")
                ? Array(try #require(work.bytes(path)).dropLast(20)) : Array(text.utf8)
            try Files.write(bytes, to: work[path])
            let result = try work.test(record: .missing, comparing: comparison).results[0]
            #expect(result.status == .error && result.message.contains(cause) && work.bytes(path) == bytes)
            #expect(try work.test(record: .failed, comparing: comparison).outline == "a recorded")
        }
    }

    @Test func aLayoutReferenceSeesPastTheScreenAndNeverReplacesOtherJSON() throws {
        try Workspace.with(["a.yaml": Workspace.scene(height: 100), "r/a.json": #"{"name": "mine"}"#]) {
            work in
            #expect(try work.test(references: "r", record: .all, comparing: .layout).outline == "a error")
            #expect(work.text("r/a.json") == #"{"name": "mine"}"#)
            try work.test(record: .missing, comparing: .layout)
            #expect(try AttributeList(contentsOf: work["__Snapshots__/a.json"]).elements.count == 3)
            try work.write(Workspace.scene(height: 101), to: "a.yaml")
            let result = try work.test(comparing: .layout).results[0]
            #expect(result.status == .changed && result.pictures.count == 3)
        }
    }
}
