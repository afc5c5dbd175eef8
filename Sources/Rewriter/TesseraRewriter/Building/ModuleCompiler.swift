import Foundation
import TesseraBuild
import TesseraSystem

/// Runs swiftc on one module, in a folder that keeps its sources and objects from build to build.
struct ModuleCompiler {
    let request: BuildRequest
    let module: AppModule
    let folder: String
    /// The folders of the modules that it may import.
    let dependencies: [String]

    /// Looking for what a missing name might have been takes far longer than finding that it is missing.
    static let quickErrors: [String] = ["-Xfrontend", "-typo-correction-limit", "-Xfrontend", "0"]

    /// The compiler's checks of its own output take time, and find no error in the app.
    private static let noSelfChecks: [String] = ["-disable-llvm-verify", "-sil-verify-none"].flatMap {
        ["-Xfrontend", $0]
    }

    /// The driver knows nothing of the primary files that it passes on, so it must not list the outputs for them.
    private static let withPrimaryFiles: [String] = ["-wmo", "-driver-filelist-threshold=1000000"]

    /// Writes the files that differ from those in the folder, and gives their names. Files of earlier builds go.
    ///
    /// `bodyEdit` is there if that is all that has happened since the module last compiled.
    func update(_ files: [String: String]) throws -> (changed: [String], bodyEdit: BodyEdit?) {
        try Files.makeDirectory(folder)
        let changed = files.filter { (try? Files.read(path($0.key))) != Array($0.value.utf8) }
        let stale = try Files.names(in: folder).filter { $0.hasSuffix(".swift") && files[$0] == nil }
        var bodyEdit: BodyEdit?
        if !module.isLibrary, stale.isEmpty, changed.count == 1, let (name, text) = changed.first,
            let mark = try? Files.read(markPath), let old = try? Files.read(path(name)),
            BodyEdit.isOne(from: old, to: Array(text.utf8))
        {
            bodyEdit = BodyEdit(file: name, earlierMark: mark)
        }
        if !changed.isEmpty || !stale.isEmpty { try? Files.remove(markPath) }
        for name in stale {
            for ending in ["", ".o", ".swiftdeps"] { try? Files.remove(path(name + ending)) }
        }
        for (name, text) in changed {
            // The driver has not seen a body edit, so it would keep that edit's object once the edit is undone.
            if Files.exists(path(name + ".o")) { try Files.remove(path(name + ".o")) }
            try Files.write(text, to: path(name))
            // The compiler knows a changed file by the second in which it was written, and two builds can share one.
            let time = timeval(tv_sec: Int(StableHash(Array(text.utf8)).value % 1_500_000_000), tv_usec: 0)
            guard utimes(path(name), [time, time]) == 0 else { throw Files.failure(to: "write", path(name)) }
        }
        return (changed.keys.sorted(), bodyEdit)
    }

    /// How far a check goes.
    enum Check: String {
        /// It takes about a fifth of the time of compiling.
        case types = "-typecheck"
        /// It finds every error, and takes about half the time.
        case initialization = "-emit-sil"
    }

    /// The errors in some of the files.
    func errors(in chosen: [String], among names: [String], upTo check: Check) throws -> [CompilerError] {
        let others = names.filter { !chosen.contains($0) }.map(path)
        let output = check == .types ? [] : ["-o", "/dev/null"]
        let primaries =
            chosen.flatMap { ["-primary-file", path($0)] } + chosen.dropFirst().flatMap { _ in output }
        let mode = Self.withPrimaryFiles + [check.rawValue] + output
        guard !others.isEmpty else { return try run(mode + names.map(path), names: names) }
        return try run(
            mode + others + primaries.flatMap { ["-Xfrontend", $0] },
            names: names)
    }

    /// Compiles to objects, since a type check alone would miss the errors of initialization.
    func compile(_ names: [String], after edit: BodyEdit?) throws -> [CompilerError] {
        let stamps = dependencies.flatMap { folder in
            ((try? Files.names(in: folder)) ?? []).filter { $0.hasSuffix(".swiftmodule") }.map {
                Files.stamp(of: folder + "/" + $0)
            }
        }
        let mark = Array("\(options(for: names)) \(stamps)".utf8)
        if (try? Files.read(markPath)) == mark { return [] }
        try? Files.remove(markPath)
        let arguments: [String]
        if let edit, edit.earlierMark == mark, edit.file != names.first {
            arguments = self.arguments(compilingOnly: edit.file, among: names)
        } else {
            // The compiler keeps times in whole seconds, so it would miss a module that changed just after its last run.
            let lastRun = Array(Files.stamp(of: path("module.priors")).suffix(2))
            let isTooSoon = stamps.map { Array($0.suffix(2)) }.contains {
                $0.first == lastRun.first && lastRun.lexicographicallyPrecedes($0)
            }
            if isTooSoon { try Files.remove(path("module.priors")) }
            arguments = try mode(for: names) + interface(for: names) + names.map(path)
        }
        let errors = try run(["-c", "-gline-tables-only"] + arguments, names: names)
        if errors.isEmpty { try Files.write(mark, to: markPath) }
        return errors
    }

