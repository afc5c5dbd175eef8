/// A 64-bit FNV-1a hash, which unlike `Hasher`'s is the same in every process and release.
package struct StableHash: Hashable, Sendable {
    package private(set) var value: UInt64 = 0xCBF2_9CE4_8422_2325

    package init(_ bytes: [UInt8] = []) { for byte in bytes { add(byte) } }

    package mutating func add(_ byte: UInt8) { value = (value ^ UInt64(byte)) &* 0x100_0000_01B3 }
}

/// A 128-bit FNV-1a hash of the inputs and their lengths, in 32 hexadecimal digits. References store it, so
/// it never changes.
package func fingerprint(_ inputs: [[UInt8]]) -> String {
    var hash: UInt128 = 0x6C62_272E_07BB_0142_62B8_2175_6295_C58D
    func add(_ bytes: UnsafeRawBufferPointer) {
        // An iterator would make a debug build many times slower.
        var index = 0
        while index < bytes.count {
            hash = (hash ^ UInt128(bytes[index])) &* 0x100_0000_0000_0000_0000_013B
            index += 1
        }
    }
    for bytes in inputs {
        withUnsafeBytes(of: bytes.count.littleEndian, add)
        bytes.withUnsafeBytes(add)
    }
    let digits = String(hash, radix: 16)
    return String(repeating: "0", count: 32 - digits.count) + digits
}
