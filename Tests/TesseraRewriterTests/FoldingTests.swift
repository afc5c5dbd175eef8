import SwiftSyntax
import TesseraBuild
import TestSupport
import Testing

@testable import TesseraRewriter

@Suite struct FoldingTests {
    private func read(_ text: String, mayFold: Bool) -> SourceFile {
        SourceFile(
            BuildRequest.Source(absolutePath: "/App/Shop.swift"), text: text,
            conditions: BuildConditions(for: AppModule(name: "App")), keepsRegisteredViews: mayFold)
    }

    private func outline(of file: SourceFile) -> [String] {
        file.imports
            + file.allDeclarations.map {
                "\($0.qualifiedSelector) \($0.range) \($0.place) \($0.group == nil ? $0.node.oneLine : "") \($0.isPrivate) \($0.isStatic) \($0.attributes.count) \($0.has("override")) \($0.code.allMentions.map(\.name))"
            }
    }

    private static let members = [
        "var name = \"}\"", "let a, b: Int",
        "func go(_ n: Int) { if let x = f(n), let y = g { print(x, y) } }",
        "/* } */ init() {}", "#if DEBUG\nvar log = 1\n#else\nvar quiet = 1\n#endif",
        "enum Inner { case a, b }",
        "let open = #/\\{/#", "let close = /\\}/", "var text: String { \"\\(name + \"{\") é\" }",
        "let long = \"\"\"\n}\n\"\"\"", "// {", "var table: Dictionary<Int, Int> = [:]",
        "private static func make<T>(_ done: () -> T = { 1 }) -> [T] where T: P { [] }",
        "@objc func tap() {}",
        "override\nfunc draw() {}", "func `default`() {}; func next() {}",
        "static func == (a: A, b: A) -> Bool { true }",
        "nonisolated(nonsending) func wait() async {}", "var done: @Sendable () -> Void",
        "prefix func odd() {}",
        "func view() -> some P { 1 }", "private(set) var count = 0", "func bare()",
    ]

    @Test(arguments: 0..<120) func aFoldedFileHasTheDeclarationsOfAWholeOne(seed: Int) {
        var random = SeededRandom(seed: seed)
        let headings = ["final class A: B", "extension A where T: C", "struct `S`<T>", "@MainActor enum E"]
        let parts = (0..<3).map { _ in
            let body = Self.members.shuffled(using: &random).prefix(5).joined(separator: "\n")
            let loose = ["func free() { print(1) }", "let shared = { 1 }()", "import struct Kit.Pair"]
            return
                "\(loose.randomElement(using: &random)!)\n\(headings.randomElement(using: &random)!) {\n\(body)\n}"
        }
        let imports = [
            "// Shop", "import UIKit", "import Kit.Part", "@testable import App", "import A; import B",
        ]
        let text = (imports.shuffled(using: &random) + parts).joined(
            separator: seed.isMultiple(of: 2) ? "\n" : "\r\n")
        #expect(outline(of: read(text, mayFold: true)) == outline(of: read(text, mayFold: false)), "\(text)")
    }

    @Test func membersAreParsedOnlyWhenTheyAreAskedFor() {
        let file = read("struct A { var a = 1 }\nclass B { func b() {} }", mayFold: true)
        #expect(file.declarations[0].members.map(\.name) == ["a"])
        #expect(file.declarations.map(\.isFolded) == [false, true])
        #expect(file.declarations[1].members.map(\.isFolded) == [true])
    }

    @Test func aMistakeInAFoldedTypeHasItsPlace() {
        let file = read("struct A {\n    func a() { let = 1 }\n}", mayFold: true)
        #expect(file.syntaxErrors.flatMap(\.reasons).map(\.place) == ["/App/Shop.swift:2:20"])
    }
}
