/// The result of every layout, and all that the renderer sees.
public struct AttributeList: Hashable, Sendable {
    /// The size of the collection view.
    public var viewport: Size
    /// The display's pixels per point.
    public var scale: Double = 2
    /// The point of the content at the viewport's top left corner, as in UIKit.
    public var contentOffset: Point = .zero
    /// The size of the content, without insets.
    public var contentSize: Size
    /// The room around the content, without the safe area.
    public var contentInset: Insets = 0
    /// The viewport's edges that the system covers.
    public var safeArea: Insets = 0
    /// The axis along which sections follow each other.
    public var scrollDirection: Axis = .vertical
    /// The direction in which the frames were laid out. They are already mirrored.
    public var layoutDirection: LayoutDirection = .leftToRight
    /// A light or a dark page.
    public var appearance: Appearance = .light
    /// How the elements look.
    public var style: Style = Style()
    /// The rules that checks skip.
    public var disabledChecks: Set<CheckRule> = []
    /// Every section, in order.
    public var sections: [SectionAttributes] = []
    /// The elements. Those of one `zIndex` draw in this order.
    public var elements: [Attributes]
    /// The window around the collection view, if the list is of a screen.
    public var window: WindowAttributes?
    /// Whatever did not come from the app's own code.
    public var standIns: [StandIn] = []

    /// Creates a list. With no `contentSize`, the content ends at the furthest frame.
    public init(viewport: Size, contentSize: Size? = nil, elements: [Attributes]) {
        self.viewport = viewport
        self.elements = elements
        self.contentSize =
            contentSize
            ?? elements.lazy.filter(\.frame.isFinite).reduce(Size.zero) {
                Size(width: max($0.width, $1.frame.maxX), height: max($0.height, $1.frame.maxY))
            }
    }

    /// The part of the content that is on screen.
    public var visibleRect: Rect { Rect(origin: contentOffset, size: viewport) }

    /// The content inset with the safe area added along the scroll direction, as UIKit does.
    package var adjustedContentInset: Insets { contentInset + safeArea.only(on: scrollDirection) }

    /// All the content with its insets: what a full picture shows. With no content, the viewport.
    package var fullRect: Rect {
        guard contentSize[scrollDirection] > 0 else { return visibleRect }
        let inset = adjustedContentInset
        var rect = Rect(
            x: -inset.left, y: -inset.top, width: contentSize.width + inset.total(on: .horizontal),
            height: contentSize.height + inset.total(on: .vertical))
        let across = scrollDirection.perpendicular
        rect.size[across] = max(rect.size[across], viewport[across])
        return rect
    }

    /// The style of one element: the list's, then its section's, then its own.
    package func style(of element: Attributes) -> Style {
        let section = element.section.flatMap { sections.indices.contains($0) ? sections[$0] : nil }
        return style.overridden(by: section?.style).overridden(by: element.style)
    }
}
