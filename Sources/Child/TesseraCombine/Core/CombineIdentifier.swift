import TesseraFoundation

public struct CombineIdentifier: Hashable, Sendable, CustomStringConvertible {
    nonisolated(unsafe) private static var count: Int = 0

    /// Odd for an object, and otherwise even. It is no address, so that dictionaries keep their order.
    private let number: Int

    public init() {
        Self.count += 1
        number = 2 * Self.count
    }

    public init(_ object: AnyObject) { number = 2 * ObjectOrder.number(of: object) + 1 }

    public var description: String { "0x" + String(number, radix: 16) }
}
