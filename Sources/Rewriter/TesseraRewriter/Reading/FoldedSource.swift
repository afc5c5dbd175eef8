import SwiftParser
import SwiftSyntax
import TesseraBuild

/// A file's syntax, in which the members of top-level types and extensions are parsed only when they are asked for.
///
/// A build needs little of most files that it opens, and parsing is slow. So `tree` has white space between the braces
/// of each *folded* type, and unfolding that leaves its plain methods folded. Every position in it, and in what is unfolded, is the file's own.
struct FoldedSource {
    let bytes: [UInt8]
    let tree: SourceFileSyntax
    /// The modules of the plain imports with which the file starts, where those are left out of `tree`.
    let firstImports: [String]
    /// The member blocks, braces included, that are empty in `tree`.
    private let folds: Set<Range<Int>>

    /// Without `mayFold` the tree is whole.
    init(_ bytes: [UInt8], mayFold: Bool) {
        self.bytes = bytes
        let folds = mayFold ? bytes.withUnsafeBufferPointer { FoldFinder.folds(in: SwiftTokens($0)) } : []
        var outline = bytes
        let imports = mayFold ? bytes.withUnsafeBufferPointer(Self.firstImports) : (names: [], end: 0)
        for gap in folds.map({ $0.dropFirst().dropLast() }) + [0..<imports.end] {
            outline.blank(gap)
            outline.markAsComment(gap)
        }
        let tree = Self.parse(outline)
        // The parser has the last word on where a block ends.
        let blocks = tree.statements.compactMap {
            $0.item.asProtocol(DeclGroupSyntax.self)?.memberBlock.textRange
        }
        let isSound = folds.isEmpty || (!tree.hasError && folds.isSubset(of: blocks))
        self.tree = isSound ? tree : Self.parse(bytes)
        self.folds = isSound ? folds : []
        firstImports = isSound ? imports.names : []
    }

    func isFolded(_ group: any DeclGroupSyntax) -> Bool { folds.contains(group.memberBlock.textRange) }

    /// A folded declaration with its members, in which there is white space in the place of `methods`.
    func unfold(_ group: any DeclGroupSyntax) -> (node: Syntax?, methods: [FoldedMethod]) {
        let range = group.textRange
        let methods =
            group.kind == .protocolDecl ? [] : FoldedMethod.all(in: group.memberBlock.textRange, of: bytes)
        guard !methods.isEmpty else { return (node(in: range), []) }
        let rest = node(in: range, without: methods.map(\.range))
        // A modifier that was not seen to be a method's would have gone to the next member, across the white space.
        let members = rest?.asProtocol(DeclGroupSyntax.self)?.memberBlock.members.map(\.textRange) ?? []
        let isSound =
            rest?.hasError == false && !methods.contains { members.contains(where: $0.range.overlaps) }
        return isSound ? (rest, methods) : (node(in: range), [])
    }

    /// The declaration in `range`, parsed by itself.
    func node(in range: Range<Int>, without gaps: [Range<Int>] = []) -> Syntax? {
        var text = [UInt8](repeating: UInt8(ascii: " "), count: range.lowerBound) + bytes[range]
        for gap in gaps { text.blank(gap) }
        for gap in gaps + [0..<range.lowerBound] { text.markAsComment(gap) }
        return Self.parse(text).statements.first.map { Syntax($0.item) }
    }

    var wholeTree: SourceFileSyntax { folds.isEmpty ? tree : Self.parse(bytes) }

    private static func firstImports(in bytes: UnsafeBufferPointer<UInt8>) -> (names: [String], end: Int) {
        var tokens = SwiftTokens(bytes)
        var found: (names: [String], end: Int) = ([], 0)
        while tokens.next() == .word("import"), case .word(let name) = tokens.next(),
            tokens.restOfLine().allSatisfy(\.isWhitespace)
        {
            found = (found.names + [name], tokens.position)
        }
        return found
    }

