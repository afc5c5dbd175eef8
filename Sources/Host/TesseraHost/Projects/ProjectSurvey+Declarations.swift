import TesseraLayout
import TesseraProject
import TesseraSystem

/// The screens, views and layouts of the app's own targets, and the previews beside them, in the order of their files.
package func findDeclarations(
    in sources: [String], exclude: [String], target: String? = nil, configuration: String? = nil
) throws -> [FoundDeclaration] {
    var layout = SwiftLayout(sources: sources)
    layout.exclude = exclude
    layout.target = target
    layout.configuration = configuration ?? layout.configuration
    let survey = try ProjectSurvey(of: layout, readsLibraries: false)
    guard target != nil else { return try survey.declarations() }
    return try survey.declarations(of: survey.chooser.target(for: layout)).map { declaration in
        var named = declaration
        named.target = target
        return named
    }
}

extension ProjectSurvey {
    fileprivate func declarations(of root: Int) throws -> [FoundDeclaration] {
        try AppScan(of: listing(of: root, generatesCode: false)).declarations().filter {
            $0.kind == .preview || !$0.isOutsideTarget
        }
    }

    fileprivate func declarations() throws -> [FoundDeclaration] {
        var found: [FoundDeclaration] = []
        // The targets that show each declaration.
        var showers: [[String]: [Int]] = [:]
        for root in try roots() {
            var declarations = try declarations(of: root)
            if root == project.bareTarget, found.contains(where: \.isController) {
                declarations = try withoutStrays(declarations, of: root)
            }
            for declaration in declarations {
                if showers[declaration.identity] == nil { found.append(declaration) }
                showers[declaration.identity, default: []].append(root)
            }
        }
        return try found.map { declaration in
            let own = showers[declaration.identity] ?? []
            let reachable = Set(own.flatMap(project.closure))
            let candidates = try chooser.candidates(for: declaration.name)
            guard candidates.count > 1 || !reachable.isSuperset(of: candidates) else { return declaration }
            var named = declaration
            named.target = (candidates.first(where: reachable.contains) ?? own.first).map {
                project.targets[$0].name
            }
            return named
        }
    }

    /// The targets that between them build every other, with apps first and the bare one last.
    private func roots() throws -> [Int] {
        let own = project.ownTargets
        let used = Set(own.flatMap { project.closure(of: $0).dropLast() })
        let usedModules = Set(used.map { project.targets[$0].module.name })
        let apps = own.filter { project.targets[$0].kind == .app }
        let others = try own.filter { index in
            let target = project.targets[index]
            guard target.kind != .app, !usedModules.contains(target.module.name) else { return false }
            // A package of tools need not be readable.
            return try target.fault == nil
                || HostTools(paths: paths).outline(of: target.swiftFiles, in: target.module).declaresViews
        }
        return apps + chooser.withoutTwins(others) + chooser.showable.filter { $0 == project.bareTarget }
    }

    /// Beside a package with screens, files in no target are left over, unless they make an app.
    private func withoutStrays(_ declarations: [FoundDeclaration], of bare: Int) throws -> [FoundDeclaration]
    {
        let files = try listing(of: bare, generatesCode: false)
        guard project.generatorManifest == nil,
            try AppScan(of: files).sources.allSatisfy({ $0.scan.mainClass == nil })
        else { return declarations }
        let folders = project.ownTargets.map { project.targets[$0].folder }
        return declarations.filter {
            $0.kind == .preview || !folders.contains(where: Path.absolute($0.file).isUnder)
        }
    }
}

extension FoundDeclaration {
    /// A preview's name may depend on the others in its target, so it is known by its place alone.
    fileprivate var identity: [String] { [file, "\(line)", kind == .preview ? "" : name] }
}
