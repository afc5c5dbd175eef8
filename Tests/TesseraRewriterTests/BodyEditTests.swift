import Testing

@testable import TesseraRewriter

@Suite struct BodyEditTests {
    /// Each text is edited by putting `2` and then `3.5` in the place of its `?`.
    private func isBodyEdit(_ text: String) -> Bool {
        BodyEdit.isOne(
            from: Array(text.replacing("?", with: "2").utf8), to: Array(text.replacing("?", with: "3.5").utf8)
        )
    }

    @Test(arguments: [
        "@MainActor func side() -> Double { ? }", "struct Card { init() { print(?) } }",
        "extension Card { func draw() { func inner(_ side: Double = ?) {} } }",
    ])
    func aBodyIsSeenByNoOtherFile(text: String) { #expect(isBodyEdit(text)) }

    @Test(arguments: [
        "let side = ?", "struct Card { var side = { ? }() }", "func draw(side: Double = ?) {}",
        "@inlinable public func side() -> Double { ? }", "func side() -> some Numeric { ? }",
        "func sides() -> [some Numeric] { [?] }", "enum Side: Double { case small = ? }",
        "func side() -> Double { ? ", "@inlinable public func draw() { func inner() { print(?) } }",
        "@inlinable public var side: Double { func inner() -> Double { ? }; return inner() }",
    ])
    func anythingElseMayBe(text: String) { #expect(!isBodyEdit(text)) }
}
