/// The bytes behind `SystemRandomNumberGenerator`, `UUID()` and `arc4random`. It is Vigna's SplitMix64.
enum SeededRandom {
    nonisolated(unsafe) private static var state: UInt64 = 0

    static func start(from seed: Int) {
        state = UInt64(truncatingIfNeeded: seed)
        srand48(seed)
    }

    static func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var mixed = state
        mixed = (mixed ^ (mixed >> 30)) &* 0xBF58_476D_1CE4_E5B9
        mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
        return mixed ^ (mixed >> 31)
    }

    static func fill(_ bytes: UnsafeMutableRawPointer, count: Int) {
        var offset = 0
        while offset < count {
            var word = next()
            memcpy(bytes + offset, &word, min(8, count - offset))
            offset += 8
        }
    }
}
