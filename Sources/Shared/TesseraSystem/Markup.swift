extension String {
    /// The text of `template` with each `{{name}}` replaced by its value. Values are not searched for names.
    package init(template: [UInt8], values: [String: String]) {
        let parts = String(decoding: template, as: UTF8.self).split(
            separator: "{{", omittingEmptySubsequences: false)
        self =
            parts[0]
            + parts.dropFirst().map { part in
                let name = part.prefix { $0 != "}" }
                return (values[String(name)] ?? "") + part.dropFirst(name.count + 2)
            }.joined()
    }

    /// The string as text or an attribute value in XML, SVG or HTML.
    ///
    /// Characters that XML 1.0 cannot hold at all become U+FFFD.
    package var escapedForMarkup: String {
        var escaped = ""
        for scalar in unicodeScalars {
            switch scalar {
            case "&": escaped += "&amp;"
            case "<": escaped += "&lt;"
            case ">": escaped += "&gt;"
            case "\"": escaped += "&quot;"
            case "'": escaped += "&#39;"
            case "\t", "\n", "\r": escaped.unicodeScalars.append(scalar)
            case "\0"..."\u{1F}", "\u{FFFE}", "\u{FFFF}": escaped += "\u{FFFD}"
            default: escaped.unicodeScalars.append(scalar)
            }
        }
        return escaped
    }

    /// The string as one word of a shell command that the user can paste.
    package var quotedForShell: String {
        let isPlain = allSatisfy { ($0.isASCII && ($0.isLetter || $0.isNumber)) || "/._-+=:,@".contains($0) }
        return isPlain && !isEmpty ? self : "'" + map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
    }
}
