import CPNGEncoding
import TesseraBase
import TesseraSystem

/// Writes a PNG chunk by chunk. libpng cannot do it from bands that were compressed on several cores.
package struct PNGEncoder {
    static let noMemory: TesseraError = TesseraError("out of memory while writing a PNG")

    /// Far below the format's 2 GB, because some readers refuse long chunks.
    private static let longestDataChunk: Int = 4 << 20

    private var bytes: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

    /// The file for `bitmap`, with each `text` compressed under its ASCII keyword.
    package static func encode(_ bitmap: Bitmap, text: [String: String] = [:]) throws -> [UInt8] {
        try encode(CompressedImage(bitmap), text: text)
    }

    package static func encode(_ image: CompressedImage, text: [String: String] = [:]) throws -> [UInt8] {
        var encoder = PNGEncoder(width: image.width, height: image.height, hasAlpha: image.hasAlpha)
        try encoder.append(text: text)
        encoder.append(image)
        return encoder.finished()
    }

    /// The file for a picture whose strips `strips` appends from the top. Neither is ever whole in memory.
    static func encode(
        size: PixelSize, hasAlpha: Bool, text: [String: String] = [:],
        strips: (_ append: (Bitmap) throws -> Void) throws -> Void
    ) throws -> Contents {
        var stream = try CompressedImage.Stream(size: size, hasAlpha: hasAlpha)
        var encoder = PNGEncoder(width: size.width, height: size.height, hasAlpha: hasAlpha)
        try encoder.append(text: text)
        return try Contents { write in
            try withoutActuallyEscaping(write) { write in
                try strips { strip in
                    try stream.append(strip)
                    encoder.append(stream.takeData())
                    try write(encoder.bytes)
                    encoder.bytes = []
                }
            }
            encoder.append(stream.finished())
            encoder.append(chunk: "IEND", [])
            try write(encoder.bytes)
        }
    }

    /// A number as the four bytes that chunks hold it in.
    package static func bigEndian(_ number: Int) -> [UInt8] {
        [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) }
    }

    /// One chunk by itself.
    static func chunk(_ type: String, _ data: [UInt8]) -> [UInt8] {
        let body = Array(type.utf8) + data
        return bigEndian(data.count) + body + bigEndian(Int(crc32(0, body, uInt(body.count))))
    }

    /// Starts a file with its signature and header.
    package init(width: Int, height: Int, hasAlpha: Bool) {
        let (bitDepth, colorType): (UInt8, UInt8) = (8, hasAlpha ? 6 : 2)
        append(
            chunk: "IHDR", Self.bigEndian(width) + Self.bigEndian(height) + [bitDepth, colorType, 0, 0, 0])
    }

    package mutating func append(chunk type: String, _ data: some Collection<UInt8>) {
        bytes += Self.bigEndian(data.count)
        let start = bytes.count
        bytes += type.utf8
        bytes += data
        let checksum = bytes[start...].withUnsafeBufferPointer { crc32(0, $0.baseAddress, uInt($0.count)) }
        bytes += Self.bigEndian(Int(checksum))
    }

    /// Appends the still picture, or an animation's first frame.
    package mutating func append(_ image: CompressedImage) {
        // Growing for the last few bytes would copy them all.
        bytes.reserveCapacity(
            bytes.count + image.data.count + 12 * (image.data.count / Self.longestDataChunk + 2))
        for start in stride(from: 0, to: image.data.count, by: Self.longestDataChunk) {
            append(chunk: "IDAT", image.data[start...].prefix(Self.longestDataChunk))
        }
    }

    /// The whole file.
    package consuming func finished() -> [UInt8] {
        append(chunk: "IEND", [])
        return bytes
    }

    private mutating func append(text: [String: String]) throws {
        for (keyword, text) in text.sorted(by: { $0.key < $1.key }) {
            try append(text: text, keyword: keyword)
        }
    }

    private mutating func append(text: String, keyword: String) throws {
        let plain = Array(text.utf8)
        var count = compressBound(uLong(plain.count))
        var compressed = [UInt8](repeating: 0, count: Int(count))
        guard compress(&compressed, &count, plain, uLong(plain.count)) == Z_OK else {
            throw Self.noMemory
        }
        // The keyword's end, "compressed", the method, no language and no translated keyword.
        let fields: [UInt8] = [0, 1, 0, 0, 0]
        append(chunk: "iTXt", Array(keyword.utf8) + fields + compressed.prefix(Int(count)))
    }
}
