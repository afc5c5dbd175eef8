import TesseraImage
import TesseraLayout
import TesseraRender
import TesseraScene
import TesseraSystem

/// Every element's attributes, whose reference is an attribute list.
struct LayoutSnapshot: Snapshot {
    private let json: [UInt8]
    private let options: RenderOptions
    private let list: AttributeList

    /// Photos in the project are named from the reference's folder, so that the reference can be drawn.
    init(_ layout: any PreparedLayout, options: RenderOptions, scene: String?, path: String, project: Project)
        throws
    {
        let isInProject = Path.isInside(path, directory: project.root)
        var written: [String: String] = [:]
        list = try layout.attributeList(.all)
        json = list.referenceJSON(Provenance(scene: scene)) { image in
            guard !Path.isURL(image) else { return image }
            if let known = written[image] { return known }
            let isPortable = isInProject && Path.isInside(image, directory: project.root)
            let name = isPortable ? Path.relative(image, from: Path.directory(path)) : Path.name(image)
            written[image] = name
            return name
        }
        self.options = options
    }

    var warnings: [String] { [] }
    var size: PixelSize? { nil }

    /// Whether a file is a layout reference, if only a damaged one, and not some other JSON of the user's.
    static func isReplaceable(_ bytes: [UInt8]) -> Bool {
        // A merge conflict can put a line before the reference's own first.
        let lines = bytes.prefix(4096).split(separator: UInt8(ascii: "\n")).prefix(2)
        return bytes.isEmpty || ImageFormat.isGitLFSPointer(bytes)
            || lines.contains { $0.starts(with: #"{"reference": {"#.utf8) }
            || (try? AttributeList(json: bytes, name: "")) != nil
    }

    func encoded() -> Contents { Contents(json) }

    func hasOtherStandIns(than reference: Contents, path: String) throws -> Bool {
        let recorded = try AttributeList(json: reference.read(), name: path, directory: Path.directory(path))
            .standIns
        return recorded.map(\.identity) != list.standIns.map(\.identity)
    }

    func compare(with contents: Contents, path: String, tolerance: Tolerance) throws -> Mismatch? {
        let reference = try contents.read()
        guard reference != json else { return nil }
        if reference.isEmpty || ImageFormat.isGitLFSPointer(reference) {
            throw ImageFormat.mismatch(reference, path: path, wanted: "an attribute list")
        }
        // Both are read alike, so that nothing lost in writing can count as a change.
        let lists = try [reference, json].map {
            try AttributeList(json: $0, name: path, directory: Path.directory(path))
        }
        let lines = LayoutDifference(from: lists[0], to: lists[1], points: tolerance.points).lines
        let standIns = NewStandIns(in: list) {
            Provenance(json: reference)?.recordsStandIns == true ? lists[0] : nil
        }
        guard !lines.isEmpty || !standIns.lines.isEmpty else { return nil }
        let summary = lines.isEmpty ? standIns.summary : "the layout differs"
        return Mismatch(summary: summary, explanation: standIns.lines + lines) {
            try? PixelComparison(drawing: lists[0], lists[1], options: options)
        }
    }
}
