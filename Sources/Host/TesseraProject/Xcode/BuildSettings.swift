import TesseraSystem

/// Xcode's build settings for one target and configuration, as they are for an iPhone.
final class BuildSettings {
    /// A line such as `NAME[sdk=iphoneos*] = value`, split at its sign.
    struct Assignment {
        let key: String
        let value: String
    }

    /// The values of each setting. A later one overrides those before it, which it can inherit.
    private var values: [String: [String]] = [:]
    private var expanded: [String: [Int: String]] = [:]
    private var depth: Int = 0

    /// Settings that double each other would otherwise fill the memory.
    private static let longestValue: Int = 1 << 16
    private static let greatestDepth: Int = 100

    /// The assignments go from the weakest to the strongest.
    init(_ assignments: [Assignment], configuration: String) {
        let build = ["sdk": "iphoneos26.0", "arch": "arm64", "config": configuration, "variant": "normal"]
        for assignment in assignments {
            let parts = assignment.key.split { "[],".contains($0) }.map(\.trimmed).filter { !$0.isEmpty }
            let applies = parts.dropFirst().allSatisfy { condition in
                let sides = condition.split(separator: "=", maxSplits: 1).map(\.trimmed)
                return sides.count == 2 && fnmatch(sides[1], build[sides[0]] ?? "", 0) == 0
            }
            if applies, let name = parts.first { values[name, default: []].append(assignment.value) }
        }
    }

    /// A setting's value; `nil` if it is empty.
    subscript(name: String) -> String? {
        let value = value(of: name, below: .max).trimmed
        return value.isEmpty ? nil : value
    }

    func names(startingWith prefix: String) -> [String] {
        values.keys.filter { $0.hasPrefix(prefix) }.sorted()
    }

    /// A setting that is a list, split as a shell would.
    func words(of name: String) -> [String] {
        var words = [""]
        var quote: Character?
        var isEscaped = false
        for character in self[name] ?? "" {
            if isEscaped {
                words[words.count - 1].append(character)
                isEscaped = false
            } else if character == "\\" {
                isEscaped = true
            } else if character == quote || (quote == nil && "\"'".contains(character)) {
                quote = quote == nil ? character : nil
            } else if quote == nil, character.isWhitespace {
                words.append("")
            } else {
                words[words.count - 1].append(character)
            }
        }
        return words.filter { !$0.isEmpty }
    }

    /// The text with each `$(NAME)` and `${NAME}` replaced.
    func expanding(_ text: String) -> String { expanding(text) { value(of: $0, below: .max) } }

    private func value(of name: String, below limit: Int) -> String {
        let level = min(limit, values[name]?.count ?? 0) - 1
        guard level >= 0, let text = values[name]?[level], depth < Self.greatestDepth else { return "" }
        if let known = expanded[name]?[level] { return known }
        // A setting that needs itself through others finds this.
        expanded[name, default: [:]][level] = ""
        depth += 1
        defer { depth -= 1 }
        let result = expanding(text) { other in
            other == "inherited" || other == name
                ? value(of: name, below: level) : value(of: other, below: .max)
        }
        expanded[name]?[level] = result
        return result
    }

    private func expanding(_ text: String, lookUp: (String) -> String) -> String {
        guard text.utf8.contains(UInt8(ascii: "$")) else { return text }
        // A reference may hold others, so each one that is open has its own text.
        var open: [(text: String, closer: Character?)] = [("", nil)]
        var rest = text[...]
        while let character = rest.popFirst() {
            var piece = String(character)
            if character == "$", let bracket = rest.first, "({".contains(bracket) {
                rest.removeFirst()
                open.append(("", bracket == "(" ? ")" : "}"))
                continue
            } else if character == "$", rest.first?.isUppercase == true {
                let name = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
                if values[String(name)] != nil {
                    rest.removeFirst(name.count)
                    piece = lookUp(String(name))
                }
            } else if character == open[open.count - 1].closer {
                let parts = open.removeLast().text.split(separator: ":", omittingEmptySubsequences: false)
                piece = parts.dropFirst().reduce(lookUp(String(parts[0])), Self.applying)
            }
            if open[open.count - 1].text.utf8.count < Self.longestValue { open[open.count - 1].text += piece }
        }
        return open.map(\.text).joined(separator: "$(")
    }

    private static func applying(to value: String, operation: Substring) -> String {
        switch operation {
        case "lower": value.lowercased()
        case "upper": value.uppercased()
        case "identifier", "c99extidentifier": value.asIdentifier
        case "rfc1034identifier":
            String(value.map { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == ".") ? $0 : "-" })
        case "base": Path.stem(value)
        case "file": Path.name(value)
        case "dir": Path.directory(value) + "/"
        case "standardizepath": Path.normalized(value)
        default:
            value.isEmpty && operation.hasPrefix("default=")
                ? String(operation.dropFirst("default=".count)) : value
        }
    }
}
