import Synchronization
import TesseraLayout
import TesseraProject
import TesseraSystem

/// Decides which target shows a screen: the app that holds or uses it, else the target that holds it.
final class TargetChooser: Sendable {
    /// The targets that may be chosen.
    let showable: [Int]
    private let project: Project
    private let paths: SourcePaths
    private let contents: Mutex<TargetContents?> = Mutex(nil)
    private let stamps: Mutex<String?> = Mutex(nil)

    init(project: Project, paths: SourcePaths) {
        self.project = project
        self.paths = paths
        showable =
            project.ownTargets
            + [project.bareTarget].compactMap { $0 }.filter { project.targets[$0].isModule }
    }

    func target(for layout: SwiftLayout) throws -> Int {
        let name = layout.screen ?? layout.className ?? layout.function
        let named = try layout.target.map(targets(named:))
        if let named, named.count == 1 { return named[0] }
        var choices = try rememberedCandidates(for: name)
        if let named {
            choices =
                choices.contains(where: named.contains) ? choices.filter(named.contains) : withoutTwins(named)
        }
        guard choices.count > 1 else { return choices[0] }
        let names = choices.map { project.targets[$0].name }
        let subject = name.map { "'\($0)'" } ?? "the layout"
        guard Set(names).count > 1 else {
            let folders = choices.map { paths.userPath(of: project.targets[$0].folder) }
            throw TesseraError(
                "the projects in \(folders.joined(separator: ", ")) each have a target \(names[0]) that could show \(subject); "
                    + "leave the others out with --exclude, or 'exclude:' in a scene")
        }
        throw TesseraError(
            "several targets could show \(subject): \(names.joined(separator: ", ")); choose one with --target, or 'target:' in a scene"
        )
    }

    /// The targets among which nothing decides. There is always one, so that a wrong name gets the usual error.
    func candidates(for name: String?) throws -> [Int] {
        if let only = onlyTarget { return [only] }
        let found = try contents.withLock { contents in
            if contents == nil { contents = try TargetContents(of: showable, in: project, paths: paths) }
            return try contents.map { try candidates(for: name, in: $0) } ?? []
        }
        return found.isEmpty ? [largest(of: apps.isEmpty ? showable : apps)] : withoutTwins(found)
    }

    private var apps: [Int] {
        showable.filter { project.targets[$0].kind == .app && $0 != project.bareTarget }
    }

    /// The choice where no file need be read for it.
    private var onlyTarget: Int? {
        guard showable.count > 1 else { return showable.first }
        let apps = apps
        return apps.count == 1 && Set(project.closure(of: apps[0])).isSuperset(of: showable) ? apps[0] : nil
    }

    private func targets(named name: String) throws -> [Int] {
        let byName = showable.filter { project.targets[$0].name == name }
        let found = byName.isEmpty ? showable.filter { project.targets[$0].module.name == name } : byName
        guard found.isEmpty else { return found }
        // The scene is then right for the project that is still to be generated.
        if project.generatorManifest != nil, apps.isEmpty, let bare = project.bareTarget { return [bare] }
        let names = showable.map { project.targets[$0].name }.uniqued { $0 }
        let problem =
            project.targets.contains { $0.name == name }
            ? "the target \(name) is not one of the project's own apps or libraries for iOS"
            : "there is no target '\(name)'"
        throw TesseraError(
            problem + "; "
                + (closestMatch(to: name, among: names).map { "did you mean '\($0)'?" }
                    ?? "the targets are \(names.joined(separator: ", "))"))
    }

    /// An unchanged project is not read again.
    private func rememberedCandidates(for name: String?) throws -> [Int] {
        if let only = onlyTarget { return [only] }
        let state = stamps.withLock { stamps in
            let state = stamps ?? describeProject()
            stamps = state
            return state
        }
        return try Cache.forProjects().answer(to: "target of \(name ?? "")", in: [state]) {
            try candidates(for: name)
        }
    }

    private func describeProject() -> String {
        let targets = showable.flatMap { index in
            let target = project.targets[index]
            return [
                "\(index) \(target.kind) \(target.folder) \(target.dependencies)",
                target.swiftFiles.fingerprintOfStamps,
            ]
                + target.module.conditionInputs
        }
        return fingerprint((targets + [project.looseFiles.fingerprintOfStamps]).map { Array($0.utf8) })
    }

    private func candidates(for name: String?, in contents: TargetContents) throws -> [Int] {
        guard name != "@main" else {
            return apps.isEmpty ? [project.bareTarget].compactMap { $0 }.filter(showable.contains) : apps
        }
        guard let name else { return roots(showing: contents.targetsWithLayouts, of: nil, in: contents) }
        let holders = contents.holders(of: name)
        let inProjects = holders.filter { $0 != project.bareTarget }
        if !inProjects.isEmpty { return roots(showing: inProjects, of: name, in: contents) }
        // A class in no project is the bare folder's own. A function or a preview there is preview code.
        if let bare = holders.first, contents.views(of: bare).contains(name) { return [bare] }
        for words in try contents.wordsOfPreviewCode(named: name) {
            let best = targets(using: words, in: contents)
            if !best.isEmpty { return best }
        }
        guard contents.isDeclaredOutsideTargets(name) else { return [] }
        return apps.isEmpty ? (holders.isEmpty ? showable : holders) : apps
    }

    /// The apps that hold or use any of `holders`, or else those themselves.
    private func roots(showing holders: [Int], of name: String?, in contents: TargetContents) -> [Int] {
        let users = apps.filter { project.closure(of: $0).contains(where: holders.contains) }
        guard users.count > 1, let name else { return users.isEmpty ? holders : users }
        // Several apps may link a framework, and only one of them show its screen.
        let naming = users.filter { app in
            holders.contains(app)
                || project.closure(of: app).contains {
                    !holders.contains($0) && contents.target($0, mentions: name)
                }
        }
        return naming.isEmpty ? users : naming
    }

    /// The targets that declare the most of what some preview code names.
    private func targets(using words: Set<String>, in contents: TargetContents) -> [Int] {
        let own = project.ownTargets
        if let bare = project.bareTarget, !contents.views(of: bare).isDisjoint(with: words),
            own.allSatisfy({ contents.views(of: $0).isDisjoint(with: words) })
        {
            return [bare]
        }
        let scores = own.map { root in
            Set(project.closure(of: root).flatMap { contents.names(of: $0).intersection(words) }).count
        }
        guard let most = scores.max(), most > 0 else { return [] }
        let best = zip(own, scores).filter { $1 == most }.map(\.0)
        let bestApps = best.filter(apps.contains)
        guard bestApps.isEmpty else { return bestApps }
        return best.filter { root in !project.closure(of: root).dropLast().contains(where: best.contains) }
    }

    /// A library often describes one module twice, in a package and in a project. The package is kept.
    func withoutTwins(_ choices: [Int]) -> [Int] {
        choices.filter { index in
            let target = project.targets[index]
            guard target.kind != .app else { return true }
            let files = Set(target.swiftFiles.map(\.identity))
            let twins = choices.filter { other in
                let twin = project.targets[other]
                return twin.module.name == target.module.name
                    && twin.swiftFiles.contains { files.contains($0.identity) }
            }
            return index == (twins.first { project.targets[$0].origin == .package } ?? twins.first ?? index)
        }
    }

    private func largest(of choices: [Int]) -> Int {
        func size(_ root: Int) -> Int {
            project.closure(of: root).map { project.targets[$0].swiftFiles.count }.reduce(0, +)
        }
        return choices.max { size($0) < size($1) } ?? 0
    }
}
