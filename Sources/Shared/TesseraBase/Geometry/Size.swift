/// A width and a height in points.
public struct Size: Hashable, Sendable {
    /// The horizontal length.
    public var width: Double
    /// The vertical length.
    public var height: Double

    /// No width and no height.
    public static let zero: Size = Size(width: 0, height: 0)

    /// Creates a size.
    public init(width: Double, height: Double) {
        self.width = width
        self.height = height
    }

    @inlinable package var transposed: Size { Size(width: height, height: width) }

    @inlinable package subscript(axis: Axis) -> Double {
        get { axis == .vertical ? height : width }
        set { if axis == .vertical { height = newValue } else { width = newValue } }
    }
}
