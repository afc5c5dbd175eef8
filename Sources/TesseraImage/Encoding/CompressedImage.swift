import CPNGEncoding
import TesseraLayout
import TesseraSystem

/// A picture's pixels as a PNG stores them: the data of its `IDAT` chunks, or of an animation's `fdAT`.
package struct CompressedImage: Sendable {
    /// Rows of straight RGBA, compressed apart from the rest of their picture.
    package struct Band: Sendable {
        fileprivate let blocks: [UInt8]
        fileprivate let checksum: UInt32
        fileprivate let filteredCount: Int

        package init(pixels: UnsafeRawBufferPointer, width: Int, hasAlpha: Bool) throws {
            let start = pixels.baseAddress?.assumingMemoryBound(to: UInt8.self)
            let band = tessera_compress_band(start, width, pixels.count / (width * 4), hasAlpha)
            guard let bytes = band.bytes else { throw TesseraError("out of memory while writing a PNG") }
            defer { free(bytes) }
            blocks = Array(UnsafeBufferPointer(start: bytes, count: band.count))
            checksum = band.checksum
            filteredCount = band.filtered_count
        }
    }

    package let width: Int
    package let height: Int
    package let hasAlpha: Bool
    /// One zlib stream.
    package let data: [UInt8]

    /// Compresses `bitmap`. Unless `hasAlpha` decides, alpha is stored only if some pixel needs it.
    package init(_ bitmap: Bitmap, hasAlpha: Bool? = nil) throws {
        let hasAlpha = hasAlpha ?? !tessera_is_opaque(bitmap.pixels, bitmap.width * bitmap.height)
        let rowLength = bitmap.width * 4
        try self.init(width: bitmap.width, height: bitmap.height, hasAlpha: hasAlpha) { rows in
            try bitmap.pixels[rows.lowerBound * rowLength..<rows.upperBound * rowLength].withUnsafeBytes {
                try Band(pixels: $0, width: bitmap.width, hasAlpha: hasAlpha)
            }
        }
    }

    /// Joins the bands that `compress` makes, on all cores, so that the whole picture is never in memory.
    package init(
        width: Int, height: Int, hasAlpha: Bool, compress: @Sendable (_ rows: Range<Int>) throws -> Band
    ) throws {
        guard width > 0, height > 0 else { throw TesseraError("a PNG needs at least one pixel") }
        let rows = Bands(width: width, height: height)
        var data: [UInt8] = [0x78, 0x01]
        var checksum: uLong = 1
        for band in try parallelMap(count: rows.count, { try compress(rows[$0]) }) {
            data += band.blocks
            checksum = adler32_combine(checksum, uLong(band.checksum), band.filteredCount)
        }
        let emptyFinalBlock: [UInt8] = [0x03, 0x00]
        data += emptyFinalBlock + PNGEncoder.bigEndian(Int(checksum))
        (self.width, self.height, self.hasAlpha, self.data) = (width, height, hasAlpha, data)
    }
}
