import TesseraBuild
import TesseraSystem

/// Makes a `Target` of each target in a package.
struct PackageTargets {
    let manifest: Manifest
    let file: ManifestFile
    let isDebug: Bool
    let tree: FileTree

    /// What SwiftPM takes as a resource without being told.
    private static let implicitResources: Set<String> = ["xcassets", "lproj", "xcdatamodeld", "xcdatamodel"]

    static func key(of target: String, in folder: String) -> String { folder + "#" + target }

    func all() throws -> [Target] { try manifest.targets.map(target) }

    private func target(for description: Manifest.TargetDescription) throws -> Target {
        let type = description.type.keys.first ?? ""
        let kinds: [String: Target.Kind] = [
            "regular": .staticLibrary, "binary": .staticLibrary, "system": .staticLibrary, "test": .tests,
        ]
        var target = Target(
            name: description.name, kind: kinds[type] ?? .other, origin: .package, folder: file.folder)
        target.key = Self.key(of: description.name, in: file.folder)
        target.configurations = ["Debug", "Release"]
        target.plugins = (description.pluginUsages ?? []).flatMap(\.values).map(\.name)
        target.requirements = description.dependencies.flatMap { $0 }.filter { holds($0.value.condition) }
            .map { requirement(for: $0.value, ofKind: $0.key) }
        configure(&target.module, with: description.swiftSettings ?? [])
        guard type != "binary", type != "system" else {
            target.hasOtherCode = true
            return target
        }
        if let root = folder(of: description, type: type) {
            try addFiles(under: root, of: description, to: &target)
        }
        target.bundleName = "\(manifest.name)_\(description.name).bundle"
        target.info["CFBundleDevelopmentRegion"] = .string(manifest.defaultLocalization?["tag"] ?? "en")
        return target
    }

    /// The traits that are on by default.
    private var traits: [String] {
        var enabled = ["default"]
        var index = 0
        while index < enabled.count {
            let more = manifest.traits?.first { $0.name == enabled[index] }?.enabledTraits ?? []
            enabled += more.filter { !enabled.contains($0) }
            index += 1
        }
        return enabled.dropFirst().sorted()
    }

    private func holds(_ condition: Manifest.Condition?) -> Bool {
        guard let condition else { return true }
        if let platforms = condition.platforms, !platforms.contains(where: { $0.name == "ios" }) {
            return false
        }
        if let wanted = condition.traits, !wanted.contains(where: traits.contains) { return false }
        return condition.config.map { ($0["config"] == "debug") == isDebug } ?? true
    }

    private func configure(_ module: inout AppModule, with settings: [Manifest.TargetDescription.Setting]) {
        module.packageName = Path.name(file.folder).lowercased().asIdentifier
        module.conditions = ["SWIFT_PACKAGE", "Xcode"] + (isDebug ? ["DEBUG"] : []) + traits
        let declared = (manifest.swiftLanguageVersions ?? []).flatMap { $0 }.map { name, value in
            AppModule.languageMode(for: value.text ?? String(name.dropFirst()).replacing("_", with: "."))
        }
        module.languageVersion = declared.max() ?? file.languageMode
        let flags = [
            "define": "-D", "enableUpcomingFeature": "-enable-upcoming-feature",
            "enableExperimentalFeature": "-enable-experimental-feature",
            "swiftLanguageMode": "-swift-version",
            "swiftLanguageVersion": "-swift-version",
        ]
        module.apply(
            flags: settings.map(\.data).filter { holds($0.condition) }.flatMap { setting -> [String] in
                guard setting.name != "unsafeFlags" else { return setting.value }
                return flags[setting.name].map { [$0] + setting.value } ?? []
            })
    }

    private func requirement(for dependency: Manifest.TargetDescription.Dependency, ofKind kind: String)
        -> Requirement
    {
        if kind != "product", manifest.targets.contains(where: { $0.name == dependency.name }) {
            return .target(Self.key(of: dependency.name, in: file.folder))
        }
        let all = manifest.dependencies.flatMap(\.kind.values)
        let wanted = (dependency.package ?? dependency.name).lowercased()
        let named = all.filter { source in
            let identity = Pin.identity(of: source.path ?? source.location ?? source.id ?? "")
            return source.name?.lowercased() == wanted || identity == wanted
        }
        return .packageProduct(
            dependency.name,
            from: (named.isEmpty ? all : named).map { source in
                source.path.map { .local(folder: file.folder.appending(path: $0)) }
                    ?? .remote(location: source.location ?? source.id ?? "")
            }, aliases: dependency.moduleAliases ?? [:])
    }

    private func folder(of description: Manifest.TargetDescription, type: String) -> SourceFile? {
        if let path = description.path { return tree.item(at: file.folder.appending(path: path)) }
        let first = ["test": ["Tests"], "plugin": ["Plugins"]][type] ?? []
        let parents = (first + ["Sources", "Source", "src", "srcs"]).map { file.folder + "/" + $0 }
        if let own = parents.lazy.compactMap({ tree.item(at: $0 + "/" + description.name) }).first {
            return own
        }
        // The only target of its kind need not have a folder of its own.
        guard manifest.targets.count(where: { $0.type[type] != nil }) == 1 else { return nil }
        return parents.lazy.compactMap(tree.item).first
    }

    private func addFiles(
        under root: SourceFile, of description: Manifest.TargetDescription, to target: inout Target
    ) throws {
        func items(_ paths: [String]) -> [SourceFile] {
            paths.compactMap { tree.item(at: root.path.appending(path: $0)) }
        }
        var taken = Set(items(description.exclude ?? []).map(\.path))
        let excluded = taken
        for resource in description.resources ?? [] {
            guard let item = items([resource.path]).first else { continue }
            taken.insert(item.path)
            target.resources += try tree.files(under: item) { !excluded.contains($0.path) }
                .filter { !excluded.contains($0.path) }
            if item.isFolder, resource.rule == "copy" { target.copiedFolders.append(item.path) }
        }
        let sources = description.sources.map { items($0).map(\.path) }
        var resourceFolders: [SourceFile] = []
        let files = try tree.files(under: root) { folder in
            guard !taken.contains(folder.path), !folder.holdsNothingOfTheApp else { return false }
            guard Self.implicitResources.contains(folder.fileExtension) else { return true }
            resourceFolders.append(folder)
            return false
        }
        target.resources += try resourceFolders.flatMap { try tree.files(under: $0) }
        for file in files where !taken.contains(file.path) {
            if file.kind == .interface || file.fileExtension == "xcstrings" {
                target.resources.append(file)
            } else if file.kind != .resource, sources?.contains(where: file.path.isUnder) ?? true {
                let isManifest =
                    ManifestFile.isName(file.name) && Path.directory(file.path) == self.file.folder
                if !isManifest { target.add(file) }
            }
        }
        target.swiftFiles = target.swiftFiles.uniqued(by: \.identity)
    }
}
