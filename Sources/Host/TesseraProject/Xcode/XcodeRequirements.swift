import TesseraSystem

/// What an Xcode target depends on: by saying so, and by what it links.
struct XcodeRequirements {
    let project: XcodeProject
    let localPackages: [String]

    func all(of target: XcodeObject, settings: BuildSettings) -> [Requirement] {
        let dependencies = project[target.dependencies]
        let phases = project[target.buildPhases]
        let linked = phases.filter { $0.isa == "PBXFrameworksBuildPhase" }.flatMap { project[$0.files] }
        let copied = phases.filter { ["PBXResourcesBuildPhase", "PBXCopyFilesBuildPhase"].contains($0.isa) }
            .flatMap { project[$0.files] }.filter { project[$0.fileRef]?.sourceTree == "BUILT_PRODUCTS_DIR" }
        let entries = linked + dependencies
        let filtered = Set(entries.filter { !$0.isForPhone }.compactMap(\.productRef))
        let products = ((target.packageProductDependencies ?? []) + entries.compactMap(\.productRef))
            .filter { !filtered.contains($0) }.uniqued { $0 }
        return dependencies.filter(\.isForPhone).compactMap(requirement(forDependency:))
            + (linked + copied).filter(\.isForPhone).compactMap(requirement(forFile:))
            + project[products].compactMap(requirement(forProduct:))
            + requirements(inLinkerFlags: settings.words(of: "OTHER_LDFLAGS"))
    }

    private func requirement(forDependency dependency: XcodeObject) -> Requirement? {
        if let own = dependency.target { return .target(project.path + "#" + own) }
        guard let proxy = project[dependency.targetProxy], let remote = proxy.remoteGlobalIDString else {
            return nil
        }
        return .target((project.path(of: proxy.containerPortal) ?? project.path) + "#" + remote)
    }

    private func requirement(forFile entry: XcodeObject) -> Requirement? {
        guard let file = project[entry.fileRef], let name = file.path.map(Path.name) else { return nil }
        if file.sourceTree == "BUILT_PRODUCTS_DIR" { return .builtProduct(name) }
        return project.path(of: entry.fileRef).map(Requirement.prebuilt)
    }

    private func requirement(forProduct product: XcodeObject) -> Requirement? {
        guard let name = product.productName, !name.hasPrefix("plugin:") else { return nil }
        if let source = project[product.package].flatMap(source) {
            return .packageProduct(name, from: [source])
        }
        let declared = project[project.root.packageReferences].compactMap(source)
        return .packageProduct(name, from: localPackages.map { .local(folder: $0) } + declared)
    }

    private func source(of reference: XcodeObject) -> PackageSource? {
        reference.repositoryURL.map { .remote(location: $0) }
            ?? reference.relativePath.map { .local(folder: project.folder.appending(path: $0)) }
    }

    private func requirements(inLinkerFlags flags: [String]) -> [Requirement] {
        zip([""] + flags, flags).compactMap { previous, flag in
            if ["-framework", "-weak_framework"].contains(previous) {
                return .builtProduct(flag + ".framework")
            }
            return flag.hasPrefix("-l") ? .builtProduct("lib\(flag.dropFirst(2)).a") : nil
        }
    }
}
