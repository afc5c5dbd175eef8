import CDeflate
import TesseraBase

extension PNGFile {
    /// The first text stored under an ASCII `keyword`, in any of the three kinds of text chunk.
    ///
    /// Text that is damaged, or longer than `limit` bytes, counts as absent: the pixels are still good.
    package func text(forKeyword keyword: String, limit: Int = Limits.sceneBytes) -> String? {
        let name = Array(keyword.utf8) + [0]
        let kinds = ["tEXt", "zTXt", "iTXt"]
        guard let chunk = chunks.first(where: { kinds.contains($0.type) && $0.data.starts(with: name) })
        else { return nil }
        let body = chunk.data.dropFirst(name.count)
        guard chunk.type == "iTXt" else {
            let latin1 = chunk.type == "tEXt" ? Array(body) : inflate(body.dropFirst(), limit: limit)
            return latin1.map { String(String.UnicodeScalarView($0.lazy.map { Unicode.Scalar($0) })) }
        }
        // After the compression flag and method come a language, a translated keyword and the text.
        let fields = body.dropFirst(2).split(separator: 0, maxSplits: 2, omittingEmptySubsequences: false)
        guard fields.count == 3 else { return nil }
        let utf8 = body.first == 0 ? Array(fields[2]) : inflate(fields[2], limit: limit)
        return utf8.map { String(decoding: $0, as: UTF8.self) }
    }

    func inflate(_ stream: ArraySlice<UInt8>, limit: Int) -> [UInt8]? {
        guard !stream.isEmpty, let decompressor = libdeflate_alloc_decompressor() else { return nil }
        defer { libdeflate_free_decompressor(decompressor) }
        var capacity = min(limit, stream.count * 16)
        while true {
            var result = LIBDEFLATE_BAD_DATA
            let bytes = [UInt8](unsafeUninitializedCapacity: capacity) { buffer, count in
                result = stream.withUnsafeBytes {
                    libdeflate_zlib_decompress(
                        decompressor, $0.baseAddress, $0.count, buffer.baseAddress, capacity, &count)
                }
            }
            if result == LIBDEFLATE_SUCCESS { return bytes }
            guard result == LIBDEFLATE_INSUFFICIENT_SPACE, capacity < limit else { return nil }
            capacity = min(limit, capacity * 8)
        }
    }
}
