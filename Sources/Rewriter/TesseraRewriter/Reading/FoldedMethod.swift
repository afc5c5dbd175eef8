import TesseraBuild

/// A plain method, as far as the tokens tell. It has no attribute and overrides nothing, so a build seldom needs
/// more than its name unless code calls it.
struct FoldedMethod {
    let name: String
    let modifiers: [String]
    let range: Range<Int>
    /// The offset of its body's opening brace.
    let bodyStart: Int

    private static let plainModifiers: Set<String> = [
        "private", "fileprivate", "internal", "public", "open", "static", "final",
    ]

    /// Those in a block of members, which is given with its braces and holds no regular expression.
    static func all(in block: Range<Int>, of bytes: [UInt8]) -> [FoldedMethod] {
        bytes[..<(block.upperBound - 1)].withUnsafeBufferPointer { buffer in
            var tokens = SwiftTokens(buffer, from: block.lowerBound + 1)
            var methods: [FoldedMethod] = []
            var modifiers: [String] = []
            var start = 0
            // Whether no attribute or other modifier has been met since the last block or property.
            var mayBePlain = true
            while let token = tokens.next() {
                guard case .word(let word) = token else {
                    if token == .mark(UInt8(ascii: "@")) { mayBePlain = false }
                    if token == .mark(UInt8(ascii: "{")) { mayBePlain = true }
                    if token.opens { _ = tokens.skipToClosingBracket() }
                    modifiers = []
                    continue
                }
                if modifiers.isEmpty { start = tokens.position - word.utf8.count }
                if word == "func", mayBePlain,
                    let method = FoldedMethod(modifiers: modifiers, start: start, reading: &tokens)
                {
                    methods.append(method)
                }
                if otherModifiers.contains(word) { mayBePlain = false }
                if word == "let" || word == "var" { mayBePlain = true }
                modifiers = plainModifiers.contains(word) ? modifiers + [word] : []
            }
            return methods
        }
    }

    private static let otherModifiers: Set<String> = [
        "override", "class", "mutating", "nonmutating", "nonisolated", "dynamic", "package", "consuming",
        "borrowing", "distributed",
    ]

    /// A method that gives `some` type has its body in its interface. The other words show that it has no body.
    private static let stops: [SwiftTokens.Token] = [
        "some", "func", "var", "let", "init", "deinit", "subscript", "class", "struct", "enum", "actor",
        "protocol",
        "case", "typealias",
    ].map { .word($0) }

    /// Reads on from `func`.
    private init?(modifiers: [String], start: Int, reading tokens: inout SwiftTokens) {
        var ahead = tokens
        guard case .word(let name) = ahead.next() else { return nil }
        while let token = ahead.next(), !Self.stops.contains(token) {
            let bracket = ahead.position - 1
            guard token.opens else { continue }
            guard ahead.skipToClosingBracket() else { return nil }
            guard token == .mark(UInt8(ascii: "{")) else { continue }
            (self.name, self.modifiers, range, bodyStart) = (name, modifiers, start..<ahead.position, bracket)
            tokens = ahead
            return
        }
        return nil
    }
}

extension SwiftTokens.Token {
    fileprivate var opens: Bool { isMark(among: "{([") }

    fileprivate func isMark(among marks: String) -> Bool {
        if case .mark(let mark) = self { marks.utf8.contains(mark) } else { false }
    }
}

extension SwiftTokens {
    /// Passes over what follows an opening bracket, and says whether that was closed.
    fileprivate mutating func skipToClosingBracket() -> Bool {
        var depth = 1
        while depth > 0, let token = next() { depth += token.opens ? 1 : token.isMark(among: "})]") ? -1 : 0 }
        return depth == 0
    }
}
