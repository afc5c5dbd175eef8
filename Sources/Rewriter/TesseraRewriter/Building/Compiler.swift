import Foundation
import TesseraBuild
import TesseraSystem

/// Runs swiftc, and remembers what it made of each program.
struct Compiler {
    let request: BuildRequest
    let store: Store

    enum Outcome: Codable {
        case built(path: String)
        case refused([CompilerError])
    }

    /// Compiles to an executable, since a type check alone would miss the errors of initialization.
    func compile(_ program: ProgramWriter.Program) throws -> Outcome {
        let texts = program.files.map(\.text)
        let name = "program-" + fingerprint((texts + [program.main]).map { Array($0.utf8) })
        return try store.value(named: name) {
            let executable = try store.entry(named: name).appendingPathComponent("program")
            let files = texts.enumerated().map { ("\($0).swift", $1) } + [("main.swift", program.main)]
            let (succeeded, output) = try run(files) { folder in
                ["-gline-tables-only", "-o", folder + "/program"] + request.linkerArguments
            } collecting: { folder in
                guard rename(folder + "/program", executable.path) == 0 else {
                    throw Files.failure(to: "write", executable.path)
                }
            }
            if succeeded { return .built(path: executable.path) }
            let errors = CompilerError.all(in: output)
            guard !errors.isEmpty else {
                throw Refusal(
                    "the compiler failed:\n" + output, at: (program.files.first?.file.path ?? "") + ":1:1")
            }
            return .refused(errors)
        }
    }

    /// Those of `names` that nothing in the runtime or the system declares.
    func missingNames(among names: [String]) throws -> Set<String> {
        let probe =
            "import TesseraDriver\n"
            + names.enumerated().map { "func probe\($0)() { _ = `\($1)`.self }\n" }.joined()
        let (succeeded, output) = try run([("main.swift", probe)]) { _ in
            ["-typecheck"]
        } collecting: { _ in
        }
        let errors = CompilerError.all(in: output)
        guard succeeded || errors.contains(where: { $0.line > 1 }) else {
            throw Refusal("the compiler failed:\n" + output, at: nil)
        }
        return Set(
            errors.filter { $0.message.hasPrefix("cannot find") && names.indices.contains($0.line - 2) }.map {
                names[$0.line - 2]
            })
    }

    private func run(
        _ files: [(name: String, text: String)], arguments: (String) -> [String],
        collecting collect: (String) throws -> Void
    ) throws -> (succeeded: Bool, output: String) {
        let folder = try store.entry(named: "work-\(UUID())").path
        defer { try? FileManager.default.removeItem(atPath: folder) }
        for (name, text) in files {
            try Files.write(text, to: folder + "/" + name)
        }
        let command =
            request.compilerCommand + ["-Onone", "-swift-version", "5", "-module-name", "TesseraProgram"]
            + ["-Xfrontend", "-typo-correction-limit", "-Xfrontend", "0"]
            + files.map { folder + "/" + $0.name } + arguments(folder)
        let run = try ToolRun(command, writingIn: folder)
        if run.succeeded { try collect(folder) }
        return (run.succeeded, run.output)
    }
}
