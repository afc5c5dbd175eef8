import TesseraLayout
import TesseraSystem

// The compiler and the layout's process speak of rewritten copies. The user must read of the originals.
extension AppFiles {
    private static let mostErrors: Int = 20

    /// The errors in the output of the rewriter or the compiler.
    func diagnostics(in output: String) -> [Diagnostic] {
        var found: [Diagnostic] = []
        var isContinued = false
        for line in output.split(separator: "\n", omittingEmptySubsequences: false) {
            if let message = line.text(after: ": error: ").map({ String($0.text(before: " [#")) }) {
                let place = line.text(before: ": error: ")
                found.append(diagnostic(explained(message, at: place), at: place))
                // Only the rewriter's advice runs over several lines; the compiler's next line is an excerpt.
                isContinued = message.hasSuffix(":")
            } else if isContinued {
                found[found.count - 1].message += "\n" + line
                found[found.count - 1].excerpt = nil
            }
        }
        var seen: Set<String> = []
        return found.filter { seen.insert($0.description).inserted }.prefix(Self.mostErrors).map {
            diagnostic in
            var trimmed = diagnostic
            while trimmed.message.hasSuffix("\n") { trimmed.message.removeLast() }
            return trimmed
        }
    }

    /// An error at `place`, which is `path:line` or `path:line:column`; else at the start of the first file.
    func diagnostic(_ message: String, at place: Substring) -> Diagnostic {
        guard let (file, position) = position(of: place) else {
            return Diagnostic(message, at: FilePosition(file: swift[0].path))
        }
        let line = file.lines.dropFirst(position.line - 1).first
        let indent = line?.utf8.prefix(position.column - 1).map {
            $0 == UInt8(ascii: "\t") ? "\t" : $0 & 0xC0 == 0x80 ? "" : " "
        }
        return Diagnostic(message, at: position, excerpt: line.map { "\($0)\n\((indent ?? []).joined())^" })
    }

    /// The file and position that `place` names. At run time a file may go by its last component alone.
    func position(of place: Substring) -> (File, FilePosition)? {
        let parts = place.split(separator: ":", omittingEmptySubsequences: false)
        let numbers = parts.dropFirst().suffix(2).reversed().prefix { Int($0) != nil }.reversed().compactMap {
            Int($0)
        }
        let path = parts.dropLast(numbers.count).joined(separator: ":")
        let isShort = path == "TesseraProgram/" + Path.name(path)
        guard let line = numbers.first, line > 0,
            let file = (swift + interface).first(where: {
                $0.absolutePath == path || (isShort && Path.name($0.path) == Path.name(path))
            })
        else { return nil }
        return (
            file,
            FilePosition(
                file: Path.normalized(file.path), line: line, column: max(1, numbers.dropFirst().first ?? 1))
        )
    }

    /// A warning from the layout's process, with its file as the user named it.
    func localized(_ warning: String) -> String {
        guard let message = warning.text(after: ": warning: "),
            let (_, position) = position(of: warning.text(before: ": warning: "))
        else { return "\(swift[0].path): \(warning)" }
        return "\(position): warning: \(message)"
    }

    /// A stand-in from the program, with its files as the user named them.
    func localized(_ standIn: StandIn) -> StandIn {
        var local = standIn
        local.message = withUserPaths(standIn.message)
        local.file = standIn.file.map(userPath)
        return local
    }

    /// A message with the absolute paths of the sources' folders written as the user wrote them.
    func withUserPaths(_ message: String) -> String {
        folders.reduce(message) { message, folder in
            message.replacing(
                Path.absolute(folder) + "/",
                with: Path.normalized(folder) == "." ? "" : Path.normalized(folder) + "/")
        }
    }

    /// Says so where the cause may be Tessera's, not the code's.
    func explained(_ message: String, at place: Substring) -> String {
        let words = message.split(separator: "'")
        guard words.count > 1 else { return message }
        let name = String(words[1].drop { $0 == "(" }.prefix(while: \.isInName))
        let isApple = ["UI", "NS", "CA", "CG", "CF", "CT", "AV"].contains {
            name.hasPrefix($0) && name.dropFirst(2).first?.isUppercase == true
        }
        let remedy = "a file of your own, listed with the other sources, can supply a stand-in"
        let unsupported = "; this API is unsupported in Tessera's headless UIKit, but \(remedy)"
        if message.hasPrefix("cannot find") {
            if isApple { return message + unsupported }
            let dropped = position(of: place)?.0.droppedImports ?? []
            guard !dropped.isEmpty else { return message + "; is its file among the sources?" }
            return message + "; Tessera drops the import of \(dropped.joined(separator: ", ")), so \(remedy)"
        }
        let isMember =
            message.text(after: "has no member") != nil || message.text(after: "is not a member type") != nil
        return isMember
            && (isApple || message.hasPrefix("'") && words.last?.hasPrefix("TesseraUIKit") == true)
            ? message + unsupported : message
    }
}

extension AppFiles.File {
    fileprivate var lines: [Substring] {
        String(decoding: (try? Files.read(path, limit: Limits.sceneBytes)) ?? [], as: UTF8.self).split(
            omittingEmptySubsequences: false
        ) {
            $0 == "\n" || $0 == "\r\n"
        }
    }

    fileprivate var droppedImports: [Substring] {
        let present: [Substring] = [
            "UIKit", "Foundation", "CoreGraphics", "QuartzCore", "Dispatch", "Observation",
        ]
        return lines.compactMap { line in
            let words = line.split(whereSeparator: \.isWhitespace).drop { $0.hasPrefix("@") }
            return words.first == "import" ? words.dropFirst().first : nil
        }.filter { !present.contains($0) }
    }
}
