/// Everything that was wrong with an input, each with its cause and, where known, its place.
public struct TesseraError: Error, Equatable, CustomStringConvertible {
    /// The faults, in the order in which they were found.
    public var diagnostics: [Diagnostic]

    /// Creates an error with one message.
    public init(_ message: String) { self.init(message, at: nil) }

    package init(_ message: String, kind: Diagnostic.Kind = .badInput, at position: FilePosition?) {
        self.init([Diagnostic(message, kind: kind, at: position)])
    }

    package init(_ diagnostics: [Diagnostic]) { self.diagnostics = diagnostics }

    /// The messages as the command prints them.
    public var description: String { diagnostics.map(\.description).joined(separator: "\n") }
}

/// One fault in an input.
public struct Diagnostic: Equatable, Sendable, CustomStringConvertible {
    /// What went wrong, for code that must decide. Messages are for people, and are never matched.
    package enum Kind: CaseIterable, Codable, Sendable {
        /// A file, a setting or a step is wrong.
        case badInput
        /// The app's code or the preview code would not compile in Xcode either.
        case compile
        /// The app trapped, or did what UIKit throws on.
        case crash
        /// The app's code did not answer in time.
        case timeout
        /// The screen needs code or state that only the running app has.
        case cannotRun
        /// A layout asked about a section or item that the scene does not have.
        case missingItem
        /// The app's code ran out of memory.
        case memory
        /// A tool ran out of memory or disk, or a stated limit was passed.
        case limit
    }

    package var kind: Kind
    /// What is wrong, and what would be right.
    public var message: String
    /// Where it is, if it is in a file.
    public var position: FilePosition?
    /// The offending line and a caret under it, ready to print.
    package var excerpt: String?

    package init(
        _ message: String, kind: Kind = .badInput, at position: FilePosition? = nil, excerpt: String? = nil
    ) {
        self.kind = kind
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
