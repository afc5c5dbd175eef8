/// A gap in a compositional layout: `NSCollectionLayoutSpacing`. A number stands for `fixed`.
public enum LayoutSpacing: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    /// Exactly this length.
    case fixed(Double)
    /// At least this length, plus an equal share of the spare room.
    case flexible(Double)

    /// Creates a fixed gap.
    public init(integerLiteral value: Int) { self = .fixed(Double(value)) }
    /// Creates a fixed gap.
    public init(floatLiteral value: Double) { self = .fixed(value) }

    var minimum: Double {
        switch self {
        case .fixed(let length), .flexible(let length): length
        }
    }

    /// How many shares of the spare room the gap takes.
    var shares: Double { if case .flexible = self { 1 } else { 0 } }
}

/// Gaps outside an item or group: `NSCollectionLayoutEdgeSpacing`.
public struct EdgeSpacing: Hashable, Sendable {
    /// The gap before the leading edge.
    public var leading: LayoutSpacing
    /// The gap above.
    public var top: LayoutSpacing
    /// The gap after the trailing edge.
    public var trailing: LayoutSpacing
    /// The gap below.
    public var bottom: LayoutSpacing

    /// Creates gaps edge by edge.
    public init(
        leading: LayoutSpacing = 0, top: LayoutSpacing = 0, trailing: LayoutSpacing = 0,
        bottom: LayoutSpacing = 0
    ) {
        self.leading = leading
        self.top = top
        self.trailing = trailing
        self.bottom = bottom
    }

    var minimum: Insets {
        Insets(top: top.minimum, left: leading.minimum, bottom: bottom.minimum, right: trailing.minimum)
    }

    var shares: Insets {
        Insets(top: top.shares, left: leading.shares, bottom: bottom.shares, right: trailing.shares)
    }

    /// Where something of `length` starts when it has `room` to itself on `axis`.
    func start(of length: Double, in room: Double, on axis: Axis) -> Double {
        let spare = max(0, room - length - minimum.total(on: axis))
        return minimum.start(on: axis) + spare * shares.start(on: axis) / max(1, shares.total(on: axis))
    }
}
