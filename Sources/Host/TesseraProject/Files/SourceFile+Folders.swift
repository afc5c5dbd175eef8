extension SourceFile {
    /// Folders of what tools have built or fetched, and of their settings.
    private static let toolFolders: Set<String> = [
        "DerivedData", "SourcePackages", "node_modules", "__Snapshots__", "xcuserdata",
    ]
    private static let toolExtensions: Set<String> = [
        "xcodeproj", "xcworkspace", "framework", "xcframework", "dsym", "xcarchive", "playground", "docc",
        "xctemplate",
    ]

    var holdsNothingOfTheApp: Bool {
        Self.toolFolders.contains(name) || Self.toolExtensions.contains(fileExtension)
    }

    /// Whether it is a folder that Xcode turns into something else, and does not copy.
    var isCompiledFolder: Bool {
        ["xcassets", "xcdatamodeld", "xcdatamodel", "lproj", "icon"].contains(fileExtension)
    }
}
