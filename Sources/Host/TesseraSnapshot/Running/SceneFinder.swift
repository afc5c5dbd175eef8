import Tessera
import TesseraScene
import TesseraSystem

/// Finds the scenes under some paths, and tells them from the other YAML and JSON that a project holds.
struct SceneFinder {
    struct Found: Sendable {
        var path: String
        var input: Result<Input, any Error>
    }

    private(set) var scenes: [Found] = []
    /// Files that do not resemble a scene, and folders of dependencies, which were passed over.
    private(set) var foreign: [String] = []

    /// A file that `paths` names itself is always taken. Swift files together form one input.
    init(paths: [String], tree: ReferenceTree) throws {
        for path in paths where !Files.exists(path) { throw Files.failure(to: "read", path) }
        let named = paths.filter { !Files.isDirectory($0) }
        var dependencies: [String] = []
        let searched = try paths.filter(Files.isDirectory).flatMap { path in
            try Files.files(under: path) { folder in
                guard Self.holdsDependencies(folder) else { return Path.fileExtension(folder) != "xcassets" }
                dependencies.append(folder + "/")
                return false
            }
        }.filter(Self.isCandidate)
        foreign = dependencies
        let groups = (Input.groups(of: named) + searched.map { [$0] }).grouped { Path.absolute($0[0]) }.map {
            $0.members[0]
        }
        let all = try parallelMap(count: groups.count) { index in
            Found(path: groups[index][0], input: Result { try Input(groups[index]) })
        }
        let namedPaths = Set(named)
        let data = Set(all.flatMap { (try? $0.input.get())?.files.dropFirst() ?? [] }.map(Path.absolute))
        let sceneFolders = Set(all.filter(\.isSoundScene).map { Path.directory($0.path) })
        for found in all {
            if namedPaths.contains(found.path) || found.isSoundScene {
                scenes.append(found)
            } else if found.isAttributeList || data.contains(Path.absolute(found.path)) {
                continue
            } else if Self.resemblesScene(
                found.path, tree: tree, hasSceneBeside: sceneFolders.contains(Path.directory(found.path)))
            {
                scenes.append(found)
            } else {
                foreign.append(found.path)
            }
        }
    }

    private static func holdsDependencies(_ folder: String) -> Bool {
        let names = [
            "node_modules", "bower_components", "Pods", "Carthage", "DerivedData", "SourcePackages",
            "site-packages",
        ]
        // A shop's own screens may well be in a folder named vendor, so that one needs a sign of its own.
        let signs =
            ["pyvenv.cfg"] + (Path.name(folder) == "vendor" ? ["bundle", "modules.txt", "autoload.php"] : [])
        return names.contains(Path.name(folder)) || signs.contains { Files.exists(Path.join(folder, $0)) }
    }

    private static func isCandidate(_ path: String) -> Bool {
        guard ["yaml", "yml", "json"].contains(Path.fileExtension(path)), !Path.name(path).hasPrefix("_"),
            Path.name(Path.directory(path)) != ReferenceTree.besideScenes,
            // Opening a pipe could wait for ever. A broken link is kept, to be reported.
            Files.status(of: path).map({ $0.st_mode & S_IFMT == S_IFREG }) ?? true
        else { return false }
        guard Path.fileExtension(path) == "json", let opening = try? Files.readStart(of: path, count: 100)
        else { return true }
        return !opening.starts(with: #"{"reference""#.utf8) && !ReportFolder.isOwnFile(opening: opening)
    }

    /// A file that fails to load is reported if it has a reference, or was meant as a scene.
    private static func resemblesScene(_ path: String, tree: ReferenceTree, hasSceneBeside: Bool) -> Bool {
        let stem = tree.stem(ofScene: path)
        let references = ComparisonMode.allCases.map { "\(stem).\($0.fileExtension)" }
        if references.contains(where: { Files.exists($0) && Path.absolute($0) != Path.absolute(path) }) {
            return true
        }
        return SceneFile.isIntended(at: path, hasSceneBeside: hasSceneBeside)
    }
}

extension SceneFinder.Found {
    fileprivate var isSoundScene: Bool {
        guard let input = try? input.get(), case .scene = input.contents else { return false }
        return input.isSound
    }

    fileprivate var isAttributeList: Bool {
        if case .attributeList = (try? input.get())?.contents { true } else { false }
    }
}
