import TesseraBuild
import TesseraSystem

/// Finds the target for each dependency that a project states, and reads packages as they turn out to be needed.
final class RequirementLinker {
    /// The packages among the sources that have been taken as the checkout of someone else's.
    private(set) var checkoutsAmongSources: Set<String> = []
    private let store: TargetStore
    private let finder: PackageFinder
    private let inventory: SourceInventory
    private let tree: FileTree
    /// Whether checkouts are read. Listing an app's screens needs none.
    private let readsLibraries: Bool
    private var linked: Set<Int> = []

    init(
        store: TargetStore, finder: PackageFinder, inventory: SourceInventory, tree: FileTree,
        readsLibraries: Bool
    ) {
        self.store = store
        self.finder = finder
        self.inventory = inventory
        self.tree = tree
        self.readsLibraries = readsLibraries
    }

    /// Links a target and all that it needs, with the pins of the project in `home`.
    func link(_ root: Int, home: String) throws {
        var pending = [root]
        while let index = pending.popLast() {
            guard linked.insert(index).inserted else { continue }
            let found = try store.targets[index].requirements.flatMap {
                try targets(for: $0, of: index, home: home)
            }
            // Tests see inside their host app, and a package's tests may share a target of helpers.
            let otherKinds: [Target.Kind] =
                store.targets[index].kind == .tests ? [.resourceBundle, .app, .tests] : [.resourceBundle]
            let usable = found.filter { other in
                other != index
                    && (store.targets[other].isImportable || otherKinds.contains(store.targets[other].kind))
            }
            store.targets[index].dependencies = usable.uniqued { $0 }
            pending += usable
        }
    }

    /// The target that builds `module` in one of Carthage's checkouts.
    func carthageTarget(for module: String) throws -> Int? {
        guard readsLibraries else { return nil }
        let checkouts = inventory.carthageCheckouts
        for checkout in checkouts.filter({ Path.name($0) == module }) + checkouts {
            for item in try tree.items(in: checkout) where item.fileExtension == "xcodeproj" {
                try store.readProject(at: item.path)
            }
            func match() -> Int? {
                store.targets.firstIndex {
                    $0.folder.isUnder(checkout) && $0.isImportable && $0.module.name == module
                }
            }
            if match() == nil { try store.readPackages(in: [checkout], areLibraries: true) }
            if let index = match(), store.targets[index].fault == nil { return index }
        }
        return nil
    }

    private func targets(for requirement: Requirement, of index: Int, home: String) throws -> [Int] {
        switch requirement {
        case .target(let key):
            return store.targets.firstIndex { $0.key == key }.map { [$0] } ?? []
        case .builtProduct(let name):
            return builder(of: name, for: index).map { [$0] } ?? substitutes(forProduct: name, of: index)
        case .prebuilt(let path):
            // Xcode builds a framework that the workspace has, wherever the reference to it points.
            return try builder(of: Path.name(path), for: index).map { [$0] }
                ?? source(ofPrebuilt: path, for: index)
        case .packageProduct(let name, let sources, let aliases):
            let found = try targets(ofProduct: name, from: sources, for: index, home: home)
            if !aliases.isEmpty { store.targets[index].moduleAliases.append((aliases, found)) }
            return found
        }
    }

    /// Where several targets build a product of one name, the nearest is meant.
    private func builder(of product: String, for index: Int) -> Int? {
        let folder = store.targets[index].folder
        let all = store.targets.indices.filter {
            $0 != index && store.targets[$0].kind != .other
                && store.targets[$0].productFiles.contains(product)
        }
        return all.first { store.targets[$0].folder == folder }
            ?? all.first { store.targets[$0].folder.isUnder(folder) } ?? all.first
    }

    /// With no Pods.xcodeproj, the product that gathers a target's pods stands for all of the app's.
    private func substitutes(forProduct name: String, of index: Int) -> [Int] {
        guard name.hasPrefix("Pods_") || name.hasPrefix("libPods") || name == "Pods.framework",
            let home = inventory.podHomes.filter(store.targets[index].folder.isUnder).max(by: {
                $0.count < $1.count
            })
        else { return [] }
        return store.targets.indices.filter { store.targets[$0].key?.hasPrefix(home + "/Pods#") == true }
    }

    private func source(ofPrebuilt path: String, for index: Int) throws -> [Int] {
        let module = Path.stem(path)
        guard ["framework", "xcframework"].contains(Path.fileExtension(path)),
            !SystemModules.onPhone.contains(module)
        else { return [] }
        if let target = try carthageTarget(for: module) { return [target] }
        let isCarthage = path.firstRange(of: "/Carthage/") != nil && inventory.carthageCheckouts.isEmpty
        note(
            isCarthage ? Remedy.forCarthage(module) : Remedy.forOtherCode(in: module), asMissing: module,
            in: index)
        return []
    }

    private func targets(ofProduct name: String, from sources: [PackageSource], for index: Int, home: String)
        throws -> [Int]
    {
        var absent: [PackageSource] = []
        var unreadable: TargetStore.Package?
        // A workspace's packages serve all its projects, which do not name them.
        let others = store.targets[index].origin == .xcode ? store.packages.keys.sorted() : []
        for source in sources + others.map({ .local(folder: $0) }) {
            guard let package = try package(from: source, for: index, home: home) else {
                absent.append(source)
                continue
            }
            if package.fault != nil, sources.contains(source) { unreadable = unreadable ?? package }
            guard let names = package.products[name] else { continue }
            return package.targets.filter { names.contains(store.targets[$0].name) }
        }
        if let unreadable, let fault = unreadable.fault {
            guard store.targets[unreadable.targets.lowerBound].module.isLibrary else {
                return Array(unreadable.targets)
            }
            let cause = fault.description.prefix { $0 != "\n" }
            note(
                "the manifest of the package \(unreadable.name) cannot be run here: \(cause)",
                asMissing: name, in: index)
        } else if case .remote(let location) = absent.first {
            note(try finder.remedy(forMissing: location, home: home), asMissing: name, in: index)
        } else if case .local(let folder) = absent.first {
            note(Remedy.forLocalPackage(at: tree.paths.userPath(of: folder)), asMissing: name, in: index)
        } else {
            note(
                "no package among the sources has the product \(name); add the folder of its package",
                asMissing: name, in: index)
        }
        return []
    }

    private func package(from source: PackageSource, for index: Int, home: String) throws -> TargetStore
        .Package?
    {
        switch source {
        case .local(let folder):
            return try store.package(in: folder, isLibrary: store.targets[index].module.isLibrary)
        case .remote(let location):
            let named = inventory.packages.first {
                store.packages[$0]?.name.lowercased() == Pin.identity(of: location) && !home.isUnder($0)
            }
            guard let folder = try finder.checkout(of: location, for: home) ?? named else { return nil }
            if inventory.packages.contains(folder) { checkoutsAmongSources.insert(folder) }
            guard readsLibraries || store.packages[folder] != nil else { return nil }
            return try store.package(in: folder, isLibrary: true)
        }
    }

    private func note(_ remedy: String, asMissing module: String, in index: Int) {
        store.targets[index].module.missingPackages[module.asIdentifier] = remedy
    }
}
