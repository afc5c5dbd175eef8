/// How many columns a layout has. A number stands for that many, and a dictionary for `byWidth`.
public enum Columns: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByDictionaryLiteral {
    /// Always this many.
    case count(Int)
    /// As many of at least this width as fit with their spacing, and one at least.
    case minimumWidth(Double)
    /// A count for each container width from that key up.
    case byWidth([Double: Int])

    /// Creates a fixed count.
    public init(integerLiteral count: Int) { self = .count(count) }
    /// Creates counts by container width.
    public init(dictionaryLiteral counts: (Double, Int)...) { self = .byWidth(Dictionary(counts) { $1 }) }

    func resolved(inWidth width: Double, spacing: Double, environment: LayoutEnvironment) throws -> Int {
        switch self {
        case .count(let count):
            return count
        case .minimumWidth(let minimum):
            try Allowed.positive.check(minimum, "minimumWidth")
            try Allowed.positive.check(minimum + spacing, "minimumWidth with the spacing")
            return Int(max(1, min((width + spacing + lengthTolerance) / (minimum + spacing), Limits.length)))
        case .byWidth(let counts):
            return try counts.value(forWidth: environment.breadth)
        }
    }
}

extension Dictionary where Key == Double {
    /// The value of the greatest key that `width` reaches; below them all, of the least.
    func value(forWidth width: Double) throws -> Value {
        let reached = filter { $0.key <= width + lengthTolerance }.max { $0.key < $1.key }
        guard let entry = reached ?? self.min(by: { $0.key < $1.key }) else {
            throw TesseraError("a map by width is empty; give it at least the key 0")
        }
        return entry.value
    }
}
