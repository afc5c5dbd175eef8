/// A run of items under one layout, between an optional header and footer.
public struct Section: Sendable {
    /// A name by which overrides and reports refer to the section.
    public var id: String?
    /// The view before the items.
    public var header: HeaderFooter?
    /// The view after the items.
    public var footer: HeaderFooter?
    /// The section's own layout, in place of the scene's.
    public var layout: (any SectionLayout)?
    /// The section's own effects, in place of the scene's.
    public var effects: [any Effect]?
    /// How far the row of an orthogonal section has scrolled.
    public var offset: ScrollOffset?
    /// Whether a paging row goes from `offset` to where it would rest. If not, it is shown in mid-swipe.
    public var snaps: Bool = true
    /// Whether the safe area insets the section's sides. By default it does, except in a flow.
    public var safeArea: Bool?
    /// Settings that beat the scene's style.
    public var style: Style?
    /// The items: a number of placeholders, or a list.
    public var items: Items
    /// Where a file describes the section, for errors.
    package var position: FilePosition?
    /// What insets the sides in place of the safe area, as it lies on screen: UIKit's `contentInsetsReference`.
    package var sideInsets: Insets?
    /// The same for boundary items, which then ignore the layout's own insets.
    package var boundarySideInsets: Insets?

    /// Creates a section. `count` repeats `items` in turn up to that many.
    public init(
        id: String? = nil, header: HeaderFooter? = nil, footer: HeaderFooter? = nil,
        layout: (any SectionLayout)? = nil, effects: [any Effect]? = nil, offset: ScrollOffset? = nil,
        safeArea: Bool? = nil, style: Style? = nil, items: Items = 0, count: Int? = nil
    ) {
        self.id = id
        self.header = header
        self.footer = footer
        self.layout = layout
        self.effects = effects
        self.offset = offset
        self.safeArea = safeArea
        self.style = style
        self.items = Items(items.templates, count: count ?? items.requestedCount)
    }
}

/// A section's header or footer. A string stands for its text.
public struct HeaderFooter: Hashable, Sendable, ExpressibleByStringLiteral {
    /// The title.
    public var text: String?
    /// The length when scrolling sideways. With none it fits the text, 44 at least.
    public var width: Double?
    /// The length when scrolling vertically. With none it fits the text, 44 at least.
    public var height: Double?
    /// Whether it holds its place on screen while its section scrolls.
    public var pinned: Bool
    /// Shrinks the frame inside the room that it takes.
    public var contentInsets: Insets

    /// Creates a header or footer.
    public init(
        text: String? = nil, width: Double? = nil, height: Double? = nil, pinned: Bool = false,
        contentInsets: Insets = 0
    ) {
        self.text = text
        self.width = width
        self.height = height
        self.pinned = pinned
        self.contentInsets = contentInsets
    }

    /// Creates one that fits its text.
    public init(stringLiteral text: String) { self.init(text: text) }
}
