/// How far the user has scrolled from rest. A number stands for that many points.
public enum ScrollOffset: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    /// A distance, which may lie past either end.
    case points(Double)
    /// As far as the content goes.
    case end

    /// Creates a distance in points.
    public init(integerLiteral value: Int) { self = .points(Double(value)) }
    /// Creates a distance in points.
    public init(floatLiteral value: Double) { self = .points(value) }

    package func resolved(maximum: Double) -> Double {
        if case .points(let distance) = self { distance } else { maximum }
    }
}

/// Where scrolling comes to rest.
public enum Snap: String, CaseIterable, Sendable {
    /// Wherever it is let go.
    case none
    /// Where the nearest cell's centre meets the viewport's.
    case center
    /// Where the nearest cell's start meets the container's.
    case start
}
