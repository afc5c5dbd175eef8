import Tessera
import TesseraSnapshot
import TesseraSystem
import TestSupport

/// A throwaway project in which to run suites of small scenes.
struct Workspace {
    let root: String

    static func with<Result>(_ scenes: [String: String] = [:], _ body: (Workspace) throws -> Result) throws
        -> Result
    {
        try withTemporaryDirectory { root in
            let workspace = Workspace(root: root)
            try Files.makeDirectory(workspace[".git"])
            for (path, text) in scenes { try workspace.write(text, to: path) }
            return try body(workspace)
        }
    }

    /// Three rows, of which the first is `height` tall.
    static func scene(height: Double = 10, _ more: String = "") -> String {
        """
        viewport: [40, 60]
        scale: 1
        style: {text: blocks, labels: false}
        sections: [{items: [{height: \(height)}, {height: 10}, {height: 10}]}]
        \(more)
        """
    }

    subscript(path: String) -> String { Path.normalized(Path.join(root, path)) }

    var project: Project { Project(around: root) }
    func folder(_ name: String = ".report") -> ReportFolder { ReportFolder(self[name], project: project) }

    func write(_ text: String, to path: String) throws { try Files.write(text, to: self[path]) }
    func bytes(_ path: String) -> [UInt8]? { try? Files.read(self[path]) }
    func text(_ path: String) -> String { String(decoding: bytes(path) ?? [], as: UTF8.self) }
    /// Changes whenever the file is written, even with the same bytes.
    func inode(_ path: String) -> Int? { Files.status(of: self[path]).map { Int($0.st_ino) } }

    func files(_ path: String) throws -> [String] {
        try Files.files(under: self[path]).map { Path.relative($0, from: self[path]) }
    }

    /// Does what `tessera test` does.
    @discardableResult
    func test(
        _ paths: [String] = ["."], references: String? = nil, record: RecordMode? = .never,
        comparing comparison: ComparisonMode = .pixels, tolerance: Tolerance = Tolerance(),
        isCI: Bool = false,
        shard: String? = nil, filter: String? = nil, prunes: Bool = false, report name: String = ".report"
    ) throws -> Report {
        var checker = try SnapshotChecker(
            comparison: comparison, tolerance: tolerance, record: record, options: RenderOptions(),
            folder: folder(name))
        checker.isCI = isCI
        let suite = try SceneSuite(paths: paths.map { self[$0] }, references: references.map { self[$0] })
        var report = try suite.run(
            checker, view: ViewOptions(), shard: shard.flatMap(Shard.init), filter: filter)
        _ = try suite.sweep(&report, project: project, prunes: prunes)
        try folder(name).write(report, with: suite.writer)
        return report
    }

    func accept(_ names: [String] = [], report: String = ".report") throws -> [String] {
        try Acceptance(names: names, in: ReportFolder.find(in: self[report], project: project)).perform()
    }

    /// Rewrites a reference picture with other pixels or another text chunk.
    func edit(_ path: String, _ change: (inout Bitmap, inout String?) -> Void) throws {
        let file = try PNGFile(path: self[path])
        var (bitmap, text) = (try file.bitmap(), file.text(forKeyword: "Tessera"))
        change(&bitmap, &text)
        try Files.write(PNGEncoder.encode(bitmap, text: text.map { ["Tessera": $0] } ?? [:]), to: self[path])
    }
}

extension Report {
    /// Such as "a passed, b changed".
    var outline: String { results.map { "\($0.name) \($0.status)" }.joined(separator: ", ") }
}
