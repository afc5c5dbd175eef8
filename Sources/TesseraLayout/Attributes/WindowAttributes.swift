/// The window around a screen's collection view.
public struct WindowAttributes: Hashable, Sendable {
    /// The size of the window, which a picture shows.
    public var size: Size
    /// The collection view's top left corner in the window.
    public var origin: Point

    package init(size: Size, origin: Point) { (self.size, self.origin) = (size, origin) }
}

extension WindowAttributes: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object {
            $0.field("size", size)
            $0.field("origin", origin)
        }
    }
}
