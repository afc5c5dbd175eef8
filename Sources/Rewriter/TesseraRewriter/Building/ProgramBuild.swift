import Foundation
import TesseraBuild
import TesseraSystem

/// Builds one request's program: its libraries, then each of the app's modules, then the executable and its tables.
final class ProgramBuild {
    private let workshop: Workshop
    private var plan: ProgramPlan
    private var app: App { plan.app }
    private let libraries: [BuiltLibrary]
    /// What is lost before any of the app's own code is compiled.
    private var libraryCuts: Cuts = Cuts()
    private var cuts: Cuts = Cuts()
    /// The selection of each entry by itself.
    private var parts: [Selection] = []

    init(_ request: BuildRequest) throws {
        workshop = try Workshop(for: request)
        plan = try ProgramPlan(for: request, makeApp: workshop.app)
        libraries = plan.entries.isEmpty ? [] : try workshop.libraries()
        for library in libraries { libraryCuts.add(library.cuts) }
    }

    func run() throws {
        let output = ProgramOutput(folder: app.request.outputFolder, screenNames: plan.screenNames)
        guard !plan.entries.isEmpty else { return try output.write(plan.refusals) }
        let memory = CutMemory(of: app, after: libraries)
        var selection = try select(wanting: memory.wanted)
        try refuse { entry, part in try part.requireSoundText(of: entry) }
        guard !plan.liveEntries.isEmpty else { return try output.write(plan.refusals) }
        cuts = memory.cutsThatStillHold()
        var attempt = try compile(selection)
        // The compiler may show that the selection has passed over something, which any module may have to supply.
        while attempt == nil {
            selection = try select(wanting: cuts.wanted)
            attempt = try compile(selection)
        }
        guard let compiled = attempt else { return }
        try memory.save(cuts)
        let losses = losses(in: selection)
        let sites = Dictionary(grouping: compiled.sites.all, by: \.declaration)
        try refuse { entry, part in
            try part.requireNoMistakes(among: cuts)
            if let reason = losses.reason(dropping: entry.declaration) {
                throw Refusal(
                    "\(entry.declaration.name) cannot be compiled: \(reason)", kind: .cannotRun,
                    at: entry.declaration.place)
            }
            if entry is ScreenEntry {
                try PreviewCode(of: entry.declaration, in: part).requireWhole(sites: sites, after: losses)
            }
        }
        try output.write(plan.refusals)
        guard !plan.liveEntries.isEmpty else { return }
        workshop.report(progress: "Linking")
        try output.link(libraries.flatMap(\.objects) + compiled.objects, by: app.request)
        try publishTables(of: compiled, in: selection, after: losses, to: output)
    }

    /// The app's own modules, as the compiler has taken them.
    private struct Compiled {
        var objects: [String] = []
        var sites: WrittenSites = WrittenSites()
        var omissions: [Int] = []
        var warnings: [Advice] = []
    }

    private struct SelectionIsIncomplete: Error {}

    /// The selection never depends on the compiler's cuts, so that a build gives the same whatever earlier ones have found.
    private func select(wanting names: Set<String>) throws -> Selection {
        try workshop.knowingNames(in: app) {
            let losses = Losses(app: app, cuts: libraryCuts, system: workshop.system)
            parts = plan.entries.map { Selection(of: $0, losses: losses) }
            return Selection(joining: parts, entries: plan.entries, wanted: names, losses: losses)
        }
    }

    private func losses(in selection: Selection) -> Losses {
        var all = libraryCuts
        all.add(cuts)
        all.add(selection.cutsOfMistakes)
        return Losses(app: app, cuts: all, system: workshop.system)
    }

    /// Refuses each screen for which `check` throws. A layout alone ends the build.
    private func refuse(where check: (any Entry, Selection) throws -> Void) throws {
        // A suite refuses its tests one by one, as they run.
        for (entry, part) in zip(plan.entries, parts) where !(entry is SuiteEntry) {
            do {
                try check(entry, part)
            } catch let refusal as Refusal {
                guard let screen = entry as? ScreenEntry else { throw refusal }
                plan.refusals[screen.name] = plan.refusals[screen.name] ?? refusal
            }
        }
    }

