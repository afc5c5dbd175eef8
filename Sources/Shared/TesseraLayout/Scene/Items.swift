/// A section's items: a list that repeats in turn up to a count, without being copied.
///
/// A number stands for that many placeholders, and an array for itself.
public struct Items: Sendable, RandomAccessCollection, ExpressibleByIntegerLiteral, ExpressibleByArrayLiteral
{
    /// The list that repeats. Never empty.
    package let templates: [Item]
    /// The count as given, which validation refuses if it is negative.
    package let requestedCount: Int

    /// Creates `count` items from `items` in turn; by default, each once. No items gives placeholders.
    public init(_ items: [Item] = [], count: Int? = nil) {
        templates = items.isEmpty ? [Item()] : items
        requestedCount = count ?? items.count
    }

    /// Creates placeholders.
    public init(integerLiteral count: Int) { self.init(count: count) }
    /// Creates each item once.
    public init(arrayLiteral items: Item...) { self.init(items) }

    /// Items of varied shapes, for a layout that asks for sizes and comes with no scene.
    package static func samples(count: Int) -> Items {
        Items([0.75, 1.25, 1, 0.625, 1.5, 0.8, 1.1].map { Item(ratio: $0) }, count: count)
    }

    /// Zero.
    public var startIndex: Int { 0 }
    /// The number of items.
    public var endIndex: Int { Swift.max(0, requestedCount) }
    /// The item at `index`.
    public subscript(index: Int) -> Item { templates[index % templates.count] }
}
