import TesseraLayout

/// Where each of a bundle's files would lie once it is built. That is its *place*, such as "de.lproj/Help.html".
final class BundleFiles {
    /// With no project to say which folders are kept, a file is found by its name in any of them.
    let isInferred: Bool
    /// The files outside asset catalogs.
    let paths: [String]
    let catalogPaths: [String]
    private let copiedFolders: [String]
    private lazy var pathsByName: [Substring: [String]] = Dictionary(grouping: paths, by: \.fileName)
    private lazy var namesByLowercase: [String: Substring] = Dictionary(
        paths.map { ($0.fileName.lowercased(), $0.fileName) }
    ) { nearer, _ in nearer }

    init(of bundle: AppBundle) {
        var paths: [String] = []
        var catalogPaths: [String] = []
        for path in bundle.files {
            if path.containsBytes(".xcassets/") { catalogPaths.append(path) } else { paths.append(path) }
        }
        self.paths = paths
        self.catalogPaths = catalogPaths
        isInferred = bundle.isInferred
        copiedFolders = bundle.folders
    }

    /// The files with one of these endings that the build compiles, and does not just copy with their folder.
    func compiledPaths(endingIn endings: [String]) -> [String] {
        paths.filter { path in endings.contains(where: path.hasSuffix) && copiedFolder(around: path) == nil }
    }

    /// The files that `name`, which may start with folders, can mean: one for each language that has it.
    func paths(named name: String) -> [String] {
        let candidates = pathsByName[name.fileName] ?? []
        guard isInferred else { return candidates.filter { isPlace(of: $0, name) } }
        let matching = candidates.filter { $0.hasSuffix("/" + name) }
        return matching.isEmpty ? candidates : matching
    }

    /// The files that lie directly in a folder of the bundle, or with none at its top.
    func paths(inFolder folder: String?) -> [String] {
        guard isInferred else {
            return paths.filter { isPlace(of: $0, (folder.map { $0 + "/" } ?? "") + $0.fileName) }
        }
        return paths.filter { path in folder.map { path.folder.hasSuffix("/" + $0) } ?? true }
    }

    func hasFolder(_ name: String) -> Bool { paths.contains { place(of: $0).hasPrefix(name + "/") } }

    /// The name of a file that differs from `name` only in letter case.
    func otherSpelling(of name: String) -> String? {
        namesByLowercase[name.fileName.lowercased()].flatMap { $0 == name.fileName ? nil : String($0) }
    }

    /// Makes a link to each file at its place under `folder`. Of two with one place, the first has it.
    func link(into folder: String) throws {
        var made: Set<String> = [folder + "/Info.plist"]
        if isInferred { made = [] }
        try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
        for path in paths {
            let link = folder + "/" + place(of: path)
            guard made.insert(link).inserted else { continue }
            if made.insert(link.folder).inserted {
                try FileManager.default.createDirectory(
                    atPath: link.folder, withIntermediateDirectories: true)
            }
            try FileManager.default.createSymbolicLink(atPath: link, withDestinationPath: path)
        }
    }

    private func isPlace(of path: String, _ name: String) -> Bool {
        let place = place(of: path)
        return place == name || path.languageOfFolder.map { place == "\($0).lproj/\(name)" } == true
    }

    private func place(of path: String) -> String {
        if let folder = copiedFolder(around: path) { return String(path.dropFirst(folder.folder.count + 1)) }
        return (path.languageOfFolder.map { $0 + ".lproj/" } ?? "") + path.fileName
    }

    private func copiedFolder(around path: String) -> String? {
        copiedFolders.first { path.hasPrefix($0 + "/") }
    }
}
