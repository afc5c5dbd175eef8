/// What a picture shows, and how finely. No option moves a frame.
public struct RenderOptions: Hashable, Sendable {
    /// The picture's pixels per point, up to 16, or `nil` for the display's.
    public var scale: Double?
    /// Whether the picture shows all the content and not just the viewport.
    public var full: Bool
    /// Whether the page behind the elements is left out.
    public var transparent: Bool
    /// Whether sizes, gaps, insets and bounds are marked.
    public var annotate: Bool
    /// Whether a device's outline surrounds the picture.
    public var deviceFrame: Bool
    /// The title of an SVG or a PDF.
    public var title: String?
    /// How the cells of a screen are drawn.
    public var cells: CellDrawing = .own

    /// Creates options. By default a picture shows the viewport as the display would.
    public init(
        scale: Double? = nil, full: Bool = false, transparent: Bool = false, annotate: Bool = false,
        deviceFrame: Bool = false, title: String? = nil
    ) {
        self.scale = scale
        self.full = full
        self.transparent = transparent
        self.annotate = annotate
        self.deviceFrame = deviceFrame
        self.title = title
    }
}

/// How the cells and supplementary views of a screen are drawn.
public enum CellDrawing: String, CaseIterable, Sendable {
    /// As the app's own views.
    case own
    /// As the theme's placeholders, in the same frames.
    case tiles
}
