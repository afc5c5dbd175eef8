import CCairo
import CPixels
import TesseraBase
import TesseraImage
import TesseraSystem

extension Drawing {
    /// Cairo's image surfaces stop at 32,767 pixels.
    private static let widestSurface: Int = 16_384

    package func bitmap() throws -> Bitmap {
        try Bitmap(
            width: pixelSize.width, bands: Bands(width: pixelSize.width, height: pixelSize.height)[...],
            source: rowSource)
    }

    /// The same pixels, of which a long picture holds only some at a time.
    package func picture() throws -> BandedPicture {
        try BandedPicture(size: pixelSize, hasAlpha: background?.alpha != 255, source: rowSource)
    }

    func png() throws -> [UInt8] {
        try PNGEncoder.encode(
            CompressedImage(
                width: pixelSize.width, height: pixelSize.height, hasAlpha: background?.alpha != 255,
                source: rowSource))
    }

    private var rowSource: CompressedImage.RowSource {
        { rows, pixels in try paint(rows: rows, into: pixels.bindMemory(to: UInt32.self)) }
    }

    /// Fills `pixels` with straight RGBA.
    private func paint(rows: Range<Int>, into pixels: UnsafeMutableBufferPointer<UInt32>) throws {
        guard let start = pixels.baseAddress else { return }
        if background?.alpha != 255 { memset(start, 0, pixels.count * 4) }
        for left in stride(from: 0, to: pixelSize.width, by: Self.widestSurface) {
            let width = min(Self.widestSurface, pixelSize.width - left)
            let surface = cairo_image_surface_create_for_data(
                UnsafeMutableRawPointer(start + left).assumingMemoryBound(to: UInt8.self),
                CAIRO_FORMAT_ARGB32,
                Int32(width), Int32(rows.count), Int32((rows.count == 1 ? width : pixelSize.width) * 4))
            defer { cairo_surface_destroy(surface) }
            try Canvas.paint(
                self, on: surface, size: Size(width: Double(width), height: Double(rows.count)),
                transform: Transform(a: scale, d: scale, tx: Double(-left), ty: Double(-rows.lowerBound)))
        }
        tessera_straighten(start, pixels.count)
    }
}
