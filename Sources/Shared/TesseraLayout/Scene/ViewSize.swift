/// The size at which a view or cell is shown by itself.
///
/// ```swift
/// scene.viewSize = ViewSize(width: 320, height: nil)
/// ```
public struct ViewSize: Hashable, Sendable {
    /// The width, or `nil` for the least that fits the view's content.
    public var width: Double?
    /// The height, or `nil` for the least that fits the view's content.
    public var height: Double?

    /// Creates a size in which either length may be left to the view.
    public init(width: Double?, height: Double?) {
        self.width = width
        self.height = height
    }

    /// Reads `320xfit`, in which either length may be `fit`.
    package init?(text: String) {
        let parts = text.lowercased().split(omittingEmptySubsequences: false) { "x×".contains($0) }
        let words = parts.map { $0.filter { $0 != " " } }
        let lengths = words.map { Double($0).flatMap { $0 > 0 && $0 <= Limits.length ? $0 : nil } }
        guard words.count == 2, zip(words, lengths).allSatisfy({ $0 == "fit" || $1 != nil }) else {
            return nil
        }
        self.init(width: lengths[0], height: lengths[1])
    }
}
