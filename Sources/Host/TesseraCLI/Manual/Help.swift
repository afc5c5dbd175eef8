import TesseraArguments

/// The text of `--help`.
enum Help {
    static let purpose: String = "draw, check and test UIKit screens and layouts without a simulator"
    static let inputs: String =
        "INPUT is a scene (YAML or JSON), an attribute list, an app's Swift files and folders, "
        + "or - for standard input."
    static let exitStatuses: String =
        "The exit status is 0 if all is well, 1 if pictures differ or faults were found, and 2 for bad input or usage."

    static var overview: String {
        [
            wrapped("tessera: \(purpose)"),
            "usage: tessera COMMAND [options]\n       tessera COMMAND --help\n       tessera --version",
            "Commands:\n" + table(Command.all.map { ($0.name, $0.summary) }),
            wrapped(inputs + " " + exitStatuses),
            examples(Command.all.prefix(4).compactMap(\.examples.first)),
        ].joined(separator: "\n\n")
    }

    static func page(for command: Command) -> String {
        let options = command.options.map { ($0.synopsis, $0.help) } + [("-h, --help", "Show this page.")]
        return [
            "usage: \(command.usage)",
            wrapped(command.details + (command.operands.contains("INPUT") ? " " + inputs : "")),
            "Options:\n" + table(options),
            examples(command.examples),
        ].joined(separator: "\n\n")
    }

    private static let pageWidth: Int = 80

    private static func examples(_ examples: [Command.Example]) -> String {
        "Examples:\n" + examples.map { "  # \($0.purpose)\n  \($0.line)" }.joined(separator: "\n")
    }

    private static func table(_ rows: [(term: String, meaning: String)]) -> String {
        let column = min(24, (rows.map(\.term.count).max() ?? 0) + 4)
        return rows.map { term, meaning in
            let padding = column - term.count - 2
            let gap = padding >= 2 ? spaces(padding) : "\n" + spaces(column)
            return "  " + term + gap + wrapped(meaning, indent: column)
        }.joined(separator: "\n")
    }

    /// Lines after the first are indented; the first is taken to start there.
    private static func wrapped(_ text: String, indent: Int = 0) -> String {
        var lines: [String] = []
        for word in text.split(separator: " ") {
            if let last = lines.last, indent + last.count + 1 + word.count <= pageWidth {
                lines[lines.count - 1] += " " + word
            } else {
                lines.append(String(word))
            }
        }
        return lines.joined(separator: "\n" + spaces(indent))
    }

    private static func spaces(_ count: Int) -> String { String(repeating: " ", count: count) }
}
