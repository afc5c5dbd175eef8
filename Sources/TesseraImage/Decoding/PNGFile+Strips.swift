import CImageDecoding
import TesseraLayout

extension PNGFile {
    /// The same values as `bitmap()`. A large file is decoded as it is read, unless it is interlaced.
    package func picture() throws -> BandedPicture {
        guard size.width * size.height > BandedPicture.mostWholePixels, !header.isInterlaced else {
            return BandedPicture(try bitmap())
        }
        try checkDataLength()
        return BandedPicture(size: size, hasAlpha: true) {
            let reader = try PNGRowReader(self)
            return { try reader.read(rowCount: max(1, BandedPicture.pixelsPerStrip / size.width)) }
        }
    }
}

/// Decodes any PNG through libpng, from the top.
final class PNGRowReader {
    private let file: PNGFile
    private let reader: OpaquePointer
    private var rowsLeft: Int

    init(_ file: PNGFile) throws {
        guard let reader = tessera_png_reader_create() else {
            throw TesseraError("out of memory while reading a PNG")
        }
        (self.file, self.reader, rowsLeft) = (file, reader, file.size.height)
    }

    deinit { tessera_png_reader_destroy(reader) }

    /// The next rows, or as many as are left. An interlaced file must be read in one call.
    func read(rowCount: Int) throws -> Bitmap {
        let (size, count) = (file.size, min(rowCount, rowsLeft))
        rowsLeft -= count
        return try Bitmap(width: size.width, height: count) { pixels in
            var failure = tessera_failure()
            let succeeded = tessera_png_read_rows(
                reader, file.bytes, file.bytes.count, UInt32(size.width), UInt32(size.height), UInt32(count),
                pixels.baseAddress?.assumingMemoryBound(to: UInt8.self), &failure)
            guard succeeded else { throw failure.error(in: .png, path: file.path) }
        }
    }
}
