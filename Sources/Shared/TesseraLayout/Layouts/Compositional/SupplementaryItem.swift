/// A view anchored to an item or group, such as a badge: `NSCollectionLayoutSupplementaryItem`.
public struct SupplementaryItem: Hashable, Sendable, LayoutSized {
    /// The name under which such views are numbered.
    public var elementKind: String?
    /// The view's width.
    public var width: LayoutDimension
    /// The view's height.
    public var height: LayoutDimension
    /// The point of the host to which the view is tied.
    public var containerAnchor: LayoutAnchor
    /// The point of the view that goes there. By default the same one, so that it sits inside.
    public var itemAnchor: LayoutAnchor?
    /// Shrinks the frame. Ignored on an estimated axis.
    public var contentInsets: Insets
    /// Higher values draw later.
    public var zIndex: Int
    /// The text, from which an estimated length is measured.
    public var text: String?
    /// The fill, in place of the theme's.
    public var color: Color?

    /// Creates an anchored view.
    public init(
        elementKind: String? = nil, width: LayoutDimension = .fractionalWidth(1),
        height: LayoutDimension = .fractionalHeight(1), containerAnchor: LayoutAnchor = LayoutAnchor(),
        itemAnchor: LayoutAnchor? = nil, contentInsets: Insets = 0, zIndex: Int = 1, text: String? = nil,
        color: Color? = nil
    ) {
        self.elementKind = elementKind
        self.width = width
        self.height = height
        self.containerAnchor = containerAnchor
        self.itemAnchor = itemAnchor
        self.contentInsets = contentInsets
        self.zIndex = zIndex
        self.text = text
        self.color = color
    }

    /// The frame of a view of `size` on `host`. Both anchors' offsets add.
    func frame(ofSize size: Size, on host: Rect) -> Rect {
        var frame = Rect(origin: host.origin, size: size)
        for axis in Axis.allCases {
            let ownPoint = (itemAnchor ?? containerAnchor).edges.position(on: axis) * size[axis]
            frame.origin[axis] +=
                containerAnchor.edges.position(on: axis) * host.size[axis] - ownPoint
                + containerAnchor.offset(on: axis, for: size) + (itemAnchor?.offset(on: axis, for: size) ?? 0)
        }
        return frame.inset(by: effectiveInsets)
    }
}

/// A point on a rectangle, and a shift from it: `NSCollectionLayoutAnchor`.
public struct LayoutAnchor: Hashable, Sendable {
    /// An edge of a rectangle.
    public enum Edge: String, CaseIterable, Sendable {
        /// The top edge.
        case top
        /// The edge at which lines start.
        case leading
        /// The bottom edge.
        case bottom
        /// The edge at which lines end.
        case trailing
    }

    /// The edges that the point lies on. With neither or both of an axis, it is in the middle.
    public var edges: Set<Edge>
    /// A shift in points.
    public var absoluteOffset: Point
    /// A shift in fractions of the anchored view's own size.
    public var fractionalOffset: Point

    /// Creates an anchor.
    public init(edges: Set<Edge> = [], absoluteOffset: Point = .zero, fractionalOffset: Point = .zero) {
        self.edges = edges
        self.absoluteOffset = absoluteOffset
        self.fractionalOffset = fractionalOffset
    }

    func offset(on axis: Axis, for size: Size) -> Double {
        absoluteOffset[axis] + fractionalOffset[axis] * size[axis]
    }
}

extension Set<LayoutAnchor.Edge> {
    /// 0 at the start of `axis`, 1 at its end, and ½ where neither or both are named.
    func position(on axis: Axis) -> Double {
        let atStart = contains(axis == .vertical ? .top : .leading)
        let atEnd = contains(axis == .vertical ? .bottom : .trailing)
        return atStart == atEnd ? 0.5 : atEnd ? 1 : 0
    }
}
