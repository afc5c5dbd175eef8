/// A background behind a whole section: `NSCollectionLayoutDecorationItem`.
public struct DecorationItem: Hashable, Sendable {
    /// The name under which such views are numbered.
    public var elementKind: String?
    /// Shrinks the background from the section's bounds.
    public var contentInsets: Insets
    /// Higher values draw later. The default lies under the cells.
    public var zIndex: Int
    /// The fill, in place of the theme's.
    public var color: Color?

    /// Creates a background.
    public init(elementKind: String? = nil, contentInsets: Insets = 0, zIndex: Int = -1, color: Color? = nil)
    {
        self.elementKind = elementKind
        self.contentInsets = contentInsets
        self.zIndex = zIndex
        self.color = color
    }
}
