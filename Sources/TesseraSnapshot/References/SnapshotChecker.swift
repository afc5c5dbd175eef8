import TesseraImage
import TesseraLayout
import TesseraRender
import TesseraSystem

/// Compares one layout with its reference, records it if the mode says so, and keeps a failure's pictures.
///
/// The command and each test framework wrap this.
package struct SnapshotChecker: Sendable {
    package var comparison: ComparisonMode
    package var tolerance: Tolerance
    package var record: RecordMode?
    package var options: RenderOptions
    package var folder: ReportFolder
    /// In CI, nothing is recorded unless a mode is given.
    package var isCI: Bool = environmentVariable("CI") != nil

    package init(
        comparison: ComparisonMode, tolerance: Tolerance, record: RecordMode?, options: RenderOptions,
        folder: ReportFolder
    ) throws {
        try tolerance.validate()
        (self.comparison, self.tolerance, self.record) = (comparison, tolerance, record)
        (self.options, self.folder) = (options, folder)
    }

    /// Whatever goes wrong becomes the result, so that one bad scene does not stop the rest.
    ///
    /// `scene` is the scene file's path from the project's root, or `nil` in a Swift test.
    package func check(
        name: String, reference path: String, scene: String?, layout: () throws -> any PreparedLayout
    ) -> SnapshotResult {
        var result = SnapshotResult(name: name, status: .passed, reference: folder.project.storedPath(path))
        let duration = ContinuousClock().measure {
            do {
                let snapshot: any Snapshot =
                    comparison == .pixels
                    ? try PixelSnapshot(layout(), options: options, scene: scene)
                    : try LayoutSnapshot(
                        layout(), options: options, scene: scene, path: path, project: folder.project)
                result.warnings = snapshot.warnings
                if Files.exists(path) {
                    try compare(snapshot, with: path, into: &result)
                } else {
                    try recordMissing(snapshot, at: path, into: &result)
                }
            } catch {
                (result.status, result.message) = (.error, "\(error)")
            }
        }
        result.seconds = duration / .seconds(1)
        return result
    }

    private func recordMissing(_ snapshot: any Snapshot, at path: String, into result: inout SnapshotResult)
        throws
    {
        let bytes = try snapshot.encoded()
        guard record.map({ $0 != .never }) ?? !isCI else {
            result.status = .missing
            result.message = "there is no reference \(path)" + (record == nil ? ", and CI records none" : "")
            return try keep(candidate: bytes, in: &result)
        }
        try Files.write(bytes, to: path)
        (result.status, result.message) = (record == nil ? .new : .recorded, "wrote \(path)")
        if record == nil, comparison == .pixels { try keep(bytes, as: .actual, in: &result) }
    }

    private func compare(_ snapshot: any Snapshot, with path: String, into result: inout SnapshotResult)
        throws
    {
        let reference = try Files.read(path)
        let replaces = record == .failed || record == .all
        var mismatch: Mismatch?
        do {
            mismatch = try snapshot.compare(
                with: reference, path: path, tolerance: record == .all ? Tolerance() : tolerance)
            guard mismatch != nil else { return }
        } catch {
            guard comparison == .pixels || LayoutSnapshot.isReplaceable(reference) else { throw error }
            guard replaces else {
                try keep(candidate: snapshot.encoded(), in: &result)
                throw error
            }
        }
        (result.explanation, result.differentPixels) = (
            mismatch?.explanation ?? [], mismatch?.differentPixels
        )
        guard let mismatch, !replaces else {
            try Files.write(snapshot.encoded(), to: path)
            (result.status, result.message) = (.recorded, "replaced \(path)")
            return
        }
        (result.status, result.message) = (.changed, mismatch.summary)
        try keep(candidate: snapshot.encoded(), in: &result)
        guard let pictures = mismatch.pictures() else { return }
        try keep(
            comparison == .pixels ? reference : PNGEncoder.encode(pictures.expected), as: .expected,
            in: &result)
        if comparison == .layout { try keep(PNGEncoder.encode(pictures.actual), as: .actual, in: &result) }
        try keep(PNGEncoder.encode(pictures.picture()), as: .diff, in: &result)
    }

    private func keep(candidate bytes: [UInt8], in result: inout SnapshotResult) throws {
        if comparison == .pixels { try keep(bytes, as: .actual, in: &result) }
        result.candidate =
            try result.pictures[.actual]?.path ?? folder.store(bytes, as: "actual/\(result.name).json")
    }

    private func keep(_ png: [UInt8], as role: SnapshotResult.Role, in result: inout SnapshotResult) throws {
        let path = try folder.store(png, as: "\(role.rawValue)/\(result.name).png")
        result.pictures[role] = SnapshotResult.Picture(
            path: path, size: try PNGFile(bytes: png, path: path).size)
    }
}
