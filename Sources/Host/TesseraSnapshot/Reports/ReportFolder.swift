import TesseraImage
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
    var dataPath: String { Path.join(directory, Self.dataName) }

    package func acceptCommand() -> String {
        let isDefault = project.storedPath(directory) == Self.defaultPath
        return "tessera accept" + (isDefault ? "" : " --report \(directory.quotedForShell)")
    }

    package func read() throws -> Report { try Report(json: Files.read(dataPath), path: dataPath) }

    /// The report with the bytes of some of each result's files, all from one run even if another is ending now.
    func read(into spool: Spool, files: (SnapshotResult) -> Set<String>) throws -> Report {
        try Files.withLock(onFolder: directory) {
            var report = try read()
            for (index, result) in report.results.enumerated() {
                for file in files(result) {
                    report.results[index].contents[file] = try spool.add(
                        Contents(path: path(of: file), limit: PNGFile.byteLimit))
                }
            }
            return report
        }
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
}
