import Tessera
import TesseraSystem

/// Finds the scenes under some paths, and tells them from the other YAML and JSON that a project holds.
struct SceneFinder {
    struct Found: Sendable {
        var path: String
        var input: Result<Input, any Error>
    }

    private(set) var scenes: [Found] = []
    /// Files that were passed over because they do not resemble a scene.
    private(set) var foreign: [String] = []

    /// A file that `paths` names itself is always taken. Swift files together form one input.
    init(paths: [String], tree: ReferenceTree) throws {
        for path in paths where !Files.exists(path) { throw Files.failure(to: "read", path) }
        let named = paths.filter { !Files.isDirectory($0) }
        let searched = try paths.filter(Files.isDirectory).flatMap(Files.files).filter(Self.isCandidate)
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

    /// A file that fails to load is reported if there is any sign that it was meant as a scene.
    private static func resemblesScene(_ path: String, tree: ReferenceTree, hasSceneBeside: Bool) -> Bool {
        let stem = tree.stem(ofScene: path)
        let references = ComparisonMode.allCases.map { "\(stem).\($0.fileExtension)" }
        if references.contains(where: { Files.exists($0) && Path.absolute($0) != Path.absolute(path) }) {
            return true
        }
        if hasSceneBeside, Path.fileExtension(path) != "json" { return true }
        guard let opening = try? Files.readStart(of: path, count: 1 << 16) else { return true }
        let text = String(decoding: opening.filter { $0 != 0 }, as: UTF8.self).lowercased()
        return !Set(text.split { !$0.isLetter }).isDisjoint(with: ["sections", "viewport"])
    }
}

extension SceneFinder.Found {
    fileprivate var isSoundScene: Bool {
        guard case .scene(let file) = (try? input.get())?.contents else { return false }
        return (try? file.scene()) != nil
    }

    fileprivate var isAttributeList: Bool {
        if case .attributeList = (try? input.get())?.contents { true } else { false }
    }
}
