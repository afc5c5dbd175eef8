/// A rule that places the items of one section. Conform to it to add a layout of your own.
///
/// Write it for vertical scrolling, left to right, with the section's top left corner at the origin.
/// Tessera turns it sideways, mirrors it, and adds headers, footers, pinning and effects.
///
/// ```swift
/// struct Staircase: SectionLayout {
///     func arrange(in context: LayoutContext) -> Arrangement {
///         let frames = (0..<context.itemCount).map { index in
///             Rect(x: Double(index % 4) * context.width / 4, y: Double(index) * 40,
///                  width: context.width / 4, height: 40)
///         }
///         return Arrangement(frames: frames, height: Double(frames.count) * 40)
///     }
/// }
/// ```
public protocol SectionLayout: Sendable {
    /// A frame for each item, and the height that they take together.
    func arrange(in context: LayoutContext) throws -> Arrangement
}

/// Where a layout has put a section's items.
public struct Arrangement: Sendable {
    /// One frame for each item, in order.
    public var frames: [Rect]
    /// The section's height between its header and footer, with its insets.
    public var height: Double
    /// The room that the layout left around the items. Annotations show it, and headers align to it.
    public var insets: Insets

    var rounding: PixelRounding = .none
    var minimumInteritemSpacing: Double?
    var compositional: CompositionalExtras?

    /// Creates an arrangement. The frames and the height already allow for `insets`.
    public init(frames: [Rect], height: Double, insets: Insets = 0) {
        self.frames = frames
        self.height = height
        self.insets = insets
    }
}

/// What UIKit does to a finished frame, once its place in the whole content is known.
enum PixelRounding: Sendable {
    case none, origin, originAndSize

    func apply(to frame: Rect, scale: Double) -> Rect {
        guard self != .none else { return frame }
        var rounded = frame
        rounded.origin = Point(
            x: frame.x.roundedToPixel(scale: scale), y: frame.y.roundedToPixel(scale: scale))
        if self == .originAndSize {
            rounded.width = frame.width.roundedToPixel(scale: scale)
            rounded.height = frame.height.roundedToPixel(scale: scale)
        }
        return rounded
    }
}
