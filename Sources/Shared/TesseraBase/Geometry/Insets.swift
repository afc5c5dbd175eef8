/// Distances inwards from four edges. A number stands for the same distance on every edge.
///
/// Inside a layout, `left` is the leading edge and `right` the trailing one.
public struct Insets: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    /// The distance from the top edge.
    public var top: Double
    /// The distance from the left edge.
    public var left: Double
    /// The distance from the bottom edge.
    public var bottom: Double
    /// The distance from the right edge.
    public var right: Double

    /// Creates insets edge by edge.
    public init(top: Double = 0, left: Double = 0, bottom: Double = 0, right: Double = 0) {
        self.top = top
        self.left = left
        self.bottom = bottom
        self.right = right
    }

    /// Creates the same inset on every edge.
    public init(all inset: Double) { self.init(top: inset, left: inset, bottom: inset, right: inset) }
    /// Creates the same inset on every edge.
    public init(integerLiteral value: Int) { self.init(all: Double(value)) }
    /// Creates the same inset on every edge.
    public init(floatLiteral value: Double) { self.init(all: value) }

    @inlinable package var transposed: Insets { Insets(top: left, left: top, bottom: right, right: bottom) }
    @inlinable package var mirrored: Insets { Insets(top: top, left: right, bottom: bottom, right: left) }

    @inlinable package func start(on axis: Axis) -> Double { axis == .vertical ? top : left }
    @inlinable package func end(on axis: Axis) -> Double { axis == .vertical ? bottom : right }
    @inlinable package func total(on axis: Axis) -> Double { start(on: axis) + end(on: axis) }

    /// The two edges that end `axis`, with the other two at zero.
    @inlinable package func only(on axis: Axis) -> Insets {
        axis == .vertical ? Insets(top: top, bottom: bottom) : Insets(left: left, right: right)
    }

    package static func + (first: Insets, second: Insets) -> Insets {
        Insets(
            top: first.top + second.top, left: first.left + second.left,
            bottom: first.bottom + second.bottom, right: first.right + second.right)
    }
}
