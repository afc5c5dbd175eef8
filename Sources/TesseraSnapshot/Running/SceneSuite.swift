import Synchronization
import Tessera
import TesseraSystem

/// The scenes under some paths, each with its variants: what `tessera test` runs.
package struct SceneSuite: Sendable {
    /// One scene or one of its variants.
    struct Case: Sendable {
        var name: String
        var scene: SceneFinder.Found
        var variant: String?
        /// Its reference's path, without the extension.
        var stem: String
    }

    /// YAML and JSON files that were passed over because they do not resemble a scene.
    package let foreignFiles: [String]

    let paths: [String]
    let tree: ReferenceTree
    let cases: [Case]

    /// With no `references`, each scene's are in `__Snapshots__` beside it.
    package init(paths: [String], references: String?) throws {
        let tree = ReferenceTree(paths: paths, references: references)
        let finder = try SceneFinder(paths: paths, tree: tree)
        guard !finder.scenes.isEmpty else {
            throw TesseraError(
                "found no scene in \(Wording.list(paths)); a scene is a .yaml, .yml or .json file with `sections`, "
                    + "whose name does not start with _")
        }
        cases = finder.scenes.flatMap { scene in
            let (name, stem) = (tree.name(ofScene: scene.path), tree.stem(ofScene: scene.path))
            return ([nil] + ((try? scene.input.get())?.variantNames ?? [])).map { variant in
                let suffix = variant.map { "." + $0 } ?? ""
                return Case(name: name + suffix, scene: scene, variant: variant, stem: stem + suffix)
            }
        }.sorted { $0.name.utf8.lexicographicallyPrecedes($1.name.utf8) }
        (self.paths, self.tree, foreignFiles) = (paths, tree, finder.foreign)
    }

    /// Checks the cases on all cores. `progress` is told how many are done, and of how many.
    ///
    /// - Parameter filter: A pattern that names must contain, in which `*` and `?` work as in a shell.
    package func run(
        _ checker: SnapshotChecker, view: ViewOptions, shard: Shard? = nil, filter: String? = nil,
        progress: @Sendable (Int, Int) -> Void = { _, _ in }
    ) throws -> Report {
        // Names that differ only in letter case are one file on a Mac.
        let matching = cases.grouped { $0.name.lowercased() }.map(\.members).filter { rivals in
            filter.map { fnmatch("*\($0.lowercased())*", rivals[0].name.lowercased(), 0) == 0 } ?? true
        }
        guard !matching.isEmpty else {
            throw TesseraError("no scene's name matches \((filter ?? "").quotedForShell)")
        }
        let chosen = matching.filter { shard?.contains($0[0].name) ?? true }
        let done = Mutex(0)
        let results = try parallelMap(count: chosen.count) { index in
            defer {
                done.withLock {
                    $0 += 1
                    progress($0, chosen.count)
                }
            }
            return check(chosen[index], with: checker, view: view)
        }
        return Report(results: results, shard: shard)
    }

    /// A scene's path as its references record it, which says nothing of the machine.
    static func storedPath(ofScene path: String, project: Project) -> String {
        let folder = Path.directory(path)
        return (Path.isInside(folder, directory: project.root) ? project : Project(around: folder))
            .storedPath(path)
    }

    /// `rivals` are the cases with one name, of which there must be just one.
    private func check(_ rivals: [Case], with checker: SnapshotChecker, view: ViewOptions) -> SnapshotResult {
        let (first, project) = (rivals[0], checker.folder.project)
        let reference = "\(first.stem).\(checker.comparison.fileExtension)"
        return checker.check(
            name: first.name, reference: reference,
            scene: Self.storedPath(ofScene: first.scene.path, project: project)
        ) {
            guard rivals.count == 1 else {
                throw TesseraError(
                    "\(Wording.list(rivals.map(\.scene.path))) would share the reference \(reference); rename one",
                    at: FilePosition(file: first.scene.path))
            }
            var view = view
            view.variant = first.variant
            return try first.scene.input.get().prepare(view)
        }
    }
}
