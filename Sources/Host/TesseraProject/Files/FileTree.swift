import TesseraBase
import TesseraSystem

/// The file system as a project sees it: without what is hidden or excluded, and with names matched as on a Mac.
/// Each folder is read once.
final class FileTree {
    let paths: SourcePaths
    /// The project files that have been looked for.
    private(set) var inputs: Set<String> = []
    private let patterns: [ExcludePattern]
    private let mostFiles: Int
    private var listings: [String: [SourceFile]] = [:]
    private var known: [String: SourceFile] = [:]
    private var links: Set<String> = []

    init(paths: SourcePaths, exclude: [String], mostFiles: Int = Limits.projectFiles) {
        self.paths = paths
        self.mostFiles = mostFiles
        patterns = exclude.map(ExcludePattern.init)
    }

    /// The file or folder that an absolute path names.
    func item(at path: String) -> SourceFile? {
        if let item = known[path] { return item }
        guard let real = Files.matching(path), !isExcluded(real), let status = Files.status(of: real),
            [S_IFREG, S_IFDIR].contains(status.st_mode & S_IFMT)
        else { return nil }
        return SourceFile(path: real, name: Path.name(real), status: status)
    }

    /// The true path of a folder, if there is one.
    func folder(at path: String) -> String? { item(at: path).flatMap { $0.isFolder ? $0.path : nil } }

    /// Whether the user has left out `path`, or a folder that holds it.
    func isExcluded(_ path: String) -> Bool {
        guard !patterns.isEmpty else { return false }
        let root = paths.roots.first { path.isUnder($0.absolute) }?.absolute
        return sequence(first: path) { $0 == "/" ? nil : Path.directory($0) }.prefix { $0 != root }
            .contains(where: matchesPattern)
    }

    func isLink(_ item: SourceFile) -> Bool { links.contains(item.path) }

    /// What a folder holds directly, in the order of the names' bytes.
    func items(in folder: String) throws -> [SourceFile] {
        if let listing = listings[folder] { return listing }
        var listing: [SourceFile] = []
        let names = try Files.names(in: Files.exists(folder) ? paths.userPath(of: folder) : folder)
        guard known.count + names.count <= mostFiles else {
            throw TesseraError(
                "the sources and their libraries hold more than the limit of \(mostFiles) files; "
                    + "name the app's own folder, or leave some out with `exclude`", kind: .limit, at: nil)
        }
        for name in names where name.utf8.first != UInt8(ascii: ".") {
            let path = folder == "/" ? "/" + name : folder + "/" + name
            var status = stat()
            guard !matchesPattern(path), lstat(path, &status) == 0 else { continue }
            if status.st_mode & S_IFMT == S_IFLNK {
                guard let target = Files.status(of: path) else { continue }
                status = target
                links.insert(path)
            }
            guard [S_IFREG, S_IFDIR].contains(status.st_mode & S_IFMT) else { continue }
            let item = SourceFile(path: path, name: name, status: status)
            known[path] = item
            listing.append(item)
        }
        listings[folder] = listing
        return listing
    }

    /// The files under a folder, in the subfolders that `enters` accepts. A file stands for itself.
    ///
    /// Linked folders are read last, so that a folder goes by its own name if it can. None is read twice.
    func files(under root: SourceFile, entering enters: (SourceFile) throws -> Bool = { _ in true }) throws
        -> [SourceFile]
    {
        guard root.isFolder else { return [root] }
        var files: [SourceFile] = []
        var seen: Set<SourceFile.Identity> = []
        var linked: ArraySlice<SourceFile> = []
        func walk(_ folder: SourceFile) throws {
            guard seen.insert(folder.identity).inserted else { return }
            for item in try items(in: folder.path) {
                if !item.isFolder {
                    files.append(item)
                } else if isLink(item) {
                    linked.append(item)
                } else if try enters(item) {
                    try walk(item)
                }
            }
        }
        try walk(root)
        while let link = linked.popFirst() {
            // A link to a folder above would bring in everything beside the sources.
            guard !seen.contains(link.identity), !Path.isInside(root.path, directory: link.path),
                try enters(link)
            else { continue }
            try walk(link)
        }
        return files
    }

    /// A project's own file, if it is there. One that holds a merge conflict is an error.
    func text(at path: String) throws -> ProjectText? {
        inputs.insert(path)
        guard let file = item(at: path), !file.isFolder else { return nil }
        let name = Path.normalized(paths.userPath(of: file.path))
        return try ProjectText(Files.read(name, limit: Limits.sceneBytes), name: name)
    }

    private func matchesPattern(_ path: String) -> Bool {
        guard !patterns.isEmpty else { return false }
        let root = paths.roots.first { path.isUnder($0.absolute) }?.absolute ?? paths.commonFolder
        return patterns.contains { $0.matches(path, under: Path.directory(root)) }
    }
}
