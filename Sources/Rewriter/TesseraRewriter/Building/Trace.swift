import Foundation

/// What each round selected, wrote and was told by the compiler, for those who work on the rewriter.
struct Trace {
    let folder: URL

    /// The trace that the environment asks for, if any.
    static let requested: Trace? = ProcessInfo.processInfo.environment["TESSERA_TRACE"].map {
        Trace(folder: URL(fileURLWithPath: $0))
    }

    func record(
        round: Int, of entry: any Entry, _ selection: Selection, _ program: ProgramWriter.Program,
        _ outcome: Compiler.Outcome
    ) throws {
        var texts = ["selection.txt": selection.listing, "main.swift": program.main]
        texts["sources.swift"] = program.files.map(\.text).joined()
        if case .refused(let errors) = outcome {
            texts["errors.txt"] = errors.map { "\($0.path):\($0.line): \($0.message)\n" }.joined()
        }
        let target = folder.appendingPathComponent("\(entry.declaration.name)/\(round)")
        try FileManager.default.createDirectory(at: target, withIntermediateDirectories: true)
        for (name, text) in texts { try Data(text.utf8).write(to: target.appendingPathComponent(name)) }
    }
}
