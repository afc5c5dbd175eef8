import TesseraBuild

/// Writes, compiles and cuts one module until the compiler takes it.
struct ModuleBuild {
    let workshop: Workshop
    let compiler: ModuleCompiler
    private static let supportName: String = "support.swift"
    private static let mostRounds: Int = 60
    /// Less code than this is compiled too quickly for a check beforehand to be worth its time.
    private static let leastBytesToCheck: Int = 60_000

    /// What one round gives the compiler.
    struct Sources {
        var writer: ModuleWriter
        var module: WrittenModule
        /// The text of main.swift, if this is the program's target.
        var main: String?

        var files: [String: String] {
            var files = JoinedFiles(module.files, of: writer.text).texts
            files[ModuleBuild.supportName] = module.support
            files["main.swift"] = main
            return files
        }
    }

    /// Gives the module as it was compiled, and its objects. `mend` is given each round's errors, and says whether it
    /// could change anything.
    func run(writing write: () throws -> Sources, mend: ([TracedError], Sources) throws -> Bool) throws -> (
        module: WrittenModule, objects: [String]
    ) {
        var uncompiled: Set<String> = []
        for round in 1...Self.mostRounds {
            let sources = try write()
            let files = sources.files
            // The first file cannot be compiled by itself, and nobody edits this one.
            let names = [Self.supportName] + files.keys.filter { $0 != Self.supportName }.sorted()
            workshop.report(
                progress:
                    "Compiling \(compiler.module.name), \(sources.module.files.count) files\(round > 1 ? ", round \(round)" : "")"
            )
            let (changed, bodyEdit) = try compiler.update(files)
            uncompiled = uncompiled.union(changed).intersection(names)
            // Until an error has been seen, a check would likely be wasted. A batch that has one ends as early as a check.
            var errors = round > 1 ? try check(files, changed: changed, uncompiled: uncompiled.sorted()) : []
            if errors.isEmpty {
                errors = try compiler.compile(names, after: bodyEdit)
                if round > 1 { uncompiled = [] }
            }
            try Trace.requested?.record(sources, errors)
            if errors.isEmpty { return (sources.module, compiler.objects(of: names)) }
            guard try mend(errors.compactMap { $0.traced(in: sources.module) }, sources),
                round < Self.mostRounds
            else {
                throw Refusal(all: errors.map { $0.refusal(in: sources.module, of: sources.writer.app) })
            }
        }
        preconditionFailure("the last round returns or throws")
    }

    /// The errors that can be found sooner than by compiling, whose work an error would waste.
    ///
    /// `changed` are the files that the last round's errors have changed. `uncompiled` are all that have no object yet.
    private func check(_ files: [String: String], changed: [String], uncompiled: [String]) throws
        -> [CompilerError]
    {
        func isLarge(_ names: [String]) -> Bool {
            names.reduce(0) { $0 + (files[$1]?.utf8.count ?? 0) } >= Self.leastBytesToCheck
        }
        let names = files.keys.sorted()
        guard isLarge(uncompiled) else {
            // Compiling would start again on every file of the batch that failed.
            return isLarge(names) && !changed.isEmpty
                ? try compiler.errors(in: changed, among: names, upTo: .initialization) : []
        }
        if !changed.isEmpty, 2 * changed.count < uncompiled.count {
            let errors = try compiler.errors(in: changed, among: names, upTo: .types)
            if !errors.isEmpty { return errors }
        }
        return try compiler.errors(in: uncompiled, among: names, upTo: .types)
    }
}
