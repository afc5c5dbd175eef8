import CPNGEncoding
import TesseraLayout

/// A picture's pixels as a PNG stores them: the data of its `IDAT` chunks, or of an animation's `fdAT`.
package struct CompressedImage: Sendable {
    /// Writes some rows of a picture as straight RGBA. It is called from several threads at once.
    package typealias RowSource =
        @Sendable (_ rows: Range<Int>, _ pixels: UnsafeMutableRawBufferPointer) throws -> Void

    package let width: Int
    package let height: Int
    package let hasAlpha: Bool
    /// One zlib stream.
    package let data: [UInt8]

    /// Compresses `bitmap`. Unless `hasAlpha` decides, alpha is stored only if some pixel needs it.
    package init(_ bitmap: Bitmap, hasAlpha: Bool? = nil) throws {
        let hasAlpha = hasAlpha ?? !tessera_is_opaque(bitmap.pixels, bitmap.width * bitmap.height)
        let rowLength = bitmap.width * 4
        try self.init(width: bitmap.width, height: bitmap.height, hasAlpha: hasAlpha) { rows, pixels in
            bitmap.pixels[rows.lowerBound * rowLength..<rows.upperBound * rowLength]
                .withUnsafeBytes(pixels.copyMemory)
        }
    }

    /// Compresses a picture band by band, on all cores, so that it is never whole in memory.
    package init(width: Int, height: Int, hasAlpha: Bool, source: RowSource) throws {
        guard width > 0, height > 0 else { throw TesseraError("a PNG needs at least one pixel") }
        let bands = try BandCompressor.compress(
            width: width, height: height, hasAlpha: hasAlpha, source: source)
        let zlibHeader: [UInt8] = [0x78, 0x01]
        var data = zlibHeader
        var checksum: uLong = 1
        for band in bands {
            data += band.blocks
            checksum = adler32_combine(checksum, uLong(band.checksum), band.filteredCount)
        }
        let emptyFinalBlock: [UInt8] = [0x03, 0x00]
        data += emptyFinalBlock + PNGEncoder.bigEndian(Int(checksum))
        (self.width, self.height, self.hasAlpha, self.data) = (width, height, hasAlpha, data)
    }
}