    /// Gives `nil` if the selection has to grow first.
    private func compile(_ selection: Selection) throws -> Compiled? {
        var compiled = Compiled()
        var built = libraries.map { (name: $0.name, folder: $0.folder) }
        let needed = Set(selection.kept.map(\.file.module) + [app.target.name])
        for module in app.request.modules
        where needed.contains(module.name) && !built.contains(where: { $0.name == module.name }) {
            let folder = app.request.workFolder + "/" + module.name
            let dependencies = built.filter { module.dependencies.contains($0.name) }
            let compiler = ModuleCompiler(
                request: app.request, module: module, folder: folder, dependencies: dependencies.map(\.folder)
            )
            do {
                let result = try ModuleBuild(workshop: workshop, compiler: compiler).run {
                    try write(
                        module, in: selection, importing: dependencies.map(\.name),
                        warnings: compiled.warnings)
                } mend: {
                    try mend($0, in: $1)
                }
                compiled.objects += result.objects
                compiled.sites.add(result.module.sites)
                compiled.omissions += result.module.omissions
                compiled.warnings += result.module.warnings
            } catch is SelectionIsIncomplete {
                return nil
            }
            built.append((module.name, folder))
        }
        return compiled
    }

    private func write(
        _ module: AppModule, in selection: Selection, importing built: [String], warnings: [Advice]
    ) throws -> ModuleBuild.Sources {
        try workshop.knowingNames(in: app) {
            let writer = ModuleWriter(
                of: module, in: selection, losses: losses(in: selection), entries: plan.liveEntries)
            let written = writer.write(importing: Imports(app: app, builtModules: Set(built)))
            let main = MainFile(
                of: plan, in: writer.text, importing: built, warnings: warnings + written.warnings)
            return ModuleBuild.Sources(
                writer: writer, module: written, main: module.name == app.target.name ? main.code : nil)
        }
    }

    private func mend(_ errors: [TracedError], in sources: ModuleBuild.Sources) throws -> Bool {
        let earlier = (cuts: cuts, refusals: plan.refusals.count)
        let writer = sources.writer
        cuts.mend(errors, in: writer.text, guarded: { writer.isGuarded($0) || writer.isBoxed($0) })
        guard cuts.wanted == earlier.cuts.wanted else { throw SelectionIsIncomplete() }
        guard cuts == earlier.cuts else { return true }
        // Nothing else is left to cut, so an error in the code that makes a screen is that screen's own.
        for error in errors {
            guard case .screen(let name) = error.origin,
                let entry = plan.entries.first(where: { ($0 as? ScreenEntry)?.name == name })
            else { continue }
            plan.refusals[name] =
                plan.refusals[name] ?? Refusal(error.message, kind: .cannotRun, at: entry.declaration.place)
        }
        return plan.refusals.count > earlier.refusals
    }

    private func publishTables(
        of compiled: Compiled, in selection: Selection, after losses: Losses, to output: ProgramOutput
    ) throws {
        var sites = compiled.sites
        let judges = zip(plan.entries, parts).compactMap { entry, part in
            (entry as? ScreenEntry).map { ScreenJudge(of: $0, with: part) }
        }
        let omissions = judges.map { $0.addUncalledSetUp(to: &sites) }
        let layout = plan.entries.first as? LayoutEntry
        var omissionsByClass = libraries.reduce(sites.addOmissionsOfUIKitClasses(after: losses)) {
            $0.merging($1.omissionsByClass, uniquingKeysWith: +)
        }
        // The views around a layout alone are Tessera's own, so what the app gives to views is not missed.
        if layout != nil {
            omissionsByClass = omissionsByClass.filter {
                app.uiKit.ancestry(of: $0.key).contains("UICollectionViewLayout")
            }
        }
        let table = SiteTable(of: sites, after: losses, notableChanges: Set(judges.flatMap(\.impacts.keys))) {
            layout?.remedy(forProperty: $0) ?? ScreenAdvice.remedy(forProperty: $0, in: app)
        }
        let byDeclaration = Dictionary(grouping: sites.all, by: \.declaration)
        let judged = zip(judges, omissions).map {
            $0.facts(sites: byDeclaration, table: table, omissions: $1)
        }
        let facts = (plan.screenNames.nilIfEmpty ?? [""]).map { name in
            var facts = judged.first { $0.name == name } ?? ScreenFacts(name: name)
            if layout != nil { facts.omissions = compiled.omissions }
            facts.omissionsByClass = omissionsByClass
            return facts
        }
        let classes = app.request.sources.flatMap(\.groups).filter {
            !$0.isExtension && !$0.inherited.isEmpty
        }.map(\.type)
        let present = Set(
            selection.keptTypes.map(\.qualifiedName)
                + selection.loadedScenes.flatMap { app.request.interfaceScenes[$0].classes }.filter {
                    !app.declares($0)
                })
        let deferred = Set(classes).union(app.interfaceClasses).subtracting(present).subtracting(
            app.request.reachedCode)
        try output.write(
            sites: libraries.reduce(table.sites) { $0.merging($1.sites) { own, _ in own } },
            routines: table.routines, facts: facts, deferredClasses: deferred.sorted())
    }
}
