import TesseraImage
import TesseraLayout
import TesseraRender
import TesseraScene
import TesseraSystem

/// Every element's attributes, whose reference is an attribute list.
struct LayoutSnapshot: Snapshot {
    private let json: [UInt8]
    private let options: RenderOptions

    /// Photos in the project are named from the reference's folder, so that the reference can be drawn.
    init(_ layout: any PreparedLayout, options: RenderOptions, scene: String?, path: String, project: Project)
        throws
    {
        let isInProject = Path.isInside(path, directory: project.root)
        var written: [String: String] = [:]
        json = try layout.attributeList(.all).referenceJSON(Provenance(scene: scene)) { image in
            if let known = written[image] { return known }
            let isPortable = isInProject && Path.isInside(image, directory: project.root)
            let name = isPortable ? Path.relative(image, from: Path.directory(path)) : Path.name(image)
            written[image] = name
            return name
        }
        self.options = options
    }

    var warnings: [String] { [] }

    /// Whether a file is a layout reference, if only a damaged one, and not some other JSON of the user's.
    static func isReplaceable(_ bytes: [UInt8]) -> Bool {
        let words = Set(bytes.prefix(4096).split(separator: UInt8(ascii: "\"")))
        return bytes.isEmpty || ImageFormat.isGitLFSPointer(bytes)
            || words.contains(ArraySlice("reference".utf8))
            || (try? AttributeList(json: bytes, name: "")) != nil
    }

    func encoded() -> [UInt8] { json }

    func compare(with reference: [UInt8], path: String, tolerance: Tolerance) throws -> Mismatch? {
        guard reference != json else { return nil }
        if reference.isEmpty || ImageFormat.isGitLFSPointer(reference) {
            throw ImageFormat.mismatch(reference, path: path, wanted: "an attribute list")
        }
        // Both are read alike, so that nothing lost in writing can count as a change.
        let lists = try [reference, json].map {
            try AttributeList(json: $0, name: path, directory: Path.directory(path))
        }
        let lines = LayoutDifference(from: lists[0], to: lists[1], points: tolerance.points).lines
        guard !lines.isEmpty else { return nil }
        return Mismatch(summary: "the layout differs", explanation: lines) {
            try? PixelComparison(drawing: lists[0], lists[1], options: options)
        }
    }
}
