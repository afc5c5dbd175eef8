import TesseraSystem

/// Names the scenes of a run and says where their references are.
struct ReferenceTree: Sendable {
    static let besideScenes: String = "__Snapshots__"

    /// The nearest folder that holds every path of the run.
    private let root: String
    /// The folder that mirrors `root`, or `nil` if references lie beside their scenes.
    private let mirror: String?

    init(paths: [String], references: String?, project: Project) {
        let folders = paths.map { Path.absolute(Files.isDirectory($0) ? $0 : Path.directory($0)) }
        let ancestors = sequence(first: folders.first ?? Path.workingDirectory) {
            $0 == "/" ? nil : Path.directory($0)
        }
        let root =
            ancestors.first { root in folders.allSatisfy { !Self.leaves(Path.relative($0, from: root)) } }
            ?? "/"
        self.root = root
        // A run of Scenes/Feed alone must find References/Feed, which a run of all Scenes made.
        mirror = references.map { references in
            let tails = sequence(first: root) { $0 == "/" ? nil : Path.directory($0) }.dropFirst()
                .map { Path.relative(root, from: $0) }
            let tail = tails.last {
                Files.isDirectory(Path.join(references, $0)) && !Files.isDirectory(Path.join(root, $0))
            }
            let found = tail ?? Self.wayToRoot(root, recordedIn: references, project: project)
            return found.map { Path.join(references, $0) } ?? references
        }
    }

    /// Whether a reference has the name of a scene, or of one of its variants.
    static func isName(of reference: String, fromScene scene: String) -> Bool {
        Path.name(reference).lowercased().hasPrefix(Path.stem(scene).lowercased() + ".")
    }

    /// The way to `root` from the folder above it that the tree mirrors, going by the scenes that its references name.
    ///
    /// This places a folder of scenes that is new to the tree. It is `nil` if the tree mirrors `root` itself.
    private static func wayToRoot(_ root: String, recordedIn references: String, project: Project) -> String?
    {
        var ways: [String] = []
        for path in (try? Files.files(under: references)) ?? [] {
            guard let scene = Provenance(referenceAt: path)?.scene.map({ Path.join(project.root, $0) }),
                Files.exists(scene), isName(of: path, fromScene: scene)
            else { continue }
            let within = Path.relative(Path.directory(path), from: references)
            let above = sequence(first: Path.directory(scene)) { $0 == "/" ? nil : Path.directory($0) }
            guard
                let mirrored = above.first(where: { Path.relative(Path.directory(scene), from: $0) == within }
                )
            else { continue }
            let way = Path.relative(Path.resolved(root), from: Path.resolved(mirrored))
            if way == "." { return nil }
            if !leaves(way) { ways.append(way) }
        }
        return ways.min { $0.count < $1.count }
    }

    /// The scene's path from the root, without its extension.
    func name(ofScene path: String) -> String {
        Path.join(Path.relative(Path.directory(path), from: root), Path.stem(path))
    }

    /// A reference's path, without its variant and extension.
    func stem(ofScene path: String) -> String {
        Path.join(folder(forScenesIn: Path.directory(path)), Path.stem(path))
    }

    /// Every file that could be the reference of a scene under `directory`.
    func references(under directory: String) throws -> [String] {
        let searched = mirror == nil ? directory : folder(forScenesIn: directory)
        guard Files.isDirectory(searched) else { return [] }
        return try Files.files(under: searched).filter {
            ComparisonMode(referencePath: $0) != nil
                && (mirror != nil || Path.name(Path.directory($0)) == Self.besideScenes)
        }
    }

    private func folder(forScenesIn directory: String) -> String {
        guard let mirror else { return Path.join(directory, Self.besideScenes) }
        let relative = Path.relative(directory, from: root)
        return relative == "." ? mirror : Path.join(mirror, relative)
    }

    private static func leaves(_ relative: String) -> Bool { relative == ".." || relative.hasPrefix("../") }
}
