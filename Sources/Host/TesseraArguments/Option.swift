/// A flag of the command. Parsing, help, completions and the man page all read the same table of these.
package struct Option: Hashable, Sendable {
    /// What a shell offers as the option's value.
    package enum Completion: Hashable, Sendable {
        case nothing
        case path
        case words([String])
    }

    /// The long name, without its dashes.
    package let name: String
    package let letter: Character?
    /// What help calls the value, or `nil` for a switch.
    package let valueName: String?
    package let completion: Completion
    package let help: String

    package init(
        _ name: String, letter: Character? = nil, value valueName: String? = nil,
        completion: Completion = .nothing,
        help: String
    ) {
        self.name = name
        self.letter = letter
        self.valueName = valueName
        self.completion = completion
        self.help = help
    }

    /// An option whose value is one of a few words.
    package init(_ name: String, choices: [String], help: String) {
        self.init(name, value: choices.joined(separator: "|"), completion: .words(choices), help: help)
    }

    /// The ways to write it, the shortest first.
    package var spellings: [String] { (letter.map { ["-\($0)"] } ?? []) + ["--\(name)"] }

    /// How help shows it, such as `-o, --output FILE`.
    package var synopsis: String { spellings.joined(separator: ", ") + (valueName.map { " " + $0 } ?? "") }
}
