import Foundation
import SwiftSyntax
import TesseraSystem

/// Builds one request's program: selects, writes, compiles and cuts until the compiler takes it.
///
/// Every step is a function of the sources, and each compile is cached under what it was given. So a warm run
/// gives what a cold one does.
struct Build {
    private let app: App
    private let entry: any Entry
    private let store: Store
    private let compiler: Compiler
    private let system: SystemNames

    private static let mostRounds: Int = 40

    init(_ request: Request) throws {
        store = Store(folder: request.cacheFolder)
        compiler = Compiler(request: request, store: store)
        system = SystemNames(answers: store.value(named: "system-names") ?? [:])
        let uiKit = try store.value(named: "uikit") {
            UIKitSummary(
                reading: request.runtimeSources.map { SourceFile(reading: Request.Source(absolutePath: $0)) })
        }
        (app, entry) = try App.withEntry(for: request, uiKit: uiKit) {
            SourceFile(reading: $0, keepsRegisteredViews: $1)
        }
    }

    func run() throws {
        let first = try select(Cuts(), depthLimit: nil)
        // Cuts make the program smaller, and going deeper on that account would only bring more of them.
        let depthLimit = first.depthLimit ?? Selection.signatureDepth - 1
        let cutsName = "cuts-" + interfaceFingerprint(depthLimit: depthLimit)
        var cuts: Cuts = store.value(named: cutsName) ?? Cuts()
        var selection = cuts == Cuts() ? first : try select(cuts, depthLimit: depthLimit)
        for round in 1...Self.mostRounds {
            try selection.requireValidSyntax(of: entry)
            let program = try ProgramWriter(of: selection, entry: entry).write()
            let outcome = try compiler.compile(program)
            try Trace.requested?.record(round: round, of: entry, selection, program, outcome)
            switch outcome {
            case .built(let path):
                try store.save(cuts, named: cutsName)
                return try publish(path, sites: program.sites)
            case .refused(let errors):
                let traced = errors.compactMap { $0.traced(in: program) }
                for error in traced { cuts.mend(error, after: selection.losses) }
                guard cuts != selection.losses.cuts, round < Self.mostRounds else {
                    throw Refusal(all: errors.map { $0.refusal(in: program, else: entry.declaration.place) })
                }
                selection = try select(cuts, depthLimit: depthLimit)
            }
        }
    }

    /// Selects again until the compiler has been asked about every name from outside.
    private func select(_ cuts: Cuts, depthLimit: Int?) throws -> Selection {
        while true {
            let losses = Losses(app: app, cuts: cuts, system: system, entry: entry.declaration)
            let selection = Selection(from: entry, losses: losses, depthLimit: depthLimit)
            // Writing asks about names too.
            if system.unanswered.isEmpty { _ = try? ProgramWriter(of: selection, entry: entry).write() }
            if system.unanswered.isEmpty { return selection }
            let nearby = selection.kept.flatMap(\.code.allMentions).filter { $0.receiver == .none }.map(
                \.name
            )
            .filter { $0.isCapitalized && !app.declares($0) && !app.uiKit.names.contains($0) }
            try system.answer(alongWith: Set(nearby), findMissing: compiler.missingNames)
            try store.save(system.answers, named: "system-names")
        }
    }

    /// Text that changes when anything but a function's body does, in the files that the screen has led to.
    ///
    /// Bodies are checked apart from each other, so while this holds, the cuts of an unchanged body hold too.
    private func interfaceFingerprint(depthLimit: Int) -> String {
        let files = app.files.sorted { $0.path < $1.path }.flatMap { file in
            [Array(file.path.utf8)]
                + file.allDeclarations.map { declaration in
                    let isOpaque = declaration.resultType?.is(SomeOrAnyTypeSyntax.self) == true
                    let hidden =
                        (declaration.group?.memberBlock).map(Syntax.init)
                        ?? (isOpaque ? nil : declaration.body)
                    return Array(
                        file.bytes[
                            declaration.range
                                .lowerBound..<(hidden?.textRange.lowerBound ?? declaration.range.upperBound)])
                }
        }
        let request = app.request
        return fingerprint(
            [
                Array(
                    "\([request.screen, request.className, request.function]) \(request.calls) \(depthLimit) \(request.assetSets)"
                        .utf8)
            ] + files
                + request.headerConstants.map { "\($0) \($1.type) \($1.value)" }.sorted().map {
                    Array($0.utf8)
                })
    }

    private func publish(_ program: String, sites: [Site]) throws {
        let folder = app.request.outputFolder
        try Files.write(Array(JSONEncoder().encode(sites)), to: Path.join(folder, "sites.json"))
        try Files.copy("program", from: Path.directory(program), to: folder)
        chmod(Path.join(folder, "program"), 0o755)
    }
}

extension App {
    /// Finds what a request names. With nothing named and no layout in the sources, that is their only screen.
    static func withEntry(
        for request: Request, uiKit: UIKitSummary,
        read: @escaping (Request.Source, _ isScreen: Bool) -> SourceFile
    ) throws -> (App, any Entry) {
        let app = App(request, uiKit: uiKit) { read($0, request.screen != nil) }
        if let screen = request.screen { return (app, try ScreenEntry(named: screen, in: app)) }
        do {
            if let entry = try LayoutEntry(in: app) { return (app, entry) }
            guard let screen = request.onlyScreen else {
                let choice =
                    request.screens.isEmpty
                    ? ""
                    : ". Choose a screen with --screen, or 'screen:' in a scene: "
                        + request.screens.joined(separator: ", ")
                throw Refusal(
                    "there is no subclass of UICollectionViewLayout, and no function that returns a layout"
                        + choice,
                    at: (request.sources.first?.absolutePath ?? "") + ":1:1")
            }
            var request = request
            request.screen = screen
            return try withEntry(for: request, uiKit: uiKit, read: read)
        } catch {
            // What was looked for may lie in the part that does not parse.
            let syntaxErrors = app.entryFiles.flatMap(\.syntaxErrors)
            throw Refusal(all: syntaxErrors + [error as? Refusal].compactMap { $0 })
        }
    }
}

extension Selection {
    /// A file that does not parse stops only the screens that need the broken part.
    fileprivate func requireValidSyntax(of entry: any Entry) throws {
        for declaration in kept where declaration.node.hasError {
            let isCentral = declaration === entry.declaration || app.type(of: declaration)?.role == .layout
            let isBroken =
                declaration.group.map { isCentral || $0.memberBlock.rightBrace.presence == .missing } ?? true
            let errors = isBroken ? declaration.file.syntaxErrors : []
            if !errors.isEmpty { throw Refusal(all: errors) }
        }
    }
}
