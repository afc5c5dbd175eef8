import TesseraLayout
import TesseraSystem

/// What the rewriter is asked to build. Its own `Request` reads the JSON.
struct RewriterRequest {
    let layout: SwiftLayout
    let calls: [String]
    let app: AppOutline
    let assetSets: [String]
    let runtime: Runtime
    let outputFolder: String

    func json() throws -> [UInt8] {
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
        let runtimeSources = try runtime.interfaceSources()

        var writer = JSONWriter()
        writer.object { json in
            json.field("screen", layout.screen)
            json.field("className", layout.className)
            json.field("function", layout.function)
            json.field("calls", calls)
            json.field("screens", screens.map(\.name))
            json.field("onlyScreen", onlyScreen)
            json.field("sources") { json in
                json.lines(app.sources) { json, source in
                    let holdsScreen = (layout.screen ?? onlyScreen).map(source.mayDeclare) ?? false
                    write(
                        source, mayHoldEntry: holdsScreen || mayHoldLayout(source, among: layouts),
                        to: &json)
                }
            }
            json.field("interfaceScenes") { $0.lines(app.interfaces) { write($1, to: &$0) } }
            json.field(
                "objectiveCSuperclasses", Value.map(app.objectiveCSuperclasses.mapValues(Value.string)))
            json.field(
                "headerConstants",
                Value.map(
                    app.headerConstants.mapValues {
                        .map(["type": .string($0.type), "value": .string($0.value)])
                    }))
            json.field("registersDefaults", app.sources.contains(where: \.outline.registersDefaults))
            json.field("assetSets", assetSets)
            json.field("runtimeSources", runtimeSources)
            json.field("compilerCommand", runtime.compilerCommand)
            json.field("linkerArguments", runtime.linkerArguments)
            json.field("cacheFolder", runtime.programs.folder)
            json.field("outputFolder", outputFolder)
        }
        return writer.bytes
    }

    private func mayHoldLayout(_ source: AppOutline.Source, among layouts: Set<String>) -> Bool {
        let outline = source.outline
        guard layout.screen == nil else { return false }
        // A few files were chosen by the user, so each of them is worth reading.
        return app.sources.count <= 20 || outline.mentionsLayout
            || [layout.className, layout.function, "makeLayout"].contains {
                $0.map(source.mayDeclare) == true
            }
            || outline.groups.contains {
                layouts.contains($0.name) || !layouts.isDisjoint(with: $0.made.union($0.held))
            }
    }

    private func write(_ source: AppOutline.Source, mayHoldEntry: Bool, to json: inout JSONWriter) {
        json.object { json in
            json.field("absolutePath", source.file.absolutePath)
            json.field("names", source.outline.names)
            json.field("aliases", Value.map(source.outline.aliases.mapValues(Value.string)))
            json.field("mayHoldEntry", mayHoldEntry)
            json.field("isForAnotherSystem", source.isForAnotherSystem)
            json.field("extensions") { json in
                json.lines(source.outline.groups.filter { $0.keyword == "extension" }) { json, added in
                    json.object {
                        $0.field("type", added.name)
                        $0.field("members", added.members)
                        $0.field("adopts", added.inherited)
                    }
                }
            }
        }
    }

    private func write(_ scene: InterfaceOutline, to json: inout JSONWriter) {
        json.object {
            $0.field("name", scene.name)
            $0.field("fileName", scene.fileName)
            $0.field("isStoryboard", scene.isStoryboard)
            $0.field("rootClasses", scene.rootClasses)
            $0.field("classes", scene.classes)
            $0.field("keys", scene.keys)
        }
    }
}
