import TesseraSystem

/// A document as lines of bytes, from which the very same file can be written again.
struct MarkdownText {
    struct Line {
        /// UTF-8, or whatever bytes stood in a file that is not quite that.
        var content: [UInt8]
        /// LF, CRLF or CR; or nothing on the last line.
        var ending: [UInt8]

        /// The indentation and quote marks with which it begins.
        var margin: [UInt8] { Array(content.prefix { " \t>".utf8.contains($0) }) }

        /// The text without its margin and trailing spaces.
        var body: String { String(decoding: content.dropFirst(margin.count), as: UTF8.self).trimmed }

        var isBlank: Bool { margin.count == content.count }
    }

    /// Shared by all lines, so that none needs memory for its own.
    private static let endings: [[UInt8]] = [[0x0D, 0x0A], [0x0A], [0x0D]]

    var lines: [Line] = []
    private let encoding: TextEncoding

    init(_ file: [UInt8], name: String) throws {
        encoding = TextEncoding(of: file)
        let utf8 = encoding.utf8(from: file)
        guard var rest = utf8?[...], !rest.contains(0) else {
            throw TesseraError(
                (utf8 == nil
                    ? "the file is not valid UTF-16" : "the file holds a zero byte, so it is not text")
                    + "; give Markdown in UTF-8, or in UTF-16 with a byte order mark",
                at: FilePosition(file: name))
        }
        while !rest.isEmpty {
            let content = rest.prefix { $0 != 0x0A && $0 != 0x0D }
            rest = rest[content.endIndex...]
            let ending = Self.endings.first { rest.starts(with: $0) } ?? []
            rest = rest.dropFirst(ending.count)
            lines.append(Line(content: Array(content), ending: ending))
        }
    }

    /// The text as UTF-8, without a byte order mark.
    var utf8: [UInt8] { lines.flatMap { $0.content + $0.ending } }

    /// The file, in the encoding in which it was read.
    var file: [UInt8] { encoding.file(fromUTF8: utf8) }

    /// Puts `contents` in place of the lines in `range`, which is not at the very top.
    mutating func replace(_ range: Range<Int>, with contents: [[UInt8]]) {
        let ending = lines[..<range.lowerBound].last { !$0.ending.isEmpty }?.ending ?? [0x0A]
        let lastEnding = lines[range.upperBound - 1].ending
        if lines[range.lowerBound - 1].ending.isEmpty { lines[range.lowerBound - 1].ending = ending }
        lines.replaceSubrange(range, with: contents.map { Line(content: $0, ending: ending) })
        lines[range.lowerBound + contents.count - 1].ending = lastEnding
    }
}

extension StringProtocol {
    /// The text without the white space at its ends.
    var trimmed: String {
        guard let last = lastIndex(where: { !$0.isWhitespace }) else { return "" }
        return String(self[...last].drop(while: \.isWhitespace))
    }
}
