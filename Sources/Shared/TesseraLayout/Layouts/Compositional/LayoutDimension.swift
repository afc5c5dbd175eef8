/// A length in a compositional layout: `NSCollectionLayoutDimension`. A number stands for `absolute`.
public enum LayoutDimension: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    /// A length in points.
    case absolute(Double)
    /// A fraction of the container's width.
    case fractionalWidth(Double)
    /// A fraction of the container's height.
    case fractionalHeight(Double)
    /// The item's own length or what its content needs; with neither, this estimate.
    case estimated(Double)

    /// Creates a length in points.
    public init(integerLiteral value: Int) { self = .absolute(Double(value)) }
    /// Creates a length in points.
    public init(floatLiteral value: Double) { self = .absolute(value) }

    var isEstimated: Bool { if case .estimated = self { true } else { false } }

    /// The fraction of the container's length on `axis`, if that is what this is.
    func fraction(of axis: Axis) -> Double? {
        switch (self, axis) {
        case (.fractionalWidth(let fraction), .horizontal), (.fractionalHeight(let fraction), .vertical):
            fraction
        default: nil
        }
    }

    /// The length before any measuring. A fraction is rounded down to a device pixel.
    func resolved(in container: Size, scale: Double) -> Double {
        switch self {
        case .absolute(let length), .estimated(let length): length
        case .fractionalWidth(let fraction): (container.width * fraction).flooredToPixel(scale: scale)
        case .fractionalHeight(let fraction): (container.height * fraction).flooredToPixel(scale: scale)
        }
    }

    func validate(_ name: String) throws {
        switch self {
        case .absolute(let value), .estimated(let value), .fractionalWidth(let value),
            .fractionalHeight(let value):
            try Allowed.zeroOrMore.check(value, name)
        }
    }
}

/// Anything with a width and a height in a compositional layout.
protocol LayoutSized {
    var width: LayoutDimension { get }
    var height: LayoutDimension { get }
    var contentInsets: Insets { get }
}

extension LayoutSized {
    func dimension(on axis: Axis) -> LayoutDimension { axis == .vertical ? height : width }

    func resolvedSize(in container: Size, scale: Double) throws -> Size {
        try width.validate("a width")
        try height.validate("a height")
        try Allowed.any.check(contentInsets, "contentInsets")
        return Size(
            width: width.resolved(in: container, scale: scale),
            height: height.resolved(in: container, scale: scale))
    }

    /// UIKit drops content insets on an estimated axis.
    var effectiveInsets: Insets {
        (width.isEstimated ? 0 : contentInsets.only(on: .horizontal))
            + (height.isEstimated ? 0 : contentInsets.only(on: .vertical))
    }
}
