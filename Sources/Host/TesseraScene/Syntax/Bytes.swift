extension UInt8 {
    var isDigit: Bool { self &- 0x30 < 10 }
    var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
    var isHexDigit: Bool { isDigit || (self | 0x20) &- 0x61 < 6 }
    var isLineBreak: Bool { self == "\n" || self == "\r" }
    var isBlank: Bool { self == " " || self == "\t" }
    /// Whether this byte of UTF-8 belongs to the same character as the one before.
    var isContinuation: Bool { self & 0xC0 == 0x80 }

    static func == (byte: UInt8, character: Unicode.Scalar) -> Bool { UInt32(byte) == character.value }
    static func != (byte: UInt8, character: Unicode.Scalar) -> Bool { UInt32(byte) != character.value }
    static func ~= (character: Unicode.Scalar, byte: UInt8) -> Bool { byte == character }
}

extension String {
    /// The text with control characters, which a terminal would obey, made harmless.
    package var printable: String {
        String(
            UnicodeScalarView(
                unicodeScalars.map {
                    $0 == "\t" ? " " : $0.value < 0x20 || (0x7F...0x9F).contains($0.value) ? "\u{FFFD}" : $0
                }))
    }

    /// The start of the text, in quotes and on one line.
    var quotedForMessage: String {
        let start = unicodeScalars.prefix(80)
        return "'" + String(start).printable + (start.endIndex < endIndex ? "…'" : "'")
    }
}

extension [String] {
    /// The words as "a, b or c".
    var alternatives: String {
        count < 2 ? joined() : dropLast().joined(separator: ", ") + " or " + self[count - 1]
    }
}
