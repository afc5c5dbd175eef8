import Testing

@testable import TesseraRewriter

@Suite struct WritingTests {
    @Test(arguments: [
        ("if(view.isHidden) {}", "if _App.holds(#, (view.isHidden))"),
        ("let count = view.subviews.count", "@_Stored(#) var count = view.subviews.count"),
        ("for child in view.subviews { child.tag = 1 }", "for child in _App.elements(#, view.subviews)"),
    ])
    func aStatementIsRespelt(statement: String, output: String) throws {
        let code = try Rewriting(["Shop.swift": shop(statement)], screen: "Shop").code
        #expect(code.contains(output), "\(code)")
    }

    @Test func anOutletCanBeSetByName() throws {
        let code = try Rewriting(["Shop.swift": shop("")], screen: "Shop").code
        #expect(code.contains(#"case "collectionView": guard let value"#) && !code.contains("@IBOutlet"))
    }

    @Test func aPropertyWithNoValueTrapsOnlyWhenItIsRead() throws {
        let members =
            "let count: Int\ninit(count: Int) { self.count = count; super.init(nibName: nil, bundle: nil) }"
        let code = try Rewriting(["Shop.swift": shop("view.tag = count", members: members)], screen: "Shop")
            .code
        #expect(
            code.contains("@_Stored(unset: #) var count: Int")
                && code.contains("Shop(count: _App.sample(argument: #))"))
    }

    @Test(arguments: 0..<20 as Range<UInt64>) func everyLineKeepsItsNumber(seed: UInt64) throws {
        let choices = [
            "Analytics.track(\n1,\n2)", "if Flags.isOn {\nview.tag = 0\n}", "#if DEBUG\nprint(1)\n#endif",
            "// A note.",
            "_ = #selector(\nreload)", "let _: Int = Store\n.count", "/* One\ntwo */",
        ]
        var state = seed
        let statements = (1...8).map { number in
            state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
            return choices[Int(state >> 33) % choices.count] + "\nview.alpha = \(number)"
        }
        let source = shop(statements.joined(separator: "\n"), members: "func unused() {\n}")
        let written = try Rewriting(["Shop.swift": source], screen: "Shop").module.files[0].bytes
        func marked(_ text: String) -> [Int] {
            text.split(separator: "\n", omittingEmptySubsequences: false).enumerated()
                .filter { $1.contains("view.alpha") }.map(\.offset)
        }
        #expect(
            marked(String(decoding: written, as: UTF8.self)) == marked(source) && marked(source).count == 8)
    }
}
