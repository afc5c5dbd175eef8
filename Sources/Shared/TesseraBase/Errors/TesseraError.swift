/// Everything that was wrong with an input, each with its cause and, where known, its place.
public struct TesseraError: Error, Equatable, CustomStringConvertible {
    /// The faults, in the order in which they were found.
    public var diagnostics: [Diagnostic]

    /// Creates an error with one message.
    public init(_ message: String) { self.init(message, at: nil) }

    package init(_ message: String, at position: FilePosition?) {
        self.init([Diagnostic(message, at: position)])
    }

    package init(_ diagnostics: [Diagnostic]) { self.diagnostics = diagnostics }

    /// The messages as the command prints them.
    public var description: String { diagnostics.map(\.description).joined(separator: "\n") }
}

/// One fault in an input.
public struct Diagnostic: Equatable, Sendable, CustomStringConvertible {
    /// What is wrong, and what would be right.
    public var message: String
    /// Where it is, if it is in a file.
    public var position: FilePosition?
    /// The offending line and a caret under it, ready to print.
    package var excerpt: String?

    package init(_ message: String, at position: FilePosition? = nil, excerpt: String? = nil) {
        self.message = message
        self.position = position
        self.excerpt = excerpt
    }

    /// The message in the form `file:line:column: error: message`, which editors link to.
    public var description: String {
        (position.map { "\($0): " } ?? "") + "error: " + message + (excerpt.map { "\n" + $0 } ?? "")
    }
}

/// A place in a file.
public struct FilePosition: Hashable, Sendable, CustomStringConvertible {
    /// The file's path as the user gave it.
    public var file: String
    /// The line, counted from 1.
    public var line: Int
    /// The column, counted from 1.
    public var column: Int

    package init(file: String, line: Int = 1, column: Int = 1) {
        self.file = file
        self.line = line
        self.column = column
    }

    /// The place as `file:line:column`.
    public var description: String { "\(file):\(line):\(column)" }
}
