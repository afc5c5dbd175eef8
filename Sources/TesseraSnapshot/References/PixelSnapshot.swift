import TesseraImage
import TesseraLayout
import TesseraRender
import TesseraSystem

/// A picture, whose reference is an ordinary PNG with the attribute list in a text chunk.
struct PixelSnapshot: Snapshot {
    private let list: AttributeList
    private let drawing: Drawing
    private let bitmap: Bitmap
    private let scene: String?

    init(_ layout: any PreparedLayout, options: RenderOptions, scene: String?) throws {
        list = try layout.attributeList(for: options)
        drawing = try Drawing(list, options: options)
        bitmap = try drawing.bitmap()
        self.scene = scene
    }

    var warnings: [String] { drawing.warnings }

    func encoded() throws -> [UInt8] {
        try PNGEncoder.encode(bitmap, text: [Provenance.keyword: String(decoding: caption, as: UTF8.self)])
    }

    func compare(with reference: [UInt8], path: String, tolerance: Tolerance) throws -> Mismatch? {
        let file = try PNGFile(bytes: reference, path: path)
        let difference = PictureDifference(expected: try file.bitmap(), actual: bitmap, tolerance: tolerance)
        guard !difference.isTolerated else { return nil }
        var explanation = ["the reference carries no attribute list, so the change cannot be explained"]
        if let old = PictureDifference.Caption(file), let new = PictureDifference.Caption(json: caption) {
            explanation = difference.explanation(from: old, to: new)
        }
        return Mismatch(
            summary: difference.summary, explanation: explanation,
            differentPixels: difference.comparison.differentPixels, pictures: { difference.comparison })
    }

    private var caption: [UInt8] {
        let versions = Provenance.installedVersions(usesFonts: drawing.usesFonts)
        return list.referenceJSON(Provenance(scene: scene, drawnWith: versions), imagePath: Path.name)
    }
}
