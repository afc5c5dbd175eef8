import TesseraSystem

/// What one walk over the sources finds, before any project is read.
struct SourceInventory {
    /// Every file, in order, but for manifests. Those of pods and checkouts are among them.
    private(set) var files: [SourceFile] = []
    /// The sources that are not folders.
    private(set) var namedFiles: [SourceFile] = []
    private(set) var workspaces: [String] = []
    private(set) var xcodeProjects: [String] = []
    private(set) var packages: [String] = []
    /// The folders that hold Pods or a Podfile.
    private(set) var podHomes: [String] = []
    /// Each folder in a Carthage/Checkouts.
    private(set) var carthageCheckouts: [String] = []
    /// The folders whose files are someone else's.
    private(set) var libraryFolders: [String] = []
    /// Where a Package.resolved may be, with the folder of its project. Xcode's come first.
    private(set) var pinFiles: [(path: String, folder: String)] = []
    /// Tuist's manifests and their helpers, and XcodeGen's specifications.
    private(set) var generatorFiles: [SourceFile] = []
    /// The sources, and every folder in them that holds a project or a package.
    private(set) var projectFolders: [String] = []

    private let tree: FileTree

    init(tree: FileTree) throws {
        self.tree = tree
        for root in tree.paths.roots.map(\.absolute) {
            let item = SourceFile(named: root)
            if !item.isFolder {
                namedFiles.append(item)
                files.append(item)
            } else if !noteProject(item) {
                projectFolders.append(root)
                noteLibraryFolders(above: root)
                try note(folder: item)
                let found = try tree.files(under: item) { try enters($0) }
                try take(found)
            }
        }
        // One file may be reached by several sources and links. A resource goes by each name that it has.
        let named = Set(namedFiles.map(\.path))
        let namedIdentities = Set(namedFiles.map(\.identity))
        files = files.filter {
            named.contains($0.path) || $0.kind != .swift || !namedIdentities.contains($0.identity)
        }
        .uniqued { FileKey($0) }
        let containers = (workspaces + xcodeProjects).map(Path.directory)
        projectFolders = (projectFolders + containers + packages).uniqued { $0 }
        let ofXcode = (workspaces + xcodeProjects.map { $0 + "/project.xcworkspace" }).map {
            $0 + "/xcshareddata/swiftpm/Package.resolved"
        }
        pinFiles =
            zip(ofXcode, containers).map { ($0, $1) }
            + projectFolders.flatMap { folder in
                ["Package.resolved", ".package.resolved", "Tuist/Package.resolved"].map {
                    (folder + "/" + $0, folder)
                }
            }
    }

    func isInLibrary(_ path: String) -> Bool { libraryFolders.contains(where: path.isUnder) }

    private struct FileKey: Hashable {
        let identity: SourceFile.Identity
        let name: String?

        init(_ file: SourceFile) {
            identity = file.identity
            name = file.kind == .swift && file.identity.inode != 0 ? nil : file.name
        }
    }

    private mutating func enters(_ folder: SourceFile) throws -> Bool {
        guard !noteProject(folder), !folder.holdsNothingOfTheApp, !folder.path.hasSuffix("/Carthage/Build")
        else {
            return false
        }
        noteIfLibraryFolder(folder.path)
        try note(folder: folder)
        return true
    }

    private mutating func noteProject(_ folder: SourceFile) -> Bool {
        guard ["xcodeproj", "xcworkspace"].contains(folder.fileExtension) else { return false }
        // A link to a project stands for one whose files are elsewhere.
        guard !isInLibrary(folder.path), !tree.isLink(folder) else { return true }
        if folder.fileExtension == "xcodeproj" {
            xcodeProjects.append(folder.path)
        } else {
            workspaces.append(folder.path)
        }
        return true
    }

    /// A source may itself be a pod, as `Pods/SnapKit` is beside `App`.
    private mutating func noteLibraryFolders(above root: String) {
        var path = tree.paths.commonFolder
        for name in root.components(under: path) {
            path = Path.join(path, name)
            noteIfLibraryFolder(path)
        }
    }

    private mutating func noteIfLibraryFolder(_ path: String) {
        guard path.hasSuffix("/Pods") || path.hasSuffix("/Carthage/Checkouts"), !isInLibrary(path) else {
            return
        }
        libraryFolders.append(path)
        if path.hasSuffix("/Pods") {
            addPodHome(Path.directory(path))
        } else {
            carthageCheckouts += ((try? tree.items(in: path)) ?? []).filter(\.isFolder).map(\.path)
        }
    }

    private mutating func addPodHome(_ folder: String) {
        if !podHomes.contains(folder) { podHomes.append(folder) }
    }

    private mutating func note(folder: SourceFile) throws {
        guard !isInLibrary(folder.path) else { return }
        let names = try tree.items(in: folder.path).map(\.name)
        if names.contains("Podfile") || names.contains("Podfile.lock") { addPodHome(folder.path) }
        guard names.contains("Package.swift"), folder.name != "Tuist", !packages.contains(folder.path) else {
            return
        }
        if try ManifestFile.isInFolder(folder.path, tree: tree) { packages.append(folder.path) }
    }

    private mutating func take(_ found: [SourceFile]) throws {
        for file in found {
            if isGeneratorFile(file) { generatorFiles.append(file) }
            let isManifest =
                (ManifestFile.isName(file.name) && mentions("PackageDescription", in: file))
                || (file.kind == .swift && generatorFiles.last == file)
            if !isManifest { files.append(file) }
        }
    }

    private func isGeneratorFile(_ file: SourceFile) -> Bool {
        if ["project.yml", "project.yaml"].contains(file.name) { return mentions("targets:", in: file) }
        guard file.kind == .swift else { return false }
        if ["Project.swift", "Workspace.swift", "Tuist.swift", "Plugin.swift", "Config.swift"].contains(
            file.name)
        {
            return mentions("import ProjectDescription", in: file)
        }
        let below = file.path.utf8.dropFirst(tree.paths.commonFolder.utf8.count)
        return Array(below).withUnsafeBytes { path in
            path.offset(of: "/Tuist/") != nil || path.offset(of: "/ProjectDescriptionHelpers/") != nil
        }
    }

    private func mentions(_ text: String, in file: SourceFile) -> Bool {
        ((try? Files.readStart(of: file.path, count: 1 << 16)) ?? []).withUnsafeBytes {
            $0.offset(of: text) != nil
        }
    }
}
