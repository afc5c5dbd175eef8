/// A 64-bit FNV-1a hash, which unlike `Hasher`'s is the same in every process and release.
package struct StableHash: Hashable, Sendable {
    package private(set) var value: UInt64 = 0xCBF2_9CE4_8422_2325

    package init(_ bytes: [UInt8] = []) { for byte in bytes { add(byte) } }

    package mutating func add(_ byte: UInt8) { value = (value ^ UInt64(byte)) &* 0x100_0000_01B3 }
}
