/// What a Package.swift prints when it is run. Each of SwiftPM's enumerations is a map with one key.
struct Manifest: Decodable {
    struct Output: Decodable {
        let package: Manifest
    }

    struct Named: Decodable {
        let name: String
    }

    struct Case: Decodable {
        /// The text of a case such as `.version("6")`.
        let text: String?

        private enum CodingKeys: String, CodingKey {
            case text = "_0"
        }
    }

    struct Condition: Decodable {
        let platforms: [Named]?
        let config: [String: String]?
        let traits: [String]?
    }

    struct Dependency: Decodable {
        struct Source: Decodable {
            let name: String?
            let path: String?
            let location: String?
            let id: String?
        }

        let kind: [String: Source]
    }

    struct Product: Decodable {
        let name: String
        let targets: [String]
    }

    struct Trait: Decodable {
        let name: String
        let enabledTraits: [String]?
    }

    struct TargetDescription: Decodable {
        struct Dependency: Decodable {
            let name: String
            let package: String?
            let moduleAliases: [String: String]?
            let condition: Condition?
        }

        struct Resource: Decodable {
            let path: String
            let rule: String
        }

        struct Setting: Decodable {
            struct Contents: Decodable {
                let name: String
                let value: [String]
                let condition: Condition?
            }

            let data: Contents
        }

        let name: String
        let type: [String: Case]
        let path: String?
        let sources: [String]?
        let exclude: [String]?
        let resources: [Resource]?
        let dependencies: [[String: Dependency]]
        let swiftSettings: [Setting]?
        let pluginUsages: [[String: Named]]?
    }

    let name: String
    let defaultLocalization: [String: String]?
    let dependencies: [Dependency]
    let products: [Product]
    let targets: [TargetDescription]
    let traits: [Trait]?
    let swiftLanguageVersions: [[String: Case]]?
}
