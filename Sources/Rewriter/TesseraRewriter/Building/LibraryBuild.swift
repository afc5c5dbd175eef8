import SwiftSyntax
import TesseraBuild
import TesseraSystem

/// A library that has been compiled whole. It is kept for every app and screen that uses the same files.
struct BuiltLibrary: Codable {
    var name: String
    var folder: String
    var objects: [String]
    /// What the compiler refused of it, so that the app's code does not count on that.
    var cuts: Cuts
    var sites: [Int: Site]
    var omissionsByClass: [String: [Int]]
}

extension Workshop {
    /// The request's libraries, which are built unless the store has them.
    func libraries() throws -> [BuiltLibrary] {
        var built: [BuiltLibrary] = []
        let sourcesByModule = Dictionary(grouping: request.sources, by: \.module)
        for module in request.modules.dropLast() where module.isLibrary {
            guard let sources = sourcesByModule[module.name] else { continue }
            let dependencies = built.filter { module.dependencies.contains($0.name) }
            let missing = module.missingPackages.sorted { $0.key < $1.key }
            let aliases = module.aliases.sorted { $0.key < $1.key }
            let settings =
                "\(module.name) \(module.conditions) \(module.languageVersion) \(module.features) \(missing) \(aliases) \(dependencies.map(\.folder))"
            // Contents and not stamps, so that a cache which CI has restored still serves.
            let files = sources.flatMap {
                [Array($0.absolutePath.utf8), (try? Files.read($0.absolutePath)) ?? []]
            }
            let name =
                "library-"
                + fingerprint([Array("\(settings) \(request.assetSets[module.name] ?? [])".utf8)] + files)
            let folder = try store.entry(named: name).path
            let library = try Files.withLock(onFolder: folder) {
                try rememberingRefusal(of: module, named: name + " refused") {
                    try store.value(named: name) { try build(module, in: folder, after: dependencies) }
                }
            }
            built.append(library)
        }
        return built
    }

    /// A library that does not compile would otherwise be tried again for every scene.
    private func rememberingRefusal(
        of module: AppModule, named name: String, build: () throws -> BuiltLibrary
    ) throws -> BuiltLibrary {
        if let earlier: Refusal = store.value(named: name) { throw earlier }
        do {
            return try build()
        } catch var refusal as Refusal where refusal.reasons.allSatisfy({ $0.kind == .cannotRun }) {
            for index in refusal.reasons.indices {
                refusal.reasons[index].kind = .compile
                refusal.reasons[index].message =
                    "the library \(module.name) does not compile here: " + refusal.reasons[index].message
            }
            try store.save(refusal, named: name)
            throw refusal
        }
    }

    private func build(_ module: AppModule, in folder: String, after dependencies: [BuiltLibrary]) throws
        -> BuiltLibrary
    {
        // Nothing of the app's may get into what other apps will use.
        let names = Set(dependencies.map(\.name) + [module.name])
        var own = BuildRequest(sources: request.sources.filter { names.contains($0.module) })
        own.modules = request.modules.filter { names.contains($0.name) }
        own.suppliedModules = request.suppliedModules
        own.assetSets = request.assetSets
        let app = app(for: own)
        var cuts = Cuts()
        for dependency in dependencies { cuts.add(dependency.cuts) }
        let selection = try knowingNames(in: app) {
            Selection(ofTarget: Losses(app: app, cuts: cuts, system: system))
        }
        let imports = Imports(app: app, builtModules: Set(dependencies.map(\.name)))
        let compiler = ModuleCompiler(
            request: request, module: module, folder: folder, dependencies: dependencies.map(\.folder))
        for broken in selection.kept where broken.isBroken {
            cuts.declarations[broken.key] = "it does not parse"
        }
        let result = try ModuleBuild(workshop: self, compiler: compiler).run {
            try knowingNames(in: app) {
                let writer = ModuleWriter(
                    of: module, in: selection, losses: Losses(app: app, cuts: cuts, system: system),
                    entries: [])
                return ModuleBuild.Sources(writer: writer, module: writer.write(importing: imports))
            }
        } mend: { errors, sources in
            cuts.mend(errors, in: sources.writer.text, guarded: { _ in false })
            return cuts != sources.writer.losses.cuts
        }
        var sites = result.module.sites
        let losses = Losses(app: app, cuts: cuts, system: system)
        let omissions = sites.addOmissionsOfUIKitClasses(after: losses)
        let table = SiteTable(of: sites, after: losses)
        return BuiltLibrary(
            name: module.name, folder: folder, objects: result.objects, cuts: cuts, sites: table.sites,
            omissionsByClass: omissions)
    }
}

extension Declaration {
    /// Whether it does not parse. A type is whole if only one of its members does not.
    var isBroken: Bool {
        guard let group = unfolded.node.asProtocol(DeclGroupSyntax.self) else { return node.hasError }
        return group.memberBlock.rightBrace.presence == .missing || group.textRange != range
    }
}
