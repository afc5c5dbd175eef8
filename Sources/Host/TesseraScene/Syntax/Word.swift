import TesseraSystem

/// A key or keyword without its spelling: `rowHeight`, `row_height` and `Row-Height` are one word.
///
/// It is held as a hash, so that finding a key allocates nothing.
struct Word: Hashable, Sendable {
    private var hash: StableHash = StableHash()

    init(_ text: String) {
        var text = text
        text.withUTF8 { add($0) }
    }

    private mutating func add(_ bytes: UnsafeBufferPointer<UInt8>) {
        var hasBegun = false
        for byte in bytes {
            // A leading mark counts: people write `_layout` to turn a key off.
            if byte == " " || (hasBegun && (byte == "_" || byte == "-")) { continue }
            hasBegun = true
            hash.add(byte.isLetter ? byte | 0x20 : byte)
        }
    }
}