    private static func parse(_ bytes: [UInt8]) -> SourceFileSyntax {
        bytes.withUnsafeBufferPointer { Parser.parse(source: $0) }
    }
}

extension [UInt8] {
    /// Turns a range into spaces, and keeps its lines.
    mutating func blank(_ range: Range<Int>) {
        withUnsafeMutableBufferPointer { bytes in
            for index in range where bytes[index] != .newline && bytes[index] != UInt8(ascii: "\r") {
                bytes[index] = UInt8(ascii: " ")
            }
        }
    }

    /// Makes a comment of most of a blank range, since the parser passes over that five times as quickly.
    fileprivate mutating func markAsComment(_ range: Range<Int>) {
        func startsTwoSpaces(_ index: Int) -> Bool {
            self[index] == UInt8(ascii: " ") && self[index + 1] == self[index]
        }
        guard let first = range.dropLast().first(where: startsTwoSpaces),
            let last = range.dropLast().last(where: startsTwoSpaces), last > first + 1
        else { return }
        replaceSubrange(first..<first + 2, with: "/*".utf8)
        replaceSubrange(last..<last + 2, with: "*/".utf8)
    }
}

/// Finds the blocks that can be folded: those that need no edit while the file is read.
private struct FoldFinder {
    private var folds: Set<Range<Int>> = []
    /// For each bracket that is open, and for the file, whether a `let` or `var` is under way in it.
    private var declaresVariable: [Bool] = [false]
    private var isInGroupHeading: Bool = false
    /// The start of the block that is open, for as long as it can be folded.
    private var start: Int?
    private var previous: SwiftTokens.Token?

    static func folds(in tokens: SwiftTokens) -> Set<Range<Int>> {
        var tokens = tokens
        var finder = FoldFinder()
        while let token = tokens.next() {
            switch token {
            case .word(let word): finder.read(word)
            case .mark(let mark): finder.read(mark, endingAt: tokens.position)
            // A regular expression may hold a brace or a quote, which only the parser can tell from code.
            case .sign(let sign) where sign.hasPrefix("/") && !tokens.isBeforeSpace: return []
            case .sign, .string: break
            }
            finder.previous = token
        }
        return finder.folds
    }

    private var depth: Int { declaresVariable.count - 1 }

    private mutating func read(_ word: String) {
        switch word {
        case "class", "struct", "enum", "extension", "actor", "protocol":
            if depth == 0 { isInGroupHeading = true }
            declaresVariable[depth] = false
        case "func", "init", "case", "if", "guard", "while":
            if depth == 0 { isInGroupHeading = false }
            declaresVariable[depth] = false
        case "let", "var":
            let conditionStarts: [SwiftTokens.Token?] = [
                .word("if"), .word("guard"), .word("while"), .word("case"), .mark(UInt8(ascii: ",")),
                .mark(UInt8(ascii: "(")),
            ]
            if depth == 0 { isInGroupHeading = false }
            declaresVariable[depth] = !conditionStarts.contains(previous)
        // `#if` is resolved, and `CellClosures` looks for the other two.
        case "#if", "cellType": start = nil
        case "as" where previous == .word("cell"): start = nil
        default: break
        }
    }

    private mutating func read(_ mark: UInt8, endingAt end: Int) {
        switch Unicode.Scalar(mark) {
        case "{", "(", "[":
            if depth == 0, mark == UInt8(ascii: "{") {
                start = isInGroupHeading ? end - 1 : nil
                isInGroupHeading = false
            }
            declaresVariable.append(false)
        case "}", ")", "]":
            guard depth > 0 else { return }
            declaresVariable.removeLast()
            guard depth == 0, let first = start else { return }
            folds.insert(first..<end)
            start = nil
        // Joint properties, as in `var a, b: Int`, are parted.
        case "," where declaresVariable[depth]: start = nil
        default: break
        }
    }
}
