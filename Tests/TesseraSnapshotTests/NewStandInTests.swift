import TesseraLayout
import TesseraRender
import TesseraSystem
import Testing

@testable import TesseraSnapshot

@Suite struct NewStandInTests {
    private func skip(
        _ code: String, kind: StandIn.Kind? = .skipped, affects: StandIn.Effect = .look,
        file: String = "Shop.swift",
        line: Int = 1
    ) -> StandIn {
        var standIn = StandIn(
            kind, affects: affects, message: "words of line \(line)", file: file, line: line)
        standIn.declaration = kind == nil ? nil : "Shop.viewDidLoad()"
        standIn.code = kind == nil ? nil : code
        return standIn
    }

    private func list(_ standIns: [StandIn], symbols: [String] = []) -> AttributeList {
        var list = AttributeList(viewport: Size(width: 20, height: 20), elements: [])
        list.standIns = standIns
        list.window = WindowAttributes(size: list.viewport, origin: .zero)
        list.window?.views = symbols.map { name in
            var view = ViewAttributes(className: "UIImageView", frame: .zero)
            view.layer.image = ViewImage(name: name, file: nil, frame: .zero)
            return view
        }
        return list
    }

    private func result(
        of new: AttributeList, against old: AttributeList, _ comparison: ComparisonMode,
        record: RecordMode = .never
    ) throws -> SnapshotResult {
        var results: [SnapshotResult] = []
        try Workspace.with { work in
            results = try [(old, RecordMode.missing), (new, record)].map { list, record in
                let checker = try SnapshotChecker(
                    comparison: comparison, tolerance: Tolerance(), record: record, options: RenderOptions(),
                    folder: work.folder())
                return checker.check(name: "a", reference: work["a." + comparison.fileExtension], scene: nil)
                {
                    StoredLayout(list)
                }
            }
        }
        return results[1]
    }

    @Test(arguments: ComparisonMode.allCases) func onlyAnotherIdentityFails(comparison: ComparisonMode) throws
    {
        func passes(_ new: [StandIn]) throws -> Bool {
            try result(of: list(new), against: list([skip("a")]), comparison).status == .passed
        }
        var harmless = skip("b")
        harmless.isHarmless = true
        #expect(try passes([skip("a", affects: .frames, file: "/elsewhere/Store.swift", line: 9)]))
        #expect(try passes([]) && passes([skip("a"), harmless]))
        #expect(
            try !passes([skip("b")]) && !passes([skip("a"), skip("a")])
                && !passes([skip("a", kind: .trapped)]))
        let failure = try result(of: list([skip("b", line: 41)]), against: list([]), comparison)
        #expect(failure.explanation == ["new stand-in at Shop.swift:41: words of line 41"])
    }

    @Test(arguments: ComparisonMode.allCases) func oneWithNoKindIsMatchedByFileAndEffect(
        comparison: ComparisonMode
    ) throws {
        func passes(_ new: [StandIn]) throws -> Bool {
            try result(of: list(new), against: list([skip("", kind: nil)]), comparison).status == .passed
        }
        #expect(try passes([skip("a", file: "App/Shop.swift"), skip("b", kind: .placeholder)]))
        #expect(try !passes([skip("a", file: "Cart.swift")]) && !passes([skip("a", affects: .frames)]))
    }

    @Test(arguments: ComparisonMode.allCases) func recordingAllGivesAnOldReferenceItsKinds(
        comparison: ComparisonMode
    ) throws {
        let new = list([skip("a")])
        #expect(
            try result(of: new, against: list([skip("", kind: nil)]), comparison, record: .all).status
                == .recorded)
        #expect(try result(of: new, against: new, comparison, record: .all).status == .passed)
    }

    @Test func aReferenceFromBeforeStandInsFailsOnNone() {
        #expect(NewStandIns(in: list([skip("a")])) { nil }.lines.isEmpty)
        let stored = String(
            decoding: list([]).referenceJSON(Provenance(), imagePath: Path.name), as: UTF8.self)
        let texts = [stored, stored.split(separator: #", "standIns": []"#).joined()]
        #expect(texts.map { Provenance(json: Array($0.utf8))?.recordsStandIns } == [true, false])
    }

    @Test func twoSymbolsThatChangePlacesFail() throws {
        let old = list([skip("a")], symbols: ["heart", "trash"])
        #expect(try result(of: old, against: old, .pixels).status == .passed)
        #expect(
            try result(of: list([skip("a")], symbols: ["trash", "heart"]), against: old, .pixels).status
                == .changed)
    }

    /// The figure is from Python, by FNV-1a's definition. References hold such hashes, so it may never change.
    @Test func theHashOfTokensIsFixed() {
        #expect(fingerprint([Array("let".utf8), Array("a".utf8)]) == "b4bea4993a668727bd1987b067579ccd")
    }
}
