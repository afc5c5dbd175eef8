import TesseraBase
import TesseraSystem

/// The targets of every project and package that has been read. Each is read once.
final class TargetStore {
    struct Package {
        var name: String
        var targets: Range<Int>
        /// The names of the targets in each product.
        var products: [String: [String]] = [:]
        var fault: TesseraError?
    }

    var targets: [Target] = []
    /// By folder.
    private(set) var packages: [String: Package] = [:]
    let configuration: String
    private let inventory: SourceInventory
    private let tree: FileTree
    private let tools: any ProjectTools
    private var projects: Set<SourceFile.Identity> = []

    init(configuration: String, inventory: SourceInventory, tree: FileTree, tools: any ProjectTools) {
        self.configuration = configuration
        self.inventory = inventory
        self.tree = tree
        self.tools = tools
    }

    func readWorkspace(at path: String) throws {
        guard let file = try tree.text(at: path + "/contents.xcworkspacedata") else { return }
        let members = try Workspace(file, in: Path.directory(path)).members
        for member in members where member.hasSuffix(".xcodeproj") { try readProject(at: member) }
        try readPackages(in: members.compactMap(tree.folder))
    }

    /// Reads a project, and the projects and packages that it holds. One that is not there has no targets.
    func readProject(at path: String) throws {
        guard let item = tree.item(at: path), projects.insert(item.identity).inserted,
            let file = try tree.text(at: item.path + "/project.pbxproj")
        else { return }
        let reader = try XcodeTargets(
            of: XcodeProject(file, at: item.path), configuration: configuration, tree: tree)
        let isOfPods = item.path.hasSuffix("/Pods/Pods.xcodeproj")
        targets += try reader.all().map { target in
            var target = target
            // A pod under development has its files outside Pods, and is the app's own.
            let isLocalPod = isOfPods && target.swiftFiles.contains { !$0.path.isUnder(target.folder) }
            target.module.isLibrary = (isOfPods || inventory.isInLibrary(item.path)) && !isLocalPod
            return target
        }
        for subproject in reader.project.subprojects { try readProject(at: subproject) }
        try readPackages(in: reader.localPackages)
    }

    func readPods(in home: String) throws {
        let pods = PodTargets(folder: home, isDebug: configuration.namesDebugBuild, tree: tree)
        let project = home + "/Pods/Pods.xcodeproj"
        guard try tree.text(at: project + "/project.pbxproj") != nil else {
            targets += try pods.all()
            return
        }
        try readProject(at: project)
        for index in targets.indices
        where targets[index].folder == home + "/Pods" && targets[index].name.hasPrefix("Pods-") {
            targets[index].bundleName = nil
            for item in try pods.scriptedResources(of: targets[index].name) {
                targets[index].resources += try tree.files(under: item)
                if item.isFolder, !item.isCompiledFolder { targets[index].copiedFolders.append(item.path) }
            }
        }
    }

    /// `nil` if the folder holds no package.
    func package(in folder: String, isLibrary: Bool) throws -> Package? {
        guard let folder = tree.folder(at: folder) else { return nil }
        try readPackages(in: [folder], areLibraries: isLibrary)
        return packages[folder]
    }

    /// The manifests run side by side, since each must be compiled the first time.
    func readPackages(in folders: [String], areLibraries: Bool = false) throws {
        let new = folders.uniqued { $0 }.filter { packages[$0] == nil }
        let files = new.map { folder in Result { try ManifestFile(in: folder, tree: tree) } }
        let tools = tools
        let outputs = try parallelMap(count: files.count) { index in
            Result { try files[index].get().map(tools.run) }
        }
        for (index, folder) in new.enumerated() {
            let start = targets.count
            do {
                guard let file = try files[index].get(), let output = try outputs[index].get() else {
                    continue
                }
                let manifest = try (ProjectText(output, name: file.text.name).json() as Manifest.Output)
                    .package
                targets += try PackageTargets(
                    manifest: manifest, file: file, isDebug: configuration.namesDebugBuild, tree: tree
                ).all()
                let products = Dictionary(manifest.products.map { ($0.name, $0.targets) }) { first, _ in first
                }
                packages[folder] = Package(
                    name: manifest.name, targets: start..<targets.count, products: products)
            } catch let fault as TesseraError where fault.diagnostics.first?.kind != .limit {
                targets.append(try unreadablePackage(in: folder, fault: fault))
                packages[folder] = Package(
                    name: Path.name(folder), targets: start..<targets.count, fault: fault)
            }
            for target in start..<targets.count {
                targets[target].module.isLibrary = areLibraries || inventory.isInLibrary(folder)
            }
        }
    }

    /// It takes the files that a package usually has, so that a screen among them is not drawn without its settings.
    private func unreadablePackage(in folder: String, fault: TesseraError) throws -> Target {
        var target = Target(name: Path.name(folder), kind: .staticLibrary, origin: .package, folder: folder)
        target.fault = fault
        let roots = ["Sources", "Source", "src"].compactMap { tree.item(at: folder + "/" + $0) }
        let files =
            try roots.isEmpty
            ? inventory.files.filter { $0.path.isUnder(folder) } : roots.flatMap { try tree.files(under: $0) }
        target.swiftFiles = files.filter { $0.kind == .swift }
        return target
    }
}
