import TesseraSystem

/// A folder all of whose files are in the targets that own it, and in no others, but for its exceptions.
struct SynchronizedFolder {
    let identifier: String
    private let project: XcodeProject
    private let tree: FileTree
    private let group: XcodeObject
    private let files: [SourceFile]
    private let path: String
    /// The folders in it that are copied whole.
    private var wholeFolders: [String] = []
    /// The packages in it, whose files are their own.
    private(set) var packages: [String] = []

    /// What Xcode neither compiles nor copies.
    private static let settingsExtensions: Set<String> = [
        "xcconfig", "entitlements", "xctestplan", "modulemap",
    ]

    init?(_ identifier: String, of project: XcodeProject, tree: FileTree) throws {
        guard let group = project[identifier], let root = project.path(of: identifier).flatMap(tree.item)
        else {
            return nil
        }
        self.identifier = identifier
        self.project = project
        self.tree = tree
        self.group = group
        path = root.path
        var wholeFolders = (group.explicitFolders ?? []).compactMap {
            tree.folder(at: root.path.appending(path: $0))
        }
        var packages: [String] = []
        files = try tree.files(under: root) { folder in
            if folder.fileExtension == "bundle" { wholeFolders.append(folder.path) }
            guard try ManifestFile.isInFolder(folder.path, tree: tree) else {
                return !folder.holdsNothingOfTheApp
            }
            packages.append(folder.path)
            return false
        }
        self.wholeFolders = wholeFolders
        self.packages = packages
    }

    func addFiles(to target: inout Target, withIdentifier targetID: String, isOwner: Bool) {
        let sets = project[group.exceptions].filter { $0.target == targetID }
        guard isOwner || !sets.isEmpty else { return }
        let exceptions = Set(sets.flatMap { $0.membershipExceptions ?? [] }.map { $0.lowercased() })
        let filters = sets.flatMap { $0.platformFiltersByRelativePath ?? [:] }
        let forOtherPlatforms = Set(filters.filter { !$0.value.contains("ios") }.map { $0.key.lowercased() })
        for file in files where !Self.settingsExtensions.contains(file.fileExtension) {
            guard isListed(file, in: exceptions) != isOwner else { continue }
            if isListed(file, in: forOtherPlatforms) {
                target.filteredFiles.append(file)
            } else if let folder = wholeFolders.first(where: file.path.isUnder) {
                target.resources.append(file)
                if !target.copiedFolders.contains(folder) { target.copiedFolders.append(folder) }
            } else {
                target.add(file)
            }
        }
    }

    /// A list may name the file, a folder that holds it, or all its translations at once.
    private func isListed(_ file: SourceFile, in list: Set<String>) -> Bool {
        guard !list.isEmpty else { return false }
        let names = file.path.components(under: path).map { $0.lowercased() }
        if names.indices.contains(where: { list.contains(names[...$0].joined(separator: "/")) }) {
            return true
        }
        guard names.contains(where: { $0.hasSuffix(".lproj") }) else { return false }
        let plain = names.filter { !$0.hasSuffix(".lproj") }.joined(separator: "/")
        return ["/localized: ", "/localized/"].contains { list.contains($0 + plain) }
    }
}
