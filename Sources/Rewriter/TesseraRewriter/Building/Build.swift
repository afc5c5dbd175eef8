import Foundation
import SwiftSyntax
import TesseraBuild
import TesseraSystem

/// Builds one request's program: selects, writes, compiles and cuts until the compiler takes it.
///
/// Every step is a function of the sources, and each compile is cached under what it was given. `EarlierCuts`
/// is the one shortcut, and says when it is safe.
struct Build {
    private let app: App
    private let entry: any Entry
    private let store: Store
    private let compiler: Compiler
    private let system: SystemNames

    private static let mostRounds: Int = 40

    init(_ request: BuildRequest) throws {
        store = Store(folder: request.cacheFolder)
        compiler = Compiler(request: request, store: store)
        system = SystemNames(answers: store.value(named: "system-names") ?? [:])
        let uiKit = try store.value(named: "uikit") {
            UIKitSummary(
                reading: request.runtimeSources.map {
                    SourceFile(reading: BuildRequest.Source(absolutePath: $0))
                })
        }
        (app, entry) = try App.withEntry(for: request, uiKit: uiKit) {
            SourceFile(reading: $0, keepsRegisteredViews: $1)
        }
    }

    /// A program that the compiler has taken.
    private struct Result {
        var selection: Selection
        var program: ProgramWriter.Program
        var executable: String
    }

    func run() throws {
        let whole = try select(Cuts(), depthLimit: nil)
        // Cuts make the program smaller, and going deeper on that account would only bring more of them.
        let depthLimit = whole.depthLimit ?? Selection.signatureDepth - 1
        let name = EarlierCuts.name(for: whole, depthLimit: depthLimit)
        let result =
            try shortcut(by: store.value(named: name), depthLimit: depthLimit)
            ?? compile(whole, depthLimit: depthLimit)
        try store.save(EarlierCuts(of: result.selection), named: name)
        try publish(result)
    }

    /// The result of starting from an earlier build's cuts, if that is sure to be the result of starting afresh.
    private func shortcut(by earlier: EarlierCuts?, depthLimit: Int) throws -> Result? {
        guard let earlier, earlier.cuts != Cuts() else { return nil }
        do {
            let result = try compile(select(earlier.cuts, depthLimit: depthLimit), depthLimit: depthLimit)
            return earlier.stillHold(for: result.selection) ? result : nil
        } catch is Refusal {
            return nil
        }
    }

    private func compile(_ first: Selection, depthLimit: Int) throws -> Result {
        var selection = first
        var round = 1
        while true {
            try selection.requireValidSyntax(of: entry)
            let program = try ProgramWriter(of: selection, entry: entry).write()
            let outcome = try compiler.compile(program)
            try Trace.requested?.record(round: round, of: entry, selection, program, outcome)
            switch outcome {
            case .built(let path): return Result(selection: selection, program: program, executable: path)
            case .refused(let errors):
                let traced = errors.compactMap { $0.traced(in: program) }
                let mistakes = traced.compactMap(selection.mistake)
                guard mistakes.isEmpty else { throw Refusal(all: mistakes) }
                var cuts = selection.losses.cuts
                for error in traced { cuts.mend(error, after: selection.losses) }
                guard cuts != selection.losses.cuts, round < Self.mostRounds else {
                    throw Refusal(all: errors.map { $0.refusal(in: program, else: entry.declaration.place) })
                }
                selection = try select(cuts, depthLimit: depthLimit)
                round += 1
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

    private func publish(_ result: Result) throws {
        try PreviewCode(of: result.selection).requireWhole(in: result.program)
        let table = SiteTable(of: result.program, in: result.selection)
        let folder = app.request.outputFolder
        try Files.write(BuildFile.encode(table.sites), to: BuildFile.sites.path(in: folder))
        try Files.write(BuildFile.encode(table.routines), to: BuildFile.routines.path(in: folder))
        try Files.write(
            BuildFile.encode(result.program.alwaysSkipped), to: BuildFile.alwaysSkipped.path(in: folder))
        try Files.write(Files.read(result.executable), to: BuildFile.program.path(in: folder))
        chmod(BuildFile.program.path(in: folder), 0o755)
    }
}

extension App {
    /// Finds what a request names. With nothing named and no layout in the sources, that is their only screen.
    static func withEntry(
        for request: BuildRequest, uiKit: UIKitSummary,
        read: @escaping (BuildRequest.Source, _ isScreen: Bool) -> SourceFile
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
