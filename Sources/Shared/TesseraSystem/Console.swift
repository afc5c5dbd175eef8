/// The standard streams: results go to one, messages and progress to the other.
///
/// Text may come from an app or its files, so no control character in it is passed on for a terminal to obey.
package enum Console {
    /// Writes a file, such as a picture, byte for byte.
    package static func output(_ bytes: [UInt8]) throws {
        try Files.write(bytes, toDescriptor: STDOUT_FILENO, name: "to standard output")
    }

    /// Prints a line of results.
    package static func output(_ line: String) throws {
        try output(Array((line.escapingControls + "\n").utf8))
    }

    /// Prints text that may be too long to copy without need, and that ends in a line feed.
    package static func output(text: [UInt8]) throws {
        try output(
            text.contains(where: \.mayStartControl)
                ? Array(String(decoding: text, as: UTF8.self).escapingControls.utf8) : text)
    }

    /// Prints lines of results, in colour if they go to a terminal.
    package static func output(_ lines: [[StyledText]]) throws {
        let usesColor = isTerminal(STDOUT_FILENO) && environmentVariable("NO_COLOR") == nil
        let text = lines.map { $0.map { $0.forTerminal(usesColor: usesColor) }.joined() + "\n" }
        try output(Array(text.joined().utf8))
    }

    /// Prints a line for the user, in place of any progress line.
    package static func message(_ line: String) {
        writeError((showsProgress ? eraseLine : "") + line.escapingControls + "\n")
    }

    /// Replaces the progress line, on a terminal only. An empty one clears it.
    package static func progress(_ line: String) {
        if showsProgress { writeError(eraseLine + line.escapingControls) }
    }

    /// Whether `progress` shows anything.
    package static let showsProgress: Bool = isTerminal(STDERR_FILENO)
    private static let eraseLine: String = "\r\u{1B}[K"

    private static func isTerminal(_ descriptor: Int32) -> Bool {
        isatty(descriptor) == 1 && environmentVariable("TERM") != "dumb"
    }

    private static func writeError(_ text: String) {
        // With standard error gone there is nowhere to report that it has gone.
        try? Files.write(Array(text.utf8), toDescriptor: STDERR_FILENO, name: "to standard error")
    }
}

/// A piece of a line, with the look that a terminal gives it.
package struct StyledText: Sendable {
    package enum Style: Int, Sendable {
        case bold = 1
        case red = 31
        case green = 32
        case yellow = 33
    }

    package let text: String
    let style: Style?

    package init(_ text: String, _ style: Style? = nil) {
        self.text = text
        self.style = style
    }

    fileprivate func forTerminal(usesColor: Bool) -> String {
        guard usesColor, let style else { return text.escapingControls }
        return "\u{1B}[\(style.rawValue)m\(text.escapingControls)\u{1B}[0m"
    }
}

extension String {
    /// The text with each control character but tab and line feed spelled out, as in `\u001b`.
    ///
    /// That is JSON's own spelling, so JSON keeps its meaning.
    package var escapingControls: String {
        guard utf8.contains(where: \.mayStartControl) else { return self }
        var escaped = ""
        for scalar in replacing("\r\n", with: "\n").unicodeScalars {
            switch scalar.value {
            case 0..<0x09, 0x0B..<0x20, 0x7F...0x9F:
                escaped += (scalar.value < 0x10 ? "\\u000" : "\\u00") + String(scalar.value, radix: 16)
            default: escaped.unicodeScalars.append(scalar)
            }
        }
        return escaped
    }
}

extension UInt8 {
    /// In UTF-8 the controls from U+0080 on start with the byte C2.
    fileprivate var mayStartControl: Bool {
        (self < 0x20 && self != 0x09 && self != 0x0A) || self == 0x7F || self == 0xC2
    }
}
