import CCairo
import CPixels
import TesseraImage
import TesseraLayout
import TesseraSystem

extension Drawing {
    /// Cairo's image surfaces stop at 32,767 pixels.
    private static let widestSurface: Int = 16_384

    package func bitmap() throws -> Bitmap {
        let bands = Bands(width: pixelSize.width, height: pixelSize.height)
        return try Bitmap(width: pixelSize.width, height: pixelSize.height) { bytes in
            // Each band writes only its own rows.
            nonisolated(unsafe) let pixels = bytes.bindMemory(to: UInt32.self)
            _ = try parallelMap(count: bands.count) { index in
                let rows = bands[index]
                let part = pixels[rows.lowerBound * pixelSize.width..<rows.upperBound * pixelSize.width]
                try paint(rows: rows, into: UnsafeMutableBufferPointer(rebasing: part))
            }
        }
    }

    func png() throws -> [UInt8] {
        let image = try CompressedImage(
            width: pixelSize.width, height: pixelSize.height, hasAlpha: background?.alpha != 255
        ) { rows, pixels in
            try paint(rows: rows, into: pixels.bindMemory(to: UInt32.self))
        }
        return try PNGEncoder.encode(image)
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
