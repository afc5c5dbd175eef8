/// Lets storyboards, steps and `Selector("tap:")` find a class's methods by name, through `SelectorResolving`.
enum MethodsByName: PortingPass {
    private static let protocolName: String = "SelectorResolving"

    static func complete(_ group: Declaration, in text: ModuleText) {
        if group.qualifiedName == "SceneSource" { return completeSceneSource(group, in: text) }
        guard group.isClass, let type = text.app.type(of: group), hasMethods(type, in: text.app) else {
            return
        }
        let inherits = type.lineage.dropFirst().contains { hasMethods($0, in: text.app) }
        if !inherits { text.adopt(protocolName, in: group) }
        text.open(
            "\(text.access(in: type))\(inherits ? "override " : "")func _method(named name: String) -> \(text.app.selectorTypeName)? { switch name {",
            in: type, blaming: .addition(group, name: protocolName))
        // A crash of the compiler names only the whole function, which then goes without its branches.
        let known = text.hasFailed(protocolName, for: group) ? [] : methods(of: type, in: text.app)
        for method in known
        where text.includes(method) && !text.hasFailed(protocolName, for: method) {
            let requirement = text.app.optionalRequirement(answeredBy: method, of: type.protocols)
            text.add(
                branch(
                    for: method, named: (requirement ?? method).objectiveCName, of: type.name, in: text.app),
                to: type, blaming: .addition(method, name: protocolName))
        }
        text.add(
            "default: return \(inherits ? "super._method(named: name)" : "nil") } }", to: type, blaming: nil)
    }

    private static func hasMethods(_ type: AppType, in app: App) -> Bool {
        !methods(of: type, in: app).isEmpty
    }

    private static func methods(of type: AppType, in app: App) -> [Declaration] {
        type.membersInModule.filter { method in
            let isStep =
                app.request.calls.contains(method.name) && method.accepts([]) && !app.isPrebuilt(method)
            guard isStep || app.isExposedToObjectiveC(method) else { return false }
            return method.function.map { $0.signature.effectSpecifiers == nil } == true && !method.isStatic
                && !method.isGeneric
                && (method.file === type.declaration.file || !method.isHiddenFromOtherFiles)
        }
    }

    private static func branch(for method: Declaration, named name: String, of type: String, in app: App)
        -> String
    {
        let selector = app.selectorTypeName
        let bare = "{ (target: \(type)) in { target.`\(method.name)`() } }"
        guard !method.labels.isEmpty else {
            return "case \(name.debugDescription): return \(selector)(name, method: \(bare))"
        }
        // Nothing that calls by name passes a closure, and an optional one crashes the compiler in `Selector`'s initializer.
        let whole =
            app.callbacks(of: method).isEmpty
            ? "\(type).\(method.selector)" : "{ (_: \(type)) in { (_: Swift.Never) in } }"
        let short =
            method.accepts([])
            ? "case \(method.name.debugDescription): return \(selector)(name, method: \(bare)); " : ""
        return short
            + "case \(name.debugDescription): return \(selector)(name, method: \(whole))"
    }

    /// An adapter's extensions answer a layout's optional requirements, and the layout may ask which.
    private static func completeSceneSource(_ group: Declaration, in text: ModuleText) {
        let all = text.app.extensions(ofTypeNamed: "SceneSource", near: nil).filter(text.includes)
        guard group === all.first else { return }
        let protocols = all.flatMap { added in
            added.inherited.compactMap { text.app.type(named: $0, from: added) }
        }.flatMap(\.relatives)
        let branches = all.flatMap(\.members).filter { text.includes($0) && $0.function != nil }.compactMap {
            method in
            text.app.optionalRequirement(answeredBy: method, of: protocols).map {
                "case \($0.objectiveCName.debugDescription): return Selector(name, method: { (_: SceneSource) in {} })\n"
            }
        }
        guard !branches.isEmpty else { return }
        text.edited(group.file).append(
            "extension SceneSource: \(protocolName) { public func _method(named name: String) -> Selector? { switch name {\n"
                + branches.joined() + "default: return nil } } }", blaming: nil)
    }
}
