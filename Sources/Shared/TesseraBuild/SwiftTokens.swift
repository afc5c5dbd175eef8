/// The words and marks of Swift source, without its comments and strings. It forgives any text, since a folder
/// of sources also holds scripts and templates.
package struct SwiftTokens {
    package enum Token: Equatable {
        /// A name, a keyword, or a directive such as `#if`.
        case word(String)
        /// A run of operator characters.
        case sign(String)
        case mark(UInt8)
        /// A string, by the place of its text between the quotes.
        case string(Range<Int>)
    }

    private let bytes: UnsafeBufferPointer<UInt8>
    package private(set) var position: Int

    package init(_ bytes: UnsafeBufferPointer<UInt8>, from start: Int = 0) {
        self.bytes = bytes
        position = start
    }

    package func text(in range: Range<Int>) -> String {
        String(decoding: UnsafeBufferPointer(rebasing: bytes[range]), as: UTF8.self)
    }

    /// The number of the line that has been reached.
    package var line: Int { 1 + bytes[..<position].count { $0 == Self.newline } }

    /// Whether white space follows the last token.
    package var isBeforeSpace: Bool { peek(0) <= 0x20 }

    /// The rest of the line, which is then passed over.
    package mutating func restOfLine() -> String {
        let start = position
        while position < bytes.count, bytes[position] != Self.newline { position += 1 }
        return text(in: start..<position)
    }

    /// The condition that follows `#if` or `#elseif`, which is then passed over.
    package mutating func condition() -> String {
        var text = restOfLine()
        for _ in 0..<Self.mostLinesOfCondition where position < bytes.count {
            var ahead = self
            ahead.position += 1
            let line = ahead.restOfLine()
            guard BuildConditions.continues(text, on: line) else { break }
            text += "\n" + line
            self = ahead
        }
        return text
    }

    package mutating func next() -> Token? {
        while position < bytes.count {
            let start = position
            let byte = bytes[position]
            if byte <= 0x20 || byte == UInt8(ascii: "`") {
                position += 1
            } else if byte == Self.slash, peek(1) == Self.slash {
                _ = restOfLine()
            } else if byte == Self.slash, peek(1) == Self.star {
                skipBlockComment()
            } else if byte == Self.quote
                || (byte == Self.hash && (peek(1) == Self.quote || peek(1) == Self.hash))
            {
                return .string(skipString(depth: 0))
            } else if Self.isWordByte(byte) || byte == Self.hash {
                repeat { position += 1 } while Self.isWordByte(peek(0))
                return .word(text(in: start..<position))
            } else if Self.isSignByte(byte) {
                repeat { position += 1 } while Self.isSignByte(peek(0)) && peek(0) != Self.slash
                return .sign(text(in: start..<position))
            } else {
                position += 1
                return .mark(byte)
            }
        }
        return nil
    }

    private static let (newline, quote, hash): (UInt8, UInt8, UInt8) = (0x0A, 0x22, 0x23)
    private static let (star, slash, backslash): (UInt8, UInt8, UInt8) = (0x2A, 0x2F, 0x5C)
    private static let mostLinesOfCondition: Int = 100
    private static let deepestInterpolation: Int = 16

    private static func isWordByte(_ byte: UInt8) -> Bool {
        (byte | 0x20) &- 0x61 < 26 || byte &- 0x30 < 10 || byte == 0x5F || byte >= 0x80
    }

    private static func isSignByte(_ byte: UInt8) -> Bool {
        switch byte {
        case 0x21, 0x25, 0x26, 0x2A, 0x2B, 0x2D, 0x2F, 0x3C, 0x3D, 0x3E, 0x3F, 0x5E, 0x7C, 0x7E: true
        default: false
        }
    }

    private func peek(_ distance: Int) -> UInt8 {
        position + distance < bytes.count ? bytes[position + distance] : 0
    }

    private mutating func skipBlockComment() {
        var depth = 0
        repeat {
            let change =
                peek(0) == Self.slash && peek(1) == Self.star
                ? 1 : peek(0) == Self.star && peek(1) == Self.slash ? -1 : 0
            depth += change
            position = min(bytes.count, position + (change == 0 ? 1 : 2))
        } while depth > 0 && position < bytes.count
    }

    private mutating func skipString(depth: Int) -> Range<Int> {
        var hashes = 0
        while peek(0) == Self.hash {
            hashes = hashes + 1
            position = position + 1
        }
        guard peek(0) == Self.quote else { return position..<position }
        let quotes = peek(1) == Self.quote && peek(2) == Self.quote ? 3 : 1
        position += quotes
        let start = position
        while position < bytes.count, quotes == 3 || peek(0) != Self.newline {
            if peek(0) == Self.quote,
                (0..<quotes + hashes).allSatisfy({ peek($0) == ($0 < quotes ? Self.quote : Self.hash) })
            {
                defer { position += quotes + hashes }
                return start..<position
            }
            let isEscape = peek(0) == Self.backslash && hashes == 0
            let opens = isEscape && peek(1) == UInt8(ascii: "(") && depth < Self.deepestInterpolation
            position = min(bytes.count, position + (isEscape ? 2 : 1))
            if opens { skipInterpolation(depth: depth + 1) }
        }
        return start..<position
    }

    private mutating func skipInterpolation(depth: Int) {
        var open = 1
        while open > 0, position < bytes.count, peek(0) != Self.newline {
            guard peek(0) != Self.quote else {
                _ = skipString(depth: depth)
                continue
            }
            open += peek(0) == UInt8(ascii: "(") ? 1 : peek(0) == UInt8(ascii: ")") ? -1 : 0
            position += 1
        }
    }
}
