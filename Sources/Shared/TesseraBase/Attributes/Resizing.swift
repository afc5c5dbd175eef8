/// How code might change the size of a view that sizes itself, from the least to the most.
package enum Resizing: Int, Codable, Sendable {
    case none
    /// Only by an image, which matters unless constraints fix the size of its view.
    case byImage
    case byAnything
}
