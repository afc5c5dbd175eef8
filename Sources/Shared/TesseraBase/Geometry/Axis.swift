/// A direction in which content scrolls or a group runs.
public enum Axis: String, CaseIterable, Sendable {
    /// Top to bottom.
    case vertical
    /// Leading to trailing.
    case horizontal

    @inlinable package var perpendicular: Axis { self == .vertical ? .horizontal : .vertical }
}

/// The direction in which lines of items are read.
public enum LayoutDirection: String, CaseIterable, Sendable {
    /// The leading edge is on the left.
    case leftToRight = "ltr"
    /// The leading edge is on the right: finished frames are mirrored.
    case rightToLeft = "rtl"
}
