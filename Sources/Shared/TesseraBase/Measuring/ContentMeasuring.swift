/// What a self-sizing element shows.
package struct Content: Hashable, Sendable {
    package var kind: Attributes.Kind
    package var text: String?
    package var subtitle: String?
    /// Width ÷ height of the item's picture (its `ratio` or its photo's), if it has one.
    package var pictureRatio: Double?
    /// Whether the item has a photo or a colour, which a row shows as its thumbnail.
    package var hasThumbnail: Bool
    /// The element's style, already merged with its section's and its scene's.
    package var style: Style
    /// For a header or footer, the room from its leading edge to its section's cells.
    package var leadingInset: Double

    package init(
        kind: Attributes.Kind = .cell, text: String?, subtitle: String? = nil, pictureRatio: Double? = nil,
        hasThumbnail: Bool = false, style: Style, leadingInset: Double = 0
    ) {
        self.kind = kind
        self.text = text
        self.subtitle = subtitle
        self.pictureRatio = pictureRatio
        self.hasThumbnail = hasThumbnail
        self.style = style
        self.leadingInset = leadingInset
    }
}

/// Measures text and photos for layouts, which know nothing of fonts or files.
package protocol ContentMeasuring: Sendable {
    /// The least size that shows all of `content`, padding included, wrapped at `maximumWidth`,
    /// which may be infinite. A card's picture spans `maximumWidth` where that is finite.
    func size(of content: Content, maximumWidth: Double) throws -> Size

    /// The size of a photo in pixels, the right way up.
    func sizeOfImage(at path: String) throws -> Size
}
