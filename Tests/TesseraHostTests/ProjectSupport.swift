import TesseraLayout
import TesseraSystem
import TestSupport

@testable import TesseraHost

/// Writes a project.pbxproj, whose files all lie at the project's own level unless a test adds groups.
struct ProjectWriter {
    var objects: [String] = []
    /// The identifiers in the main group.
    var children: [String] = []
    var settings: String = "SDKROOT = iphoneos;"
    private var targets: [String] = []

    mutating func add(_ fields: String, as name: String? = nil) -> String {
        let identifier = name ?? "X\(objects.count)"
        objects.append("\t\t\(identifier) = { \(fields) };")
        return identifier
    }

    mutating func file(_ path: String) -> String {
        let identifier = add(
            "isa = PBXFileReference; path = \(path.debugDescription); sourceTree = \"<group>\";")
        children.append(identifier)
        return identifier
    }

    /// A build phase of files, each given by its fields.
    mutating func phase(_ kind: String, _ entries: [String]) -> String {
        let files = entries.map { add("isa = PBXBuildFile; \($0)") }
        return add("isa = PBX\(kind)BuildPhase; files = (\(files.joined(separator: ", ")));")
    }

    /// The target's identifier is its name. `links` are the names of built products.
    mutating func target(
        _ name: String, type: String = "application", code: [String] = [], resources: [String] = [],
        links: [String] = [], settings: String = "", xcconfig: String? = nil, phases: [String] = [],
        fields: String = ""
    ) {
        let products = links.map {
            add("isa = PBXFileReference; path = \($0); sourceTree = BUILT_PRODUCTS_DIR;")
        }
        let lists = [
            ("Sources", code.map { file($0) }), ("Resources", resources.map { file($0) }),
            ("Frameworks", products),
        ]
        let all = phases + lists.map { kind, files in phase(kind, files.map { "fileRef = \($0);" }) }
        let list = configurations(settings, base: xcconfig.map { file($0) })
        targets.append(
            add(
                "isa = PBXNativeTarget; name = \(name); productType = \"com.apple.product-type.\(type)\"; "
                    + "buildPhases = (\(all.joined(separator: ", "))); buildConfigurationList = \(list); \(fields)",
                as: name))
    }

    var text: String {
        var whole = self
        let group = whole.add(
            "isa = PBXGroup; sourceTree = \"<group>\"; children = (\(children.joined(separator: ", ")));")
        let list = whole.configurations(settings, base: nil)
        _ = whole.add(
            "isa = PBXProject; mainGroup = \(group); developmentRegion = de; buildConfigurationList = \(list); "
                + "targets = (\(targets.joined(separator: ", ")));", as: "ROOT")
        return
            "// !$*UTF8*$!\n{\n\tobjects = {\n\(whole.objects.joined(separator: "\n"))\n\t};\n\trootObject = ROOT;\n}\n"
    }

    private mutating func configurations(_ settings: String, base: String?) -> String {
        let all = ["Debug", "Release"].map { name in
            add(
                "isa = XCBuildConfiguration; name = \(name); buildSettings = { \(settings) }; "
                    + (base.map { "baseConfigurationReference = \($0);" } ?? ""))
        }
        return add("isa = XCConfigurationList; buildConfigurations = (\(all.joined(separator: ", ")));")
    }
}

func controller(_ name: String, importing modules: [String] = []) -> String {
    (["UIKit"] + modules).map { "import \($0)\n" }.joined() + "class \(name): UIViewController {}\n"
}

func manifest(_ name: String, _ arguments: String, before: String = "") -> String {
    "// swift-tools-version:5.9\nimport PackageDescription\n\(before)\nlet package = Package(name: \"\(name)\", \(arguments))\n"
}

/// Runs `body` in a new folder that holds `files`.
func withFiles<Result>(_ files: [String: String], _ body: (String) throws -> Result) throws -> Result {
    try withTemporaryDirectory { folder in
        for (name, text) in files {
            try Files.makeDirectory(Path.directory(Path.join(folder, name)))
            try Files.write(text, to: Path.join(folder, name))
        }
        return try body(folder)
    }
}

func listing(
    in folder: String, sources: [String] = ["."], screen: String = "Home",
    configure: (inout SwiftLayout) -> Void = { _ in }
) throws -> AppFiles {
    var layout = SwiftLayout(sources: sources.map { Path.normalized(Path.join(folder, $0)) }, screen: screen)
    configure(&layout)
    return try AppFiles.listing(for: layout)
}

extension AppFiles {
    /// Each module with the names of its files. A library has a star, and a file outside the target a question mark.
    var summary: [String] {
        modules.map { module in
            let files = swift.filter { $0.module == module.name && !$0.isGenerated }
            let names = files.map { Path.stem($0.path) + ($0.isOutsideTarget ? "?" : "") }
            return "\(module.name)\(module.isLibrary ? "*" : ""): " + names.sorted().joined(separator: " ")
        }
    }

    /// The names of the files in each bundle.
    var bundleSummary: [String] {
        bundles.map { "\($0.name): " + $0.files.map(Path.name).sorted().joined(separator: " ") }
    }
}
