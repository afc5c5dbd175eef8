import TesseraUIKit

/// Up to `count` different values of a type, to name sample sections or items. None if it cannot make any.
func sampleIdentifiers<Identifier: Hashable>(_ count: Int) -> [Identifier] {
    let values: [Any]
    switch Identifier.self {
    case let type as any CaseIterable.Type: values = Array(allCases(of: type).prefix(count))
    case is Int.Type: values = Array(0..<count)
    case is String.Type: values = (0..<count).map { "Sample \($0 + 1)" }
    case is UUID.Type:
        values = (0..<count).compactMap {
            UUID(uuidString: String(format: "00000000-0000-4000-8000-%012ld", $0))
        }
    default: return Array(plainCases(of: Identifier.self).prefix(count))
    }
    return values.compactMap { $0 as? Identifier }
}

private func allCases<Cases: CaseIterable>(of type: Cases.Type) -> [Any] { Array(type.allCases) }

/// The cases of an enum that has no associated values, as most section identifiers are.
///
/// Swift's stable ABI puts the numbers of cases in an enum's type descriptor, and numbers plain cases from 0.
private func plainCases<Enum>(of type: Enum.Type) -> [Enum] {
    let metadata = unsafeBitCast(type as Any.Type, to: UnsafeRawPointer.self)
    let enumKind = 0x201
    guard metadata.load(as: Int.self) == enumKind, MemoryLayout<Enum>.size <= 1 else { return [] }
    let descriptor = metadata.load(fromByteOffset: MemoryLayout<Int>.size, as: UnsafeRawPointer.self)
    let casesWithValues = descriptor.load(fromByteOffset: 20, as: UInt32.self) & 0xFF_FFFF
    guard casesWithValues == 0 else { return [] }
    return (0..<descriptor.load(fromByteOffset: 24, as: UInt32.self)).map { tag in
        withUnsafeBytes(of: UInt8(tag)) { $0.load(as: Enum.self) }
    }
}
