/// One entry of a project.pbxproj. Its `isa` says which of the other fields it has.
struct XcodeObject: Decodable {
    /// A build setting, which Xcode writes as a list if it has several words.
    struct Setting: Decodable {
        let text: String

        init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            text =
                try (try? container.decode(String.self))
                ?? container.decode([String].self).joined(separator: " ")
        }
    }

    let isa: String
    let name: String?

    // A project.
    let mainGroup: String?
    let projectDirPath: String?
    let developmentRegion: String?
    let targets: [String]?
    let packageReferences: [String]?

    // A group or a file.
    let path: String?
    let sourceTree: String?
    let children: [String]?

    // A synchronized folder, and its exceptions for one target.
    let exceptions: [String]?
    let explicitFolders: [String]?
    let membershipExceptions: [String]?
    let platformFiltersByRelativePath: [String: [String]]?

    // A target.
    let productType: String?
    let productReference: String?
    let buildPhases: [String]?
    let dependencies: [String]?
    let packageProductDependencies: [String]?
    let fileSystemSynchronizedGroups: [String]?
    let buildConfigurationList: String?

    // A build phase, and a file in one.
    let files: [String]?
    let fileRef: String?
    let productRef: String?
    let platformFilter: String?
    let platformFilters: [String]?

    // A dependency on a target, which may be another project's.
    let target: String?
    let targetProxy: String?
    let containerPortal: String?
    let remoteGlobalIDString: String?

    // A package, and one of its products.
    let repositoryURL: String?
    let relativePath: String?
    let package: String?
    let productName: String?

    // A list of configurations, and one of them.
    let buildConfigurations: [String]?
    let defaultConfigurationName: String?
    let buildSettings: [String: Setting]?
    let baseConfigurationReference: String?
    let baseConfigurationReferenceAnchor: String?
    let baseConfigurationReferenceRelativePath: String?

    /// Whether a build file or a dependency counts on iOS.
    var isForPhone: Bool {
        let filters = platformFilters ?? platformFilter.map { [$0] } ?? []
        return filters.isEmpty || filters.contains("ios")
    }
}
