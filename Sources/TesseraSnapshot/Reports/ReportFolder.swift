import TesseraLayout
import TesseraSystem

/// Where a report and the pictures of its failures are kept.
package struct ReportFolder: Sendable {
    package let directory: String
    package let project: Project

    private static let dataName: String = "report.json"
    private static let defaultPath: String = ".tessera/report"

    package init(_ directory: String, project: Project) {
        self.directory = directory
        self.project = project
    }

    /// The default folder. Each shard has its own, in case several run on one machine.
    package init(project: Project, shard: Shard? = nil) {
        let suffix = shard.map { "-\($0.index)-of-\($0.count)" } ?? ""
        self.init(project.localPath(Self.defaultPath + suffix), project: project)
    }

    /// The report in `directory`; or, if it holds none, all those in folders under it.
    package static func find(in directory: String, project: Project) throws -> [ReportFolder] {
        let own = ReportFolder(directory, project: project)
        if Files.exists(own.dataPath) { return [own] }
        let paths = Files.isDirectory(directory) ? try Files.files(under: directory) : []
        let found = paths.filter { Path.name($0) == dataName }.map {
            ReportFolder(Path.directory($0), project: project)
        }
        guard !found.isEmpty else {
            throw TesseraError(
                "there is no report in \(directory); run `tessera test` first, or name the folder that holds \(dataName)"
            )
        }
        return found
    }

    /// Whether a file's first 100 bytes are those of a report's page or data.
    static func isOwnFile(opening: [UInt8]) -> Bool {
        Set(String(decoding: opening, as: UTF8.self).split(separator: "\"")).isSuperset(of: [
            "generator", "Tessera",
        ])
    }

    package var pagePath: String { Path.join(directory, "index.html") }
    private var dataPath: String { Path.join(directory, Self.dataName) }

    package func acceptCommand() -> String {
        let isDefault = project.storedPath(directory) == Self.defaultPath
        return "tessera accept" + (isDefault ? "" : " --report \(directory.quotedForShell)")
    }

    package func read() throws -> Report { try Report(json: Files.read(dataPath), path: dataPath) }

    package func write(_ report: Report) throws {
        try hideFromGit()
        try Files.write(report.page, to: pagePath)
        try Files.write(report.json, to: dataPath)
    }

    /// Deletes the last report and its pictures, and nothing else that the folder may hold.
    package func clear() throws {
        for path in [dataPath, pagePath] where Files.exists(path) {
            guard Self.isOwnFile(opening: try Files.readStart(of: path, count: 100)) else {
                throw TesseraError(
                    "\(path) is not part of a Tessera report and would be replaced; choose another folder")
            }
        }
        let names = (try? read())?.results.flatMap(\.files).filter { (try? path(of: $0)) != nil } ?? []
        for path in [dataPath, pagePath] + names.map({ Path.join(directory, $0) })
        where !Files.isDirectory(path) { try Files.remove(path) }
        // rmdir leaves alone a folder that holds anything.
        let folders = names.flatMap {
            sequence(first: Path.directory($0), next: Path.directory).prefix { $0 != "." }
        }
        for folder in Set(folders).sorted(by: >) { rmdir(Path.join(directory, folder)) }
    }

    /// Keeps a file of a failure, and returns its path within the folder.
    func store(_ bytes: [UInt8], as path: String) throws -> String {
        try hideFromGit()
        try Files.write(bytes, to: self.path(of: path))
        return path
    }

    /// The path of a file that a report names. Reports are downloaded, so their paths are not trusted.
    func path(of file: String) throws -> String {
        let path = Path.join(directory, file)
        let role = SnapshotResult.Role(rawValue: String(file.prefix { $0 != "/" }))
        guard role != nil, Path.normalized(file) == file, !file.utf8.contains(0),
            Path.isInside(path, directory: directory)
        else {
            throw TesseraError(
                "\(Wording.quoted(file)) is not a file inside the report's folder",
                at: FilePosition(file: dataPath))
        }
        return path
    }

    private func hideFromGit() throws {
        let path = Path.join(project.scratchDirectory, ".gitignore")
        guard !Files.exists(path), Path.isInside(directory, directory: project.scratchDirectory) else {
            return
        }
        try Files.write("*\n", to: path)
    }
}
