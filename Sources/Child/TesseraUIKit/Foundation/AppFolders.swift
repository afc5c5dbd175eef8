#if !canImport(Darwin)
    extension URL {
        public static var documentsDirectory: URL { inHome("Documents") }
        public static var libraryDirectory: URL { inHome("Library") }
        public static var cachesDirectory: URL { inHome("Library/Caches") }
        public static var applicationSupportDirectory: URL { inHome("Library/Application Support") }

        fileprivate static func inHome(_ path: String) -> URL {
            URL(fileURLWithPath: NSHomeDirectory() + "/" + path, isDirectory: true)
        }
    }

    extension FileManager {
        /// Nobody is signed in to iCloud.
        public var ubiquityIdentityToken: (any NSCoding & NSCopying & NSObjectProtocol)? { nil }
        public func url(forUbiquityContainerIdentifier identifier: String?) -> URL? { nil }

        public func containerURL(forSecurityApplicationGroupIdentifier identifier: String) -> URL? {
            let folder = URL.inHome(
                "Library/Group Containers/" + identifier.replacingOccurrences(of: "/", with: "_"))
            try? createDirectory(
                at: folder.appendingPathComponent("Library/Caches"), withIntermediateDirectories: true)
            return folder
        }

        /// Hides Foundation's, which knows no Library folder here.
        public func urls(for directory: SearchPathDirectory, in domains: SearchPathDomainMask) -> [URL] {
            NSSearchPathForDirectoriesInDomains(directory, domains, true).map {
                URL(fileURLWithPath: $0, isDirectory: true)
            }
        }
    }

    /// Hides Foundation's, whose folders are a Linux desktop's.
    public func NSSearchPathForDirectoriesInDomains(
        _ directory: FileManager.SearchPathDirectory, _ domains: FileManager.SearchPathDomainMask,
        _ expandTilde: Bool
    ) -> [String] {
        let folders: [FileManager.SearchPathDirectory: URL] = [
            .documentDirectory: .documentsDirectory, .libraryDirectory: .libraryDirectory,
            .cachesDirectory: .cachesDirectory, .applicationSupportDirectory: .applicationSupportDirectory,
            .downloadsDirectory: .inHome("Downloads"),
        ]
        return folders[directory].map { [$0.path] } ?? []
    }
#endif
