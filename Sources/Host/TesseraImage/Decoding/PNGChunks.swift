import CDeflate
import TesseraBase

/// Steps through the chunks of a PNG, checking each one's length and checksum.
package struct PNGChunks {
    package struct Chunk: Sendable {
        package var type: String
        package var data: ArraySlice<UInt8>
    }

    private static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

    private let bytes: [UInt8]
    private let path: String
    private var position: Int = signature.count

    init(_ bytes: [UInt8], path: String) throws {
        guard ImageFormat(of: bytes) == .png else {
            throw ImageFormat.mismatch(bytes, path: path, wanted: "a PNG")
        }
        guard bytes.count >= Self.signature.count else { throw ImageFormat.png.truncation(path: path) }
        guard bytes.starts(with: Self.signature) else {
            throw ImageFormat.png.damage(
                "its line ends were converted; add `*.png binary` to .gitattributes", path: path)
        }
        self.bytes = bytes
        self.path = path
    }

    /// The type of the next chunk, which need not be whole.
    var nextType: String {
        String(decoding: bytes.dropFirst(position + 4).prefix(4), as: UTF8.self)
    }

    mutating func next() throws -> Chunk {
        guard let length = bytes[...].integer(at: position, byteCount: 4),
            let checksum = bytes[...].integer(at: position + 8 + length, byteCount: 4)
        else { throw ImageFormat.png.truncation(path: path) }
        let checked = bytes[(position + 4)..<(position + 8 + length)]
        let chunk = Chunk(type: nextType, data: checked.dropFirst(4))
        position = checked.endIndex + 4
        if checked.withUnsafeBytes({ libdeflate_crc32(0, $0.baseAddress, $0.count) }) == checksum {
            return chunk
        }
        // As in other readers, a damaged optional chunk, whose type starts in lower case, is passed over.
        guard chunk.type.first?.isLowercase == true, chunk.type != "tRNS" else {
            throw ImageFormat.png.damage("a checksum does not match", path: path)
        }
        return Chunk(type: "", data: [])
    }
}

extension ArraySlice<UInt8> {
    /// The unsigned number `offset` bytes from the slice's start, or `nil` if it would run past the end.
    func integer(at offset: Int, byteCount: Int, isBigEndian: Bool = true) -> Int? {
        let digits = dropFirst(offset).prefix(byteCount)
        guard digits.count == byteCount else { return nil }
        return (isBigEndian ? Array(digits) : digits.reversed()).reduce(0) { $0 << 8 | Int($1) }
    }
}
