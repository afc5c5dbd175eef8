extension JSONParser {
    /// Reads the string whose opening quote is under the cursor.
    mutating func string() throws(Fault) -> String {
        let opening = place
        var unescaped: [UInt8] = []
        offset += 1
        while true {
            let start = offset
            // A raw tab is not JSON, but it can only mean a tab.
            while next != "\"", next != "\\", next >= 0x20 || next == "\t" { offset += 1 }
            let run = UnsafeBufferPointer(rebasing: bytes[start..<offset])
            switch next {
            case "\"":
                offset += 1
                let text =
                    unescaped.isEmpty
                    ? String(validating: run, as: UTF8.self)
                    : String(validating: unescaped + run, as: UTF8.self)
                guard let text else { throw .notUTF8(at: opening) }
                return text
            case "\\":
                unescaped += run
                UTF8.encode(try escape()) { unescaped.append($0) }
            case _ where next.isLineBreak || offset == bytes.count:
                throw Fault(
                    "this text has no closing quote on its line; write a line break as \\n", at: opening)
            default: throw .controlCharacter(next, at: place)
            }
        }
    }

    private mutating func escape() throws(Fault) -> Unicode.Scalar {
        let backslash = place
        if let unit = codeUnit() {
            if let scalar = Unicode.Scalar(unit) { return scalar }
            guard UTF16.isLeadSurrogate(unit), let trail = codeUnit(), UTF16.isTrailSurrogate(trail) else {
                throw Fault("this escape is half of a surrogate pair; add the other half", at: backslash)
            }
            return UTF16.decode(UTF16.EncodedScalar([unit, trail]))
        }
        offset += 1
        defer { offset += 1 }
        switch next {
        case "\"", "\\", "/": return Unicode.Scalar(next)
        case "n": return "\n"
        case "r": return "\r"
        case "t": return "\t"
        case "b": return "\u{8}"
        case "f": return "\u{C}"
        default: throw Fault("JSON has no such escape; write a backslash as \\\\", at: backslash)
        }
    }

    private mutating func codeUnit() -> UInt16? {
        let unit = escapedCodeUnit(bytes[offset...])
        if unit != nil { offset += 6 }
        return unit
    }
}

/// The UTF-16 code unit of the `\uXXXX` with which `bytes` begin, if they do.
func escapedCodeUnit(_ bytes: some Collection<UInt8>) -> UInt16? {
    let digits = bytes.dropFirst(2).prefix(4)
    guard bytes.starts(with: "\\u".utf8), digits.count == 4, digits.allSatisfy(\.isHexDigit) else {
        return nil
    }
    return UInt16(String(decoding: digits, as: UTF8.self), radix: 16)
}
