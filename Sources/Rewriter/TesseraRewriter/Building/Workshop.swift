import Foundation
import TesseraBuild
import TesseraSystem

/// What every build of one run of the rewriter shares: what it knows of the runtime and the system, and where it keeps things.
final class Workshop {
    let request: BuildRequest
    let store: Store
    let uiKit: UIKitSummary
    let system: SystemNames

    init(for request: BuildRequest) throws {
        self.request = request
        store = Store(folder: request.cacheFolder)
        system = SystemNames(answers: store.value(named: "system-names") ?? [:])
        uiKit = try store.value(named: "uikit") {
            let conditions = BuildConditions(for: AppModule(name: "TesseraUIKit")).onThisMachine
            return UIKitSummary(
                reading: request.runtimeSources.map {
                    SourceFile(reading: BuildRequest.Source(absolutePath: $0), conditions: conditions)
                })
        }
    }

    func app(for request: BuildRequest) -> App {
        let settings = Dictionary(
            request.modules.map { module in
                let aliases = ModuleAliases(of: module, among: request.sources)
                return (module.name, (conditions: request.conditions(of: module), aliases: aliases))
            }
        ) { first, _ in first }
        return App(request, uiKit: uiKit) { source in
            let own =
                settings[source.module]
                ?? (BuildConditions(for: AppModule(name: source.module)), ModuleAliases())
            let isLibrary = request.modules.contains { $0.name == source.module && $0.isLibrary }
            return SourceFile(
                reading: source, conditions: own.conditions, aliases: own.aliases,
                keepsRegisteredViews: !request.screens.isEmpty || isLibrary)
        }
    }

    /// Does `work` again until the compiler has been asked about every name from outside that it met.
    func knowingNames<Result>(in app: App, _ work: () -> Result) throws -> Result {
        while true {
            let result = work()
            if system.unanswered.isEmpty { return result }
            // Asking about the names that are likely to come next spares further rounds.
            let nearby = app.files.filter { app.module(of: $0).isLibrary == app.target.isLibrary }.flatMap(
                \.declarations
            ).filter { !$0.isFolded }.flatMap(\.wholeSyntax).flatMap { $0.tokens(viewMode: .sourceAccurate) }
                .compactMap {
                    $0.parent?.kind == .identifierType || $0.parent?.kind == .declReferenceExpr
                        ? $0.identifier?.name : nil
                }
            let unknown = Set(nearby).filter {
                $0.isCapitalized && !app.index.typeNames.contains($0) && !app.declares($0)
                    && !uiKit.names.contains($0)
            }
            try system.answer(alongWith: unknown, findMissing: missingNames)
            try store.save(system.answers, named: "system-names")
        }
    }

    /// Tells the host what is taking its time.
    func report(progress: String) {
        try? Files.write(progress, to: BuildFile.progress.path(in: request.outputFolder))
    }

    /// Those of `names` that nothing in the runtime or the system declares.
    private func missingNames(among names: [String]) throws -> Set<String> {
        let folder = try store.entry(named: "work-\(UUID())").path
        defer { try? FileManager.default.removeItem(atPath: folder) }
        let probe =
            "import TesseraDriver\n"
            + names.enumerated().map { "func probe\($0)() { _ = `\($1)`.self }\n" }.joined()
        try Files.write(probe, to: folder + "/main.swift")
        let run = try ToolRun(
            request.compilerCommand + ModuleCompiler.quickErrors + ["-typecheck", folder + "/main.swift"],
            writingIn: folder)
        let errors = CompilerError.all(in: run.output)
        guard run.succeeded || errors.contains(where: { $0.line > 1 }) else {
            throw Refusal("the compiler failed:\n" + run.output, at: nil)
        }
        return Set(
            errors.filter { $0.message.hasPrefix("cannot find") && names.indices.contains($0.line - 2) }.map {
                names[$0.line - 2]
            })
    }
}

extension BuildRequest {
    /// A library that has nothing to do with UIKit, and has its own code for Linux, runs best with that code.
    func conditions(of module: AppModule) -> BuildConditions {
        let conditions = BuildConditions(for: module)
        guard module.isLibrary else { return conditions }
        let own = sources.filter { $0.module == module.name }
        let isPortable =
            own.contains(where: \.hasCodeForLinux) && !own.contains { $0.imports.contains("UIKit") }
        return isPortable ? conditions.onThisMachine : conditions
    }
}