    func objects(of names: [String]) -> [String] {
        module.isLibrary ? [path("library.o")] : names.map { path($0 + ".o") }
    }

    private var markPath: String { path("compiled") }
    private func path(_ name: String) -> String { folder + "/" + name }

    /// Spares the driver reading and writing its record of the whole module. Its next run compiles the file again.
    ///
    /// The files keep their order, which decides whose object holds a conformance that two imply. The driver needs
    /// one of them, and puts those that it passes on last, so `name` cannot be the first.
    private func arguments(compilingOnly name: String, among names: [String]) -> [String] {
        let passedOn = names.dropFirst().flatMap { ($0 == name ? ["-primary-file"] : []) + [path($0)] }
        return Self.withPrimaryFiles + ["-o", path(name + ".o")] + names.prefix(1).map(path)
            + passedOn.flatMap { ["-Xfrontend", $0] }
    }

    private func interface(for names: [String]) -> [String] {
        guard !names.contains("main.swift") else { return [] }
        return [
            "-emit-module", "-emit-module-path", path(module.name + ".swiftmodule"),
            "-avoid-emit-module-source-info",
        ]
    }

    /// A library is compiled once. The app's own modules are compiled again after every edit, as far as it reaches.
    private func mode(for names: [String]) throws -> [String] {
        guard !module.isLibrary else { return ["-wmo", "-o", path("library.o")] }
        var outputs = Dictionary(
            uniqueKeysWithValues: names.map {
                (path($0), ["object": path($0 + ".o"), "swift-dependencies": path($0 + ".swiftdeps")])
            })
        outputs[""] = ["swift-dependencies": path("module.swiftdeps")]
        try Files.write(Array(JSONEncoder().encode(outputs)), to: path("outputs.json"))
        // Each batch reads every file's declarations, so a few large ones cost the least.
        let jobs = min(coreCount, 1 + names.count / 24)
        return [
            "-incremental", "-enable-batch-mode", "-j", "\(jobs)", "-driver-batch-size-limit", "150",
            "-continue-building-after-errors",
            "-output-file-map", path("outputs.json"),
        ]
    }

    private func options(for names: [String]) -> [String] {
        // Swift 6's checks of concurrency would refuse code from which `@MainActor` has been removed, and change nothing that runs.
        let version = module.languageVersion.hasPrefix("4") ? "4.2" : "5"
        let implied = module.languageVersion.hasPrefix("6") ? Self.featuresOfSyntax : []
        let features = (implied + module.features.filter(Self.featuresOfSyntax.contains)).unique
        return request.compilerCommand + Self.quickErrors + Self.noSelfChecks + [
            "-Onone", "-swift-version", version, "-module-name", module.name,
        ]
            + ["-package-name", module.packageName ?? module.name]
            + features.flatMap { ["-enable-upcoming-feature", $0] }
            + (names.contains("main.swift") ? [] : ["-parse-as-library", "-enable-testing"])
            + dependencies.flatMap { ["-I", $0] }
    }

    /// The features that change what code means. The others only refuse more of it.
    private static let featuresOfSyntax: [String] = [
        "BareSlashRegexLiterals", "ForwardTrailingClosures", "ImplicitOpenExistentials", "ConciseMagicFile",
    ]

    private func run(_ arguments: [String], names: [String]) throws -> [CompilerError] {
        let run = try ToolRun(options(for: names) + arguments, writingIn: folder)
        guard !run.succeeded else { return [] }
        let errors = CompilerError.all(in: run.output)
        guard !errors.isEmpty else {
            // The arguments and the frames of the compiler's own stack would fill many screens.
            let lines = run.output.split(separator: "\n").filter { !$0.contains("Program arguments") }
            let cause = lines.prefix(10).map { $0.prefix(300) }.joined(separator: "\n")
            throw Refusal("the compiler failed on \(module.name):\n" + cause, kind: .compile, at: nil)
        }
        return errors
    }
}
