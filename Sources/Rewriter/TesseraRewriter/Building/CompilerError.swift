import Foundation
import TesseraBuild

/// An error that swiftc has printed.
struct CompilerError: Codable, Hashable {
    var path: String
    var line: Int
    var column: Int
    var message: String

    /// The errors in the compiler's output. If it crashed instead, the place at which it was working is one.
    static func all(in output: String) -> [CompilerError] {
        let lines = output.split(separator: "\n")
        let errors = lines.compactMap { line -> CompilerError? in
            guard let marker = line.range(of: ": error: ") else { return nil }
            return CompilerError(
                at: line[..<marker.lowerBound], line[marker.upperBound...].components(separatedBy: " [#")[0])
        }
        guard errors.isEmpty else { return errors.unique }
        let crashes = lines.filter { $0.contains("While ") }.compactMap { line in
            line.firstMatch(of: #/(/[^"(\[]*?\.swift:\d+:\d+)/#).flatMap {
                CompilerError(at: $0.1, "the compiler crashed on this")
            }
        }
        return crashes.suffix(1)
    }

    private init?(at place: Substring, _ message: String) {
        let parts = place.split(separator: ":", omittingEmptySubsequences: false)
        guard parts.count > 2, let line = Int(parts[parts.count - 2]),
            let column = Int(parts[parts.count - 1])
        else { return nil }
        (path, self.line, self.column, self.message) = (
            parts.dropLast(2).joined(separator: ":"), line, column, message
        )
    }

    func traced(in program: ProgramWriter.Program) -> TracedError? {
        let origin = program.files.first { $0.file.path == path }?.origin(atLine: line, column: column)
        // A controller's `collectionView` shares its name with the headless UIKit's caller of optional delegate methods.
        let message = message.replacing(#/'(Collection|Table)ViewCalls\??'/#) { "'UI\($0.1)View'" }
        return origin.map { TracedError(origin: $0, message: message) }
    }

    /// The error at its place in the app's own text, or at `fallback` if it lies in code that was added.
    func refusal(in program: ProgramWriter.Program, else fallback: String) -> Refusal {
        guard case .code(let unit, let offset) = traced(in: program)?.origin else {
            return Refusal(message, kind: .cannotRun, at: fallback)
        }
        let file = unit.declaration.file
        return Refusal(file.explained(message), kind: .cannotRun, at: file.place(at: offset))
    }
}
