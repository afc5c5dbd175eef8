/// A kind of layout fault that Tessera can look for.
public struct CheckRule: Hashable, Sendable, CaseIterable, CustomStringConvertible {
    package let name: String

    /// Cells at one `zIndex` that intersect by more than a device pixel.
    public static let overlap: CheckRule = CheckRule(name: "overlap")
    /// A cell outside the content size.
    public static let outOfBounds: CheckRule = CheckRule(name: "outOfBounds")
    /// A frame that is NaN, infinite, negative or empty.
    public static let invalidFrame: CheckRule = CheckRule(name: "invalidFrame")
    /// A flow item wider than its line.
    public static let itemTooWide: CheckRule = CheckRule(name: "itemTooWide")
    /// A column lost by less than a point.
    public static let nearMiss: CheckRule = CheckRule(name: "nearMiss")
    /// An element that a Swift layout's rect query should return and does not.
    public static let missingFromQuery: CheckRule = CheckRule(name: "missingFromQuery")
    /// A Swift layout whose rect and item queries disagree.
    public static let inconsistentAttributes: CheckRule = CheckRule(name: "inconsistentAttributes")
    /// A Swift layout whose frames after rotation differ from a fresh layout's.
    public static let staleAfterResize: CheckRule = CheckRule(name: "staleAfterResize")
    /// A Swift layout that crashes with no sections, an empty section or one item.
    public static let crash: CheckRule = CheckRule(name: "crash")

    /// Every rule.
    public static let allCases: [CheckRule] = [
        .overlap, .outOfBounds, .invalidFrame, .itemTooWide, .nearMiss, .missingFromQuery,
        .inconsistentAttributes, .staleAfterResize, .crash,
    ]

    /// The rule's name in scenes and reports.
    public var description: String { name }
}
