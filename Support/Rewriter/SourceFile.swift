import SwiftParser
import SwiftParserDiagnostics
import SwiftSyntax

/// A reason that the files cannot be run, worded for the user.
struct Refusal: Error, CustomStringConvertible {
    var description: String

    init(_ message: String, at place: String) { description = "\(place): error: \(message)" }
    init(all refusals: [Refusal]) { description = refusals.map(\.description).joined(separator: "\n") }
}

/// One of the user's files, with the edits that are waiting to be made to it.
///
/// Edits keep lines, and as far as they can columns, so that the compiler's errors point at the original.
final class SourceFile {
    let path: String
    private(set) var tree: SourceFileSyntax
    private var edits: [(range: Range<Int>, text: String)] = []
    private var appendix: String = ""

    init(path: String, text: String) {
        self.path = path
        tree = Parser.parse(source: text)
    }

    /// `path:line:column` of a node of the current tree.
    func place(of node: some SyntaxProtocol) -> String { place(at: node.positionAfterSkippingLeadingTrivia) }

    func requireValidSyntax() throws {
        guard tree.hasError else { return }
        let errors = ParseDiagnosticsGenerator.diagnostics(for: tree).filter {
            $0.diagMessage.severity == .error
        }
        if errors.isEmpty { return }
        throw Refusal(all: errors.map { Refusal($0.message, at: place(at: $0.position)) })
    }

    func remove(_ node: (some SyntaxProtocol)?) {
        if let node { replace(node, with: "") }
    }

    /// Puts `text`, which must be one line, in the place of `node`.
    func replace(_ node: some SyntaxProtocol, with text: String) {
        let start = node.positionAfterSkippingLeadingTrivia.utf8Offset
        edits.append((start..<max(start, node.endPositionBeforeTrailingTrivia.utf8Offset), text))
    }

    /// Adds `text`, which must be one line, just after `node`.
    func insert(_ text: String, after node: some SyntaxProtocol) {
        let end = node.endPositionBeforeTrailingTrivia.utf8Offset
        edits.append((end..<end, text))
    }

    func insert(_ text: String, before node: some SyntaxProtocol) {
        let start = node.positionAfterSkippingLeadingTrivia.utf8Offset
        edits.append((start..<start, text))
    }

    /// Adds code at the end of the file, where it can see the file's private names.
    func append(_ code: String) { appendix += code + "\n" }

    /// Makes the waiting edits and parses the result.
    func commit() {
        if !edits.isEmpty { tree = Parser.parse(source: editedText()) }
        edits = []
    }

    /// The file to compile.
    func output() -> String {
        """
        import TesseraDriver
        #sourceLocation(file: \(path.debugDescription), line: 1)
        \(editedText())
        \(appendix)
        """
    }

    private func place(at position: AbsolutePosition) -> String {
        let location = SourceLocationConverter(fileName: path, tree: tree).location(for: position)
        return "\(path):\(location.line):\(location.column)"
    }

    private func editedText() -> String {
        let original = tree.syntaxTextBytes
        var edited: [UInt8] = []
        var done = 0
        // Of two edits at one place, an insertion comes first, and then the one that covers more.
        let ordered = edits.sorted {
            ($0.range.lowerBound, $0.range.isEmpty ? Int.min : -$0.range.count)
                < ($1.range.lowerBound, $1.range.isEmpty ? Int.min : -$1.range.count)
        }
        for (range, text) in ordered where range.lowerBound >= done {
            edited += original[done..<range.lowerBound]
            let lines = original[range].split(separator: 10, omittingEmptySubsequences: false)
            edited += text.utf8
            if lines.count > 1 { edited += repeatElement(10, count: lines.count - 1) }
            let padding = lines.count > 1 ? lines[lines.count - 1].count : range.count - text.utf8.count
            edited += repeatElement(32, count: max(0, padding))
            done = range.upperBound
        }
        return String(decoding: edited + original[done...], as: UTF8.self)
    }
}
