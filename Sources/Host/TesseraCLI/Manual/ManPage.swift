import TesseraLayout

/// The manual page, in roff.
enum ManPage {
    static var text: String {
        let head = [
            ".TH TESSERA 1 \"\" \"Tessera \(tesseraVersion)\" \"User Commands\"", ".nh", ".ad l",
            ".SH NAME", "tessera \\- " + escaped(Help.purpose),
            ".SH SYNOPSIS", ".B tessera", ".I command", "[options]",
            ".SH DESCRIPTION", escaped(Help.inputs),
            "Results go to standard output, and messages to standard error.",
            ".SH COMMANDS",
        ]
        return (head + Command.all.flatMap(section) + [".SH EXIT STATUS", escaped(Help.exitStatuses)])
            .joined(separator: "\n")
    }

    private static func section(for command: Command) -> [String] {
        let options = command.options.flatMap {
            [".TP", "\\fB\(escaped($0.synopsis))\\fR", escaped($0.help)]
        }
        let examples = command.examples.flatMap {
            [".PP", escaped($0.purpose) + ":", ".RS", escaped($0.line), ".RE"]
        }
        return [".SS \"\(escaped(command.usage))\"", escaped(command.details)] + options + examples
    }

    private static func escaped(_ text: String) -> String {
        let body = text.unicodeScalars.map { scalar in
            switch scalar {
            case "\\": "\\e"
            case "-": "\\-"
            case "'": "\\(aq"
            case "\"": "\\(dq"
            case "`": "\\(ga"
            case _ where scalar.isASCII: String(scalar)
            default:
                "\\[u" + String(("000" + String(scalar.value, radix: 16, uppercase: true)).suffix(4)) + "]"
            }
        }
        // A line that begins with a dot would be read as a request.
        return (text.hasPrefix(".") ? "\\&" : "") + body.joined()
    }
}
