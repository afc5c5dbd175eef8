import TesseraFoundation

/// Hides the standard library's in the app's code. That one hashes an address, so a set or dictionary of them
/// would have another order in every run.
public struct ObjectIdentifier: Hashable, Comparable, Sendable, CustomDebugStringConvertible {
    fileprivate let number: Int

    /// Identifies an object.
    public init(_ object: AnyObject) { number = ObjectOrder.number(of: object) }
    /// Identifies a type.
    public init(_ type: Any.Type) { number = ObjectOrder.number(ofType: type) }

    /// The identifier, written as an address is.
    public var debugDescription: String { "ObjectIdentifier(0x\(String(Int(bitPattern: self), radix: 16)))" }

    /// Orders identifiers by when they were first made.
    public static func < (first: ObjectIdentifier, second: ObjectIdentifier) -> Bool {
        first.number < second.number
    }
}

extension FixedWidthInteger {
    /// A number that stands for the address of an object.
    public init(bitPattern identifier: ObjectIdentifier) {
        self.init(truncatingIfNeeded: (identifier.number + 1) * 16)
    }
}
