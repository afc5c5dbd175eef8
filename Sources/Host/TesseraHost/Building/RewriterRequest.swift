import TesseraBuild
import TesseraLayout
import TesseraSystem

/// Turns the scan of an app into what the rewriter is asked to build.
struct RewriterRequest {
    let layout: SwiftLayout
    let calls: [String]
    let app: AppScan
    let assetSets: [String]
    let runtime: Runtime
    let outputFolder: String

    func buildRequest() throws -> BuildRequest {
        let found = app.declarations()
        if let name = layout.screen { try app.requireScreen(named: name, among: found) }
        let screens = found.filter(\.isScreen)
        // With nothing named, a collection screen is preferred to other controllers, and those to views.
        let choices = [
            found.filter { $0.kind == .collection || $0.fillsCollection }, found.filter(\.isController),
            found.filter { $0.kind == .view },
        ]
        let classes = choices.first { !$0.isEmpty } ?? []
        let onlyScreen =
            classes.count == 1 && layout.className == nil && layout.function == nil ? classes[0].name : nil
        let layouts = Set(found.filter { $0.kind == .layout }.map(\.name))
        let sources = app.sources.map { source in
            let holdsScreen = (layout.screen ?? onlyScreen).map(source.mayDeclare) ?? false
            return summary(
                of: source, mayHoldEntry: holdsScreen || mayHoldLayout(source, among: layouts))
        }
        var request = BuildRequest(sources: sources)
        request.screen = layout.screen
        request.className = layout.className
        request.function = layout.function
        request.calls = calls
        request.screens = screens.map(\.name)
        request.onlyScreen = onlyScreen
        request.interfaceScenes = app.interfaces.map(summary)
        request.objectiveCSuperclasses = app.objectiveCSuperclasses
        request.headerConstants = app.headerConstants.mapValues { .init(type: $0.type, value: $0.value) }
        request.registersDefaults = app.sources.contains(where: \.scan.registersDefaults)
        request.assetSets = assetSets
        request.runtimeSources = try runtime.interfaceSources()
        request.compilerCommand = runtime.compilerCommand
        request.linkerArguments = runtime.linkerArguments
        request.cacheFolder = runtime.programs.folder
        request.outputFolder = outputFolder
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
        summary.names = source.scan.names
        summary.aliases = source.scan.aliases
        summary.mayHoldEntry = mayHoldEntry
        summary.isForAnotherSystem = source.isForAnotherSystem
        summary.extensions = source.scan.groups.filter { $0.keyword == "extension" }.map {
            BuildRequest.Extension(type: $0.name, members: $0.members, adopts: $0.inherited)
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
