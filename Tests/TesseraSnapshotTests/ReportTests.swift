import Foundation
import Tessera
import TesseraSnapshot
import TesseraSystem
import TestSupport
import Testing

#if canImport(FoundationXML)
    import FoundationXML
#endif

@Suite struct ReportTests {
    func withFailures(
        _ names: [String], comparing comparison: ComparisonMode = .pixels,
        _ body: (Workspace, Report) throws -> Void
    ) throws {
        try Workspace.with(Dictionary(uniqueKeysWithValues: names.map { ($0 + ".yaml", Workspace.scene()) }))
        { work in
            try work.test(record: .missing, comparing: comparison)
            for name in names { try work.write(Workspace.scene(height: 20), to: name + ".yaml") }
            try body(work, work.test(comparing: comparison))
        }
    }

    @Test func namesStayText() throws {
        let name = "<i>&\"it's\"\u{1B}"
        try withFailures([name]) { work, report in
            let xml = try XMLDocument(xmlString: report.junitXML(folder: work.folder()))
            #expect(
                try xml.nodes(forXPath: "//testcase[failure]/@name").map(\.stringValue) == [
                    "<i>&\"it's\"\u{FFFD}"
                ])
            #expect(try work.folder().read().results.map(\.name) == [name])
            #expect(!work.text(".report/index.html").contains("<i>"))
            #expect(
                !report.terminalLines(folder: work.folder()).joined().map(\.text).joined().contains("\u{1B}"))
        }
    }

    @Test(arguments: ComparisonMode.allCases) func acceptsSomeOrAll(comparison: ComparisonMode) throws {
        try withFailures(["a", "b", "s/c"], comparing: comparison) { work, _ in
            #expect(errorMessage { try work.accept(["b", "z"]) }.contains("no failure named z"))
            _ = try work.accept(["a", "c"])
            #expect(try work.test(comparing: comparison).outline == "a passed, b changed, s/c passed")
            #expect(try work.accept().count == 1 && work.test(comparing: comparison).count(.passed) == 3)
        }
    }

    @Test func acceptsAReportFromAnotherMachine() throws {
        try withFailures(["s/a"]) { ci, _ in
            try Workspace.with { laptop in
                _ = try laptop.accept(report: ci[".report"])
                #expect(try laptop.files(".") == ["s/__Snapshots__/a.png"])
                #expect(laptop.bytes("s/__Snapshots__/a.png") == ci.bytes(".report/actual/s/a.png"))
            }
        }
    }

    @Test(arguments: [
        ("__Snapshots__/b.png", "../b.png", "outside the project"),
        ("__Snapshots__/b.png", "link/b.png", "outside the project"),
        ("__Snapshots__/b.png", ".git/b.png", "outside the project"),
        ("__Snapshots__/b.png", "b.yaml", "not a .png"),
        ("actual/b.png", "actual/../../__Snapshots__/a.png", "not a file inside"),
    ])
    func acceptRefusesAPathThatStrays(written: String, edited: String, cause: String) throws {
        try withFailures(["a", "b"]) { work, _ in
            try withTemporaryDirectory { outside in
                symlink(outside, work["link"])
                try work.write(
                    work.text(".report/report.json").replacingOccurrences(of: written, with: edited),
                    to: ".report/report.json")
                let before = work.bytes("__Snapshots__/a.png")
                #expect(errorMessage { try work.accept() }.contains(cause))
                #expect(try work.bytes("__Snapshots__/a.png") == before && Files.names(in: outside).isEmpty)
            }
        }
    }

    @Test func aReportReplacesNothingOfTheUsers() throws {
        try Workspace.with([
            "a.yaml": Workspace.scene(), "site/index.html": "mine", "out/actual/mine.png": "mine",
        ]) { work in
            #expect(errorMessage { try work.test(report: "site") }.contains("choose another folder"))
            for _ in 0..<2 { try work.test(report: "out") }
            #expect(work.text("site/index.html") == "mine" && work.text("out/actual/mine.png") == "mine")
        }
    }
}
