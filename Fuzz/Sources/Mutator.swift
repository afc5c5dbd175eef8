import CLibFuzzer

/// Numbers at the edges of what files may hold, which random bytes would seldom spell.
private let edgeNumbers: [String] = [
    "0", "1", "2", "3", "-1", "0.5", "0.001", "1e-9", "1e-300", "16", "64", "300", "-300", "32768",
    "16777217",
    "2000000", "999999999", "1e9", "-1e9", "2147483647", "9223372036854775807", "-9223372036854775808", "NaN",
    "Infinity",
]

/// Half of all mutations change one number. That keeps a file readable, so it reaches layout and drawing.
@_cdecl("LLVMFuzzerCustomMutator")
public func mutate(_ start: UnsafeMutablePointer<UInt8>, _ count: Int, _ capacity: Int, _ seed: UInt32) -> Int
{
    var bytes = Array(UnsafeBufferPointer(start: start, count: count))
    let numbers = bytes.split { !(0x30...0x39).contains($0) && $0 != UInt8(ascii: ".") }
    guard seed.isMultiple(of: 2), !numbers.isEmpty else { return LLVMFuzzerMutate(start, count, capacity) }
    let (choice, place) = Int(seed / 2).quotientAndRemainder(dividingBy: numbers.count)
    bytes.replaceSubrange(numbers[place].indices, with: edgeNumbers[choice % edgeNumbers.count].utf8)
    start.update(from: bytes, count: min(bytes.count, capacity))
    return min(bytes.count, capacity)
}
