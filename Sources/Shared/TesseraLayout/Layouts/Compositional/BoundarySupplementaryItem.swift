/// A view at the edge of a section or of the whole layout: `NSCollectionLayoutBoundarySupplementaryItem`.
public struct BoundarySupplementaryItem: Hashable, Sendable, LayoutSized {
    /// The edge or corner at which the view lies. It is centred on an axis that is not named.
    public enum Alignment: String, CaseIterable, Sendable {
        /// The top edge.
        case top
        /// The top corner on the leading side.
        case topLeading
        /// The leading edge.
        case leading
        /// The bottom corner on the leading side.
        case bottomLeading
        /// The bottom edge.
        case bottom
        /// The bottom corner on the trailing side.
        case bottomTrailing
        /// The trailing edge.
        case trailing
        /// The top corner on the trailing side.
        case topTrailing

        var edges: Set<LayoutAnchor.Edge> {
            switch self {
            case .top: [.top]
            case .topLeading: [.top, .leading]
            case .leading: [.leading]
            case .bottomLeading: [.bottom, .leading]
            case .bottom: [.bottom]
            case .bottomTrailing: [.bottom, .trailing]
            case .trailing: [.trailing]
            case .topTrailing: [.top, .trailing]
            }
        }
    }

    /// The name under which such views are numbered.
    public var elementKind: String?
    /// The view's width.
    public var width: LayoutDimension
    /// The view's height.
    public var height: LayoutDimension
    /// The edge or corner at which the view lies.
    public var alignment: Alignment
    /// A shift in points.
    public var absoluteOffset: Point
    /// Whether the section grows to make room. Otherwise the view overlaps the cells.
    public var extendsBoundary: Bool
    /// Whether it holds its place on screen while its section scrolls.
    public var pinToVisibleBounds: Bool
    /// Shrinks the frame inside the room that it takes. Ignored on an estimated axis.
    public var contentInsets: Insets
    /// Higher values draw later. A pinned view is raised above everything else.
    public var zIndex: Int
    /// The text, from which an estimated length is measured.
    public var text: String?
    /// The fill, in place of the theme's.
    public var color: Color?

    /// Creates a boundary view. By default it is a full-width header that fits its text.
    public init(
        elementKind: String? = nil, width: LayoutDimension = .fractionalWidth(1),
        height: LayoutDimension = .estimated(44), alignment: Alignment = .top, absoluteOffset: Point = .zero,
        extendsBoundary: Bool = true, pinToVisibleBounds: Bool = false, contentInsets: Insets = 0,
        zIndex: Int = 1, text: String? = nil, color: Color? = nil
    ) {
        self.elementKind = elementKind
        self.width = width
        self.height = height
        self.alignment = alignment
        self.absoluteOffset = absoluteOffset
        self.extendsBoundary = extendsBoundary
        self.pinToVisibleBounds = pinToVisibleBounds
        self.contentInsets = contentInsets
        self.zIndex = zIndex
        self.text = text
        self.color = color
    }

    /// A header at the start of `axis`, a footer at its end, else a view on the side.
    func kind(along axis: Axis) -> Attributes.Kind {
        let position = alignment.edges.position(on: axis)
        return position == 0 ? .header : position == 1 ? .footer : .supplementary
    }
}
