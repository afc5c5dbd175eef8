import Tessera
import TesseraSystem
import TestSupport
import Testing

struct CheckCommandTests {
    @Test(arguments: [
        ("overlap.yaml", "overlap"), ("out-of-bounds.yaml", "outOfBounds"),
        ("invalid-frame.yaml", "invalidFrame"),
        ("item-too-wide.yaml", "itemTooWide"), ("near-miss.yaml", "nearMiss"),
    ])
    func eachExampleTripsJustItsRuleUnlessItIsTurnedOff(file: String, rule: String) throws {
        let outcome = try runTessera("check Examples/Faults/" + file)
        #expect(outcome.status == 1 && outcome.output.hasPrefix("Examples/Faults/\(file): \(rule): "))
        let silenced = "{extends: Examples/Faults/\(file), checks: {\(rule): false}}"
        #expect(try runTessera("check -", input: silenced).status == 0)
    }

    @Test func aFaultAtManyWidthsIsReportedOnceWithItsRanges() throws {
        // Three items need 390.1 and four need 521.8.
        let outcome = try runTessera("check Examples/Faults/near-miss.yaml --widths 320..600")
        #expect(
            outcome.output.hasSuffix("(at widths 390, 521)\n") && outcome.output.count { $0 == "\n" } == 1)
        let json = try runTessera("check Examples/Faults/item-too-wide.yaml --widths 350..400 --json").output
        #expect(json.contains(#""rule": "itemTooWide""#) && json.contains(#""widths": [[350, 371]]"#))
    }

    @Test func findingsAreDrawnAtTheFirstWidthThatHasOne() throws {
        try withTemporaryDirectory { folder in
            _ = try runTessera(
                "check Examples/Faults/near-miss.yaml --widths 320..600 --scale 1 -o \(folder)/a.png")
            #expect(try PNGFile(path: folder + "/a.png").bitmap().width == 390)
        }
    }

    @Test func adviceFailsOnlyWhenStrictAndIsNoFinding() throws {
        let file = "Examples/Faults/truncated-text.yaml"
        let outcome = try runTessera("check " + file)
        #expect(outcome.status == 0 && outcome.output.isEmpty)
        #expect(try runTessera("check --strict " + file).status == 1)
        let parts = try runTessera("check --json " + file).output.split(separator: #""advice""#)
        #expect(parts.map { $0.contains("truncatedText") } == [false, true])
        let scene = try Scene(contentsOf: projectPath(file))
        #expect(try scene.check() == [] && scene.advice().map(\.frames.count) == [1])
    }

    @Test func aStepThatDoesNotFitIsAnErrorWithItsLine() throws {
        let scene = "sections: [{items: 3}]\nsteps:\n  - delete: {at: 0}\n  - delete: {at: 2}\n"
        let outcome = try runTessera("check -", input: scene)
        #expect(outcome.status == 2)
        #expect(
            outcome.errors.contains(
                "<stdin>:4:5: error: step 2: section 0 has 2 items, so there is no item 2"))
    }

    @Test func badInputBeatsFaults() throws {
        let outcome = try runTessera("check missing.yaml Examples/Faults/overlap.yaml")
        #expect(outcome.status == 2 && outcome.output.contains("overlap: "))
    }
}
