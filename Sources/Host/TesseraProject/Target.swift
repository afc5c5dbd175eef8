import TesseraBase
import TesseraBuild

/// One thing that a project builds, in one configuration.
package struct Target: Sendable {
    package enum Kind: Sendable {
        case app, appExtension, framework, resourceBundle, tests
        /// It is linked into whatever uses it. A package's targets are of this kind.
        case staticLibrary
        /// A tool, a macro, or anything that is not for iOS.
        case other
    }

    /// What describes a target.
    package enum Origin: Sendable {
        case xcode, package, pod, folder
    }

    package var name: String
    package var kind: Kind
    package var origin: Origin
    /// The absolute path of the folder that holds its project or manifest.
    package var folder: String
    package var module: AppModule
    package var swiftFiles: [SourceFile] = []
    package var resources: [SourceFile] = []
    /// The folders that go into its bundle whole. Their files are among the resources.
    package var copiedFolders: [String] = []
    /// The code that it names and that is not there, such as what a build would generate.
    package var missingFiles: [String] = []
    /// The name of the bundle that holds its resources. With none, they go into the app's.
    package var bundleName: String?
    /// Its Info.plist, as the build writes it.
    package var info: [String: Value] = [:]
    package var accentColorName: String?
    /// The names of its build plugins.
    package var plugins: [String] = []
    /// The configurations that its project has.
    package var configurations: [String] = []
    /// The targets that it uses directly.
    package var dependencies: [Int] = []
    /// Why it could not be read. That matters only to a screen that needs it.
    package var fault: TesseraError?

    /// What it depends on, as its project says it.
    var requirements: [Requirement] = []
    /// The new names that it gives to modules, each with the targets among whose dependencies they are.
    var moduleAliases: [(names: [String: String], targets: [Int])] = []
    /// The name by which requirements refer to it.
    var key: String?
    /// The names of what it builds, such as "Kit.framework".
    var productFiles: [String] = []
    /// Whether it has C, Objective-C or a binary.
    var hasOtherCode: Bool = false
    /// The files that are its own only on other platforms, or in other configurations.
    var filteredFiles: [SourceFile] = []

    init(name: String, kind: Kind, origin: Origin, folder: String) {
        self.name = name
        self.kind = kind
        self.origin = origin
        self.folder = folder
        module = AppModule(name: name.asIdentifier)
        module.holdsTests = kind == .tests
    }

    /// Whether it has Swift to compile, or will have once that is generated.
    package var isModule: Bool {
        guard swiftFiles.isEmpty else { return true }
        return !module.isLibrary && (!plugins.isEmpty || missingFiles.contains { $0.hasSuffix(".swift") })
    }

    package var canHoldScreens: Bool { isModule && (isImportable || kind == .app || kind == .appExtension) }

    package var isOwnTestTarget: Bool { kind == .tests && isModule && !module.isLibrary }

    package func isTestTarget(named wanted: String?) -> Bool {
        isOwnTestTarget && (name == wanted || module.name == wanted)
    }

    var isImportable: Bool { kind == .framework || kind == .staticLibrary }

    /// Why it cannot be imported here, though it can in Xcode.
    var reasonForNoModule: String? {
        // CocoaPods makes one such target for each of the app's, only to gather its pods.
        guard isImportable, !name.hasPrefix("Pods-") else { return nil }
        if missingFiles.contains(where: { $0.firstRange(of: "/Pods/") != nil }) {
            return Remedy.forPod(name)
        }
        return hasOtherCode ? Remedy.forOtherCode(in: name) : nil
    }

    /// Takes a file as code or as a resource, by its kind.
    mutating func add(_ file: SourceFile) {
        switch file.kind {
        case .swift: swiftFiles.append(file)
        case .otherCode: hasOtherCode = true
        case .header: break
        case .interface, .resource: resources.append(file)
        }
    }
}

/// A dependency as a project states it, before it has been found.
enum Requirement: Sendable {
    /// By its `key`.
    case target(String)
    /// By one of its `productFiles`.
    case builtProduct(String)
    /// A product of one of these packages, with new names for some of the modules that it brings.
    case packageProduct(String, from: [PackageSource], aliases: [String: String] = [:])
    /// A framework that is linked from this path, as Carthage's are.
    case prebuilt(String)
}

/// Where a project says that a package comes from.
enum PackageSource: Hashable, Sendable {
    case local(folder: String)
    /// A URL, or a registry's identifier.
    case remote(location: String)
}
