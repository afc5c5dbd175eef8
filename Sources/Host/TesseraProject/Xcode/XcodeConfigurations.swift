import TesseraSystem

/// Gives each target of a project its settings, in the configuration that was asked for.
struct XcodeConfigurations {
    /// The names of the project's configurations.
    let names: [String]
    private let project: XcodeProject
    private let tree: FileTree
    private let chosen: String
    private var shared: [BuildSettings.Assignment] = []

    /// A project that lacks `wanted` takes its own configuration for debugging in place of one, else its default.
    init(of project: XcodeProject, wanted: String, tree: FileTree) throws {
        self.project = project
        self.tree = tree
        let list = project[project.root.buildConfigurationList]
        names = project[list?.buildConfigurations].compactMap(\.name)
        let forDebugging = wanted.namesDebugBuild ? names.first(where: \.namesDebugBuild) : nil
        chosen = names.contains(wanted) ? wanted : forDebugging ?? list?.defaultConfigurationName ?? wanted
        let given = [
            "SRCROOT": project.folder, "SOURCE_ROOT": project.folder, "PROJECT_DIR": project.folder,
            "PROJECT_NAME": Path.stem(project.path), "PROJECT": Path.stem(project.path),
            "CONFIGURATION": chosen,
            "DEVELOPMENT_LANGUAGE": project.root.developmentRegion ?? "en", "PLATFORM_NAME": "iphoneos",
            "PRODUCT_NAME": "$(TARGET_NAME)", "EXECUTABLE_NAME": "$(PRODUCT_NAME)",
            "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)",
            "SWIFT_MODULE_NAME": "$(PRODUCT_MODULE_NAME)",
        ]
        shared = try given.map { .init(key: $0, value: $1) } + assignments(of: project.root)
    }

    func settings(of target: XcodeObject) throws -> BuildSettings {
        let name = BuildSettings.Assignment(key: "TARGET_NAME", value: target.name ?? "")
        return BuildSettings(try [name] + shared + assignments(of: target), configuration: chosen)
    }

    /// Those of a project's or target's xcconfig, and then its own.
    private func assignments(of owner: XcodeObject) throws -> [BuildSettings.Assignment] {
        let list = project[owner.buildConfigurationList]
        let all = project[list?.buildConfigurations]
        guard
            let configuration = all.first(where: { $0.name == chosen })
                ?? all.first(where: { $0.name == list?.defaultConfigurationName })
        else { return [] }
        let file =
            project.path(of: configuration.baseConfigurationReference)
            ?? project.path(of: configuration.baseConfigurationReferenceAnchor)?
            .appending(path: configuration.baseConfigurationReferenceRelativePath ?? "")
        // Sorting puts a setting with a condition after the plain one, which it overrides.
        let own = (configuration.buildSettings ?? [:]).sorted { $0.key < $1.key }
        return try (file.map { try ConfigurationFile.assignments(at: $0, in: tree) } ?? [])
            + own.map { .init(key: $0.key, value: $0.value.text) }
    }
}
