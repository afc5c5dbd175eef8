/// A layout that has been computed for one size and scrolled to one place, ready to answer queries.
///
/// Scrolling gives a new value and reruns only effects and pinning. For another size, prepare the
/// scene again.
public protocol PreparedLayout: Sendable {
    /// The attribute list at the current offset, with the elements that `coverage` asks for.
    func attributeList(_ coverage: Coverage) throws -> AttributeList

    /// The elements whose bounding boxes intersect `rect`, in content coordinates.
    func attributes(in rect: Rect) throws -> [Attributes]

    /// The attributes of one cell, or `nil` if there is no such item.
    func attributes(forItem item: Int, inSection section: Int) throws -> Attributes?

    /// Where scrolling comes to rest when the user lets go heading for `proposed`.
    func targetContentOffset(forProposed proposed: Point) throws -> Point

    /// The same layout with its viewport at `contentOffset`, which is neither snapped nor clamped.
    func scrolled(to contentOffset: Point) throws -> any PreparedLayout

    /// Where the row of an orthogonal section comes to rest when it is let go heading for `proposed`.
    func targetOffset(forProposed proposed: Double, inSection section: Int) throws -> Double

    /// The same layout with the row of an orthogonal section at `offset`, which is not snapped.
    func scrolled(section: Int, to offset: Double) throws -> any PreparedLayout
}

extension PreparedLayout {
    /// The size of the content, without insets.
    public var contentSize: Size {
        get throws { try attributeList(.outline).contentSize }
    }
}

/// Which elements an attribute list holds.
public enum Coverage: Sendable {
    /// None: only the sizes, the offset and the sections.
    case outline
    /// Those on screen.
    case visible
    /// Every one, on screen or not.
    case all
}
