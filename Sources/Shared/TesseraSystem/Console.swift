/// The standard streams: results go to one, messages and progress to the other.
package enum Console {
    package static func output(_ bytes: [UInt8]) throws {
        try Files.write(bytes, toDescriptor: STDOUT_FILENO, name: "to standard output")
    }

    /// Prints a line of results.
    package static func output(_ line: String) throws { try output(Array((line + "\n").utf8)) }

    /// Prints a line for the user, in place of any progress line.
    package static func message(_ line: String) { writeError((showsProgress ? eraseLine : "") + line + "\n") }

    /// Replaces the progress line, on a terminal only. An empty one clears it.
    package static func progress(_ line: String) {
        if showsProgress { writeError(eraseLine + line) }
    }

    /// Whether text sent to `descriptor` may be coloured.
    package static func usesColor(on descriptor: Int32) -> Bool {
        isTerminal(descriptor) && environmentVariable("NO_COLOR") == nil
    }

    private static let showsProgress: Bool = isTerminal(STDERR_FILENO)
    private static let eraseLine: String = "\r\u{1B}[K"

    private static func isTerminal(_ descriptor: Int32) -> Bool {
        isatty(descriptor) == 1 && environmentVariable("TERM") != "dumb"
    }

    private static func writeError(_ text: String) {
        // With standard error gone there is nowhere to report that it has gone.
        try? Files.write(Array(text.utf8), toDescriptor: STDERR_FILENO, name: "to standard error")
    }
}
