import TesseraSystem

/// The objects of a project.pbxproj, and the paths that its groups give its files.
struct XcodeProject {
    private struct Archive: Decodable {
        let objects: [String: XcodeObject]
        let rootObject: String
    }

    /// The absolute path of the .xcodeproj.
    let path: String
    /// The folder that Xcode calls `SRCROOT`.
    let folder: String
    let root: XcodeObject
    private let objects: [String: XcodeObject]
    /// By a file's or a group's identifier. Products and the SDK's files have none.
    private var paths: [String: String] = [:]

    init(_ file: ProjectText, at path: String) throws {
        let archive: Archive = try file.propertyList()
        guard let root = archive.objects[archive.rootObject], root.isa == "PBXProject" else {
            throw file.error(
                "the file is malformed: its rootObject is not a project",
                line: file.line(at: file.offset(of: "rootObject") ?? 0))
        }
        self.path = path
        self.root = root
        objects = archive.objects
        folder = Path.directory(path).appending(path: root.projectDirPath ?? "")
        placeFiles()
    }

    subscript(identifier: String?) -> XcodeObject? { identifier.flatMap { objects[$0] } }

    /// Like Xcode, this passes over an identifier that names nothing.
    subscript(identifiers: [String]?) -> [XcodeObject] { (identifiers ?? []).compactMap { objects[$0] } }

    func path(of identifier: String?) -> String? { identifier.flatMap { paths[$0] } }

    /// The identifiers of all objects of one kind.
    func identifiers(of isa: String) -> [String] { objects.filter { $0.value.isa == isa }.keys.sorted() }

    /// The projects that this one holds.
    var subprojects: [String] { paths.values.filter { $0.hasSuffix(".xcodeproj") }.sorted() }

    /// The folders that may be packages. Older projects hold one as a plain reference, with no extension.
    var possiblePackages: [String] {
        let declared = self[root.packageReferences].compactMap(\.relativePath).map {
            folder.appending(path: $0)
        }
        let referenced = paths.filter { identifier, path in
            !path.hasSuffix(".swift") && objects[identifier]?.children == nil
        }
        return declared + referenced.values.sorted()
    }

    private mutating func placeFiles() {
        var pending: [(identifier: String, parent: String?)] = root.mainGroup.map { [($0, folder)] } ?? []
        // A merge can leave a file in a build phase and in no group. Its path then starts at the project.
        var strays = objects.values.compactMap(\.fileRef).sorted()
        strays += objects.values.flatMap { $0.fileSystemSynchronizedGroups ?? [] }
        var seen: Set<String> = []
        while let (identifier, parent) = pending.popLast() ?? strays.popLast().map({ ($0, folder) }) {
            guard let object = objects[identifier], seen.insert(identifier).inserted else { continue }
            let base: String? =
                switch object.sourceTree ?? "<group>" {
                case "<group>": parent
                case "SOURCE_ROOT", "SRCROOT", "PROJECT_DIR": folder
                case "<absolute>": "/"
                default: nil
                }
            let path = base?.appending(path: object.path ?? "")
            paths[identifier] = path
            pending += (object.children ?? []).reversed().map { ($0, path) }
        }
    }
}
