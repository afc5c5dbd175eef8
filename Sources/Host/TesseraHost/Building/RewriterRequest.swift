import TesseraBuild
import TesseraLayout
import TesseraSystem

/// Turns the scan of an app into what the rewriter is asked to build.
struct RewriterRequest {
    let layout: SwiftLayout
    let screens: [String]
    let app: AppScan
    let runtime: Runtime

    private let found: [FoundDeclaration]

    init(layout: SwiftLayout, screens: [String], app: AppScan, runtime: Runtime) {
        self.layout = layout
        self.screens = screens
        self.app = app
        self.runtime = runtime
        found = app.declarations()
    }

    /// Why there is no such screen, by its place in `screens`. The scan alone shows that, and has the better words for it.
    var unknownScreens: [Int: any Error] {
        screens.indices.reduce(into: [:]) { errors, place in
            do { try app.requireScreen(named: screens[place], among: found) } catch { errors[place] = error }
        }
    }

    func buildRequest() throws -> BuildRequest {
        // With nothing named, a collection screen is preferred to other controllers, and those to views.
        let choices = [
            found.filter { $0.kind == .collection || $0.fillsCollection }, found.filter(\.isController),
            found.filter { $0.kind == .view },
        ]
        let classes = choices.first { !$0.isEmpty } ?? []
        let onlyScreen =
            classes.count == 1 && layout.className == nil && layout.function == nil ? classes[0].name : nil
        let layouts = Set(found.filter { $0.kind == .layout }.map(\.name))
        let wanted = GivenNames(screens.isEmpty ? [onlyScreen].compactMap { $0 } : screens)
        let sources = app.sources.map { source in
            let holdsScreen = source.mayDeclare(anyOf: wanted) || source.scan.mainClass != nil
            return summary(
                of: source, mayHoldEntry: holdsScreen || mayHoldLayout(source, among: layouts))
        }
        var request = BuildRequest(sources: sources)
        request.modules = app.modules
        request.screens = screens
        request.mainClass =
            app.sources.first {
                $0.file.module == (app.modules.first(where: \.isTestHost) ?? app.modules.last)?.name
                    && !$0.file.isOutsideTarget && !$0.isForAnotherSystem
                    && $0.scan.mainClass != nil
            }?.scan.mainClass
        request.className = layout.className
        request.function = layout.function
        request.screenNames = found.filter(\.isScreen).map(\.name)
        request.onlyScreen = onlyScreen
        request.interfaceScenes = app.interfaces.map(summary)
        request.objectiveCSuperclasses = app.objectiveCSuperclasses
        request.headerConstants = app.headerConstants.mapValues { .init(type: $0.type, value: $0.value) }
        request.suppliedModules = runtime.supplied
        request.runtimeSources = try runtime.interfaceSources()
        request.compilerCommand = runtime.compilerCommand
        request.linkerArguments = runtime.linkerArguments
        request.cacheFolder = runtime.programs.folder

        return request
    }

    private func mayHoldLayout(_ source: AppScan.Source, among layouts: Set<String>) -> Bool {
        let scan = source.scan
        guard layout.screen == nil else { return false }
        // A few files were chosen by the user, so each of them is worth reading.
        return app.sources.count <= 20 || scan.mentionsLayout
            || [layout.className, layout.function, "makeLayout"].contains {
                $0.map(source.mayDeclare) == true
            }
            || scan.groups.contains {
                layouts.contains($0.name) || !layouts.isDisjoint(with: $0.made.union($0.held))
            }
    }

    private func summary(of source: AppScan.Source, mayHoldEntry: Bool) -> BuildRequest.Source {
        var summary = BuildRequest.Source(absolutePath: source.file.absolutePath)
        summary.module = source.file.module
        summary.isOutsideTarget = source.file.isOutsideTarget
        summary.isTestCode = app.modules.last?.holdsTests == true && source.isTestCode
        let aliases = app.modules.first { $0.name == source.file.module }?.aliases ?? [:]
        summary.imports = source.scan.imports.map { aliases[$0] ?? $0 }.sorted()
        summary.reexports = source.scan.reexports.map { aliases[$0] ?? $0 }.sorted()
        summary.hasCodeForLinux = source.scan.answers.keys.contains {
            ["os(Linux)", "canImport(FoundationNetworking)", "canImport(Glibc)"].contains(where: $0.contains)
        }
        summary.names = source.scan.names
        summary.aliases = source.scan.aliases
        summary.mayHoldEntry = mayHoldEntry
        summary.isForAnotherSystem = source.isForAnotherSystem
        summary.groups = source.scan.groups.filter { !$0.isLocal }.map {
            BuildRequest.Group(
                type: $0.name, isExtension: $0.keyword == "extension", members: $0.members,
                inherited: $0.inherited)
        }
        return summary
    }

    private func summary(of scene: InterfaceScan) -> BuildRequest.InterfaceScene {
        var summary = BuildRequest.InterfaceScene(
            name: scene.name, fileName: scene.fileName, isStoryboard: scene.isStoryboard)
        summary.rootClasses = scene.rootClasses
        summary.classes = scene.classes
        summary.keys = scene.keys
        return summary
    }
}
