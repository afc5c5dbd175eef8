/// Reads fonts and images for the headless UIKit, which has no decoders of its own.
package protocol AssetMeasuring: Sendable {
    /// The width of each piece of text, in ems.
    func widths(of pieces: [String], in font: ViewFont) throws -> [Double]

    func fontFile(at path: String) throws -> FontFile

    /// The size of a PNG or JPEG in pixels, or of an SVG or PDF in points.
    func sizeOfAsset(at path: String) throws -> Size
}

/// The names and the vertical measures of a font file. Lengths are in ems.
package struct FontFile: Hashable, Sendable {
    package var postScriptName: String = ""
    package var familyName: String = ""
    package var styleName: String = ""
    package var ascender: Double = 0
    /// Below the baseline is negative.
    package var descender: Double = 0
    package var leading: Double = 0
    package var capHeight: Double = 0
    package var xHeight: Double = 0

    package init() {}
}
