import TesseraBuild
import TesseraLayout
import TesseraSystem
import TesseraWire

// The rewriter and the app's process give absolute paths. The user must read those that they wrote.

extension AppFiles {
    private static let mostErrors: Int = 20

    func error(for refusal: Refusal) -> TesseraError {
        var seen: Set<Refusal.Reason> = []
        let reasons = refusal.reasons.filter { seen.insert($0).inserted }.prefix(Self.mostErrors)
        return TesseraError(reasons.map { diagnostic($0.message, kind: $0.kind, at: $0.place ?? "") })
    }

    /// An error at `place`, which is `path:line` or `path:line:column`, with that line of the file under it.
    func diagnostic(_ message: String, kind: Diagnostic.Kind, at place: some StringProtocol) -> Diagnostic {
        let message = withUserPaths(message)
        guard let (file, position) = position(of: place) else {
            return Diagnostic(
                message, kind: kind, at: swift.count == 1 ? FilePosition(file: swift[0].path) : nil)
        }
        // Lines of code to write end some messages, and an excerpt under them would look like one more.
        let line = message.contains("\n") ? nil : file.lines.dropFirst(position.line - 1).first
        let indent = line?.utf8.prefix(position.column - 1).map {
            $0 == UInt8(ascii: "\t") ? "\t" : $0 & 0xC0 == 0x80 ? "" : " "
        }
        return Diagnostic(
            message, kind: kind, at: position, excerpt: line.map { "\($0)\n\((indent ?? []).joined())^" })
    }

    /// Whether `place` is a line of the user's. The rewriter's own code follows the end of a file.
    func holds(_ place: some StringProtocol) -> Bool {
        position(of: place).map { file, position in
            file.lines.dropFirst(position.line - 1).first?.isEmpty == false
        } ?? false
    }

    /// The file and position that `place` names. At run time a file may go by its last component alone.
    private func position(of place: some StringProtocol) -> (File, FilePosition)? {
        let parts = place.split(separator: ":", omittingEmptySubsequences: false)
        let numbers = parts.dropFirst().suffix(2).reversed().prefix { Int($0) != nil }.reversed().compactMap {
            Int($0)
        }
        let path = parts.dropLast(numbers.count).joined(separator: ":")
        let isShort = modules.contains { path == $0.name + "/" + Path.name(path) }
        guard let line = numbers.first, line > 0,
            let file = (swift + interface + resources).first(where: {
                // The compiler keeps the backslashes with which a path was given to it.
                $0.absolutePath == path || (isShort && path == $0.module + "/" + Path.name($0.path))
                    || (path.contains("\\") && $0.absolutePath.debugDescription == "\"\(path)\"")
            })
        else { return nil }
        let column = max(1, numbers.dropFirst().first ?? 1)
        return (file, FilePosition(file: Path.normalized(file.path), line: line, column: column))
    }

    /// A warning from the app's process, as a line for the user.
    func line(for warning: Warning) -> String {
        let place = warning.place.flatMap { position(of: $0)?.1.description }
        return (place ?? (swift.count == 1 ? swift[0].path : "tessera")) + ": warning: " + warning.message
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
}

extension AppFiles.File {
    fileprivate var lines: [Substring] {
        let text = String(decoding: (try? Files.read(path, limit: Limits.sceneBytes)) ?? [], as: UTF8.self)
        return text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
    }
}
