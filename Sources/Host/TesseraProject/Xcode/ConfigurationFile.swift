import TesseraSystem

/// An .xcconfig file.
struct ConfigurationFile {
    enum Line {
        case assignment(BuildSettings.Assignment)
        case include(String)
    }

    private(set) var lines: [Line] = []

    init(_ file: ProjectText) throws {
        var statement = ""
        for (index, line) in file.lines.enumerated() {
            let comment = line.hasPrefix("#include") ? nil : line.firstRange(of: "//")
            statement += line[..<(comment?.lowerBound ?? line.endIndex)].trimmed
            if statement.hasSuffix("\\") {
                statement = statement.dropLast() + " "
                continue
            }
            defer { statement = "" }
            guard !statement.isEmpty else { continue }
            guard let parsed = Self.parse(statement) else {
                throw file.error(
                    "the file is malformed: this is neither `NAME = value` nor an #include", line: index + 1)
            }
            lines.append(parsed)
        }
    }

    /// What a file and those that it includes assign, in order.
    ///
    /// A missing file assigns nothing, since a fresh clone lacks those of its pods and those that hold its secrets.
    static func assignments(at path: String, in tree: FileTree) throws -> [BuildSettings.Assignment] {
        var filesLeft = 1000
        func read(_ path: String, from includers: [String]) throws -> [BuildSettings.Assignment] {
            guard !includers.contains(path), let file = try tree.text(at: path) else { return [] }
            filesLeft -= 1
            guard filesLeft >= 0, includers.count < 64 else {
                throw file.error("too many files are included")
            }
            return try ConfigurationFile(file).lines.flatMap { line in
                switch line {
                case .assignment(let assignment): [assignment]
                case .include(let other):
                    try read(Path.directory(path).appending(path: other), from: includers + [path])
                }
            }
        }
        return try read(path, from: [])
    }

    private static func parse(_ statement: String) -> Line? {
        if statement.hasPrefix("#include") {
            let parts = statement.split(separator: "\"", omittingEmptySubsequences: false)
            return parts.count >= 3 ? .include(String(parts[1])) : nil
        }
        var isInCondition = false
        let key = statement.prefix { character in
            if "[]".contains(character) { isInCondition = character == "[" }
            return isInCondition || character != "="
        }
        let name = key.prefix { $0 != "[" }.trimmed
        guard key.endIndex < statement.endIndex, !name.isEmpty, !name.contains(where: \.isWhitespace) else {
            return nil
        }
        let value = statement[key.endIndex...].dropFirst()
        return .assignment(
            .init(key: key.trimmed, value: (value.hasSuffix(";") ? value.dropLast() : value).trimmed))
    }
}
