/// What is known of one section as a whole, for drawing, annotating and checking.
public struct SectionAttributes: Hashable, Sendable {
    /// The section's bounds in content coordinates, with its header, insets and footer.
    public var frame: Rect
    /// The name that the scene gave it.
    public var id: String?
    /// The room between the cells and the section's sides, header and footer, as it lies on screen.
    public var insets: Insets = 0
    /// The number of cells, on screen or not.
    public var itemCount: Int?
    /// The length of the row, if the section scrolls across the layout's direction.
    public var contentLength: Double?
    /// How far that row has scrolled from its leading end.
    public var offset: Double?
    /// The least gap between the items of a line, if the section is a flow.
    public var minimumInteritemSpacing: Double?
    /// Settings that beat the list's style in this section.
    public var style: Style?

    /// Creates a section of which only the bounds are known.
    public init(frame: Rect) { self.frame = frame }
}
