import TesseraBuild

/// Writes, compiles and cuts one module until the compiler takes it.
struct ModuleBuild {
    let workshop: Workshop
    let compiler: ModuleCompiler
    private static let mostRounds: Int = 60
    /// With fewer files than this, compiling all of them takes no longer than checking a few first.
    private static let leastFilesToCheck: Int = 12

    /// What one round gives the compiler.
    struct Sources {
        var writer: ModuleWriter
        var module: WrittenModule
        /// The text of main.swift, if this is the program's target.
        var main: String?

        var files: [String: String] {
            var files = Dictionary(
                uniqueKeysWithValues: module.files.map { ("f\($0.file.number).swift", $0.text) })
            files["support.swift"] = module.support
            files["main.swift"] = main
            return files
        }
    }

    /// Gives the module as it was compiled, and its objects. `mend` is given each round's errors, and says whether it
    /// could change anything.
    func run(writing write: () throws -> Sources, mend: ([TracedError], Sources) throws -> Bool) throws -> (
        module: WrittenModule, objects: [String]
    ) {
        for round in 1...Self.mostRounds {
            let sources = try write()
            let files = sources.files
            let names = files.keys.sorted()
            workshop.report(
                progress:
                    "Compiling \(compiler.module.name), \(names.count) files\(round > 1 ? ", round \(round)" : "")"
            )
            let changed = try compiler.update(files)
            let checksFirst =
                round > 1 && names.count >= Self.leastFilesToCheck && !changed.isEmpty
                && changed.count < names.count
            var errors = checksFirst ? try compiler.errors(in: changed, among: names) : []
            if errors.isEmpty { errors = try compiler.compile(names) }
            try Trace.requested?.record(round: round, sources, errors)
            if errors.isEmpty { return (sources.module, compiler.objects(of: names)) }
            guard try mend(errors.compactMap { $0.traced(in: sources.module) }, sources),
                round < Self.mostRounds
            else {
                throw Refusal(all: errors.map { $0.refusal(in: sources.module, of: sources.writer.app) })
            }
        }
        preconditionFailure("the last round returns or throws")
    }
}
