import TesseraImage
import TesseraLayout
import TesseraRender
import TesseraScene
import TesseraSystem

/// What a reference says of itself, under the key `reference` of its attribute list.
package struct Provenance: Equatable, Sendable {
    /// The scene file's path from the project's root, or `nil` if a Swift test made the reference.
    var scene: String?
    /// The versions of what drew a picture, by name. A layout reference has none.
    var drawnWith: [String: String] = [:]

    /// Whether the list has `standIns`, if only an empty one. A reference from before stand-ins has none.
    var recordsStandIns: Bool = true

    /// The keyword of the text chunk that holds a picture's attribute list.
    static let keyword: String = "Tessera"

    /// Whether the PNG at `path` was drawn with the libraries and the font that are installed here.
    package static func isFromInstalledLibraries(referenceAt path: String) throws -> Bool {
        guard let recorded = try Provenance(picture: PNGFile(path: path))?.drawnWith else { return false }
        let installed = RendererVersions.all
        return recorded.allSatisfy { installed[$0.key] ?? $0.value == $0.value }
    }
}

extension Provenance: JSONWritable {
    /// `nil` if Tessera did not write the file, or a later format of it did.
    init?(reference contents: Contents, mode: ComparisonMode) {
        if mode == .layout {
            self.init(json: (try? contents.read()) ?? [])
        } else {
            guard let picture = try? PNGFile(contents, path: "") else { return nil }
            self.init(picture: picture)
        }
    }

    init?(referenceAt path: String) {
        // Opening a pipe could wait for ever.
        guard let mode = ComparisonMode(referencePath: path),
            Files.status(of: path).map({ $0.st_mode & S_IFMT == S_IFREG }) == true,
            let contents = try? Contents(path: path, limit: PNGFile.byteLimit)
        else { return nil }
        self.init(reference: contents, mode: mode)
    }

    init?(picture: PNGFile) { self.init(json: Array((picture.text(forKeyword: Self.keyword) ?? "").utf8)) }

    init?(json: [UInt8]) {
        guard let list = try? Value(json: json, name: ""), list["format"]?.integer == AttributeList.format,
            let fields = list["reference"]?.fields
        else { return nil }
        self.init(
            scene: fields["scene"]?.text,
            drawnWith: fields["drawnWith"]?.fields?.compactMapValues(\.text) ?? [:],
            recordsStandIns: list["standIns"] != nil)
    }

    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.field("scene", scene)
            if !drawnWith.isEmpty { json.field("drawnWith", Value.map(drawnWith.mapValues(Value.string))) }
        }
    }
}
