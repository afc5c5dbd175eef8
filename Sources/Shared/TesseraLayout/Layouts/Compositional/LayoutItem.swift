/// A cell's slot or a group of them: `NSCollectionLayoutItem` and `NSCollectionLayoutGroup`.
///
/// ```swift
/// LayoutItem.horizontal(height: 200, interItemSpacing: 4, subitems: [
///     LayoutItem(width: .fractionalWidth(2 / 3)),
///     .vertical(width: .fractionalWidth(1 / 3), interItemSpacing: 4, count: 2),
/// ])
/// ```
public struct LayoutItem: Sendable, LayoutSized {
    /// The slot's width.
    public var width: LayoutDimension
    /// The slot's height.
    public var height: LayoutDimension
    /// Shrinks the frame inside the slot. Ignored on an estimated axis.
    public var contentInsets: Insets
    /// Gaps outside the slot.
    public var edgeSpacing: EdgeSpacing
    /// Views anchored to the frame, such as badges.
    public var supplementaryItems: [SupplementaryItem]
    /// Whether an estimated length grows to match the largest among the items of its group that ask the same.
    public var uniformAcrossSiblings: Bool {
        get { !uniformAxes.isEmpty }
        set { uniformAxes = newValue ? Axis.allCases : [] }
    }
    package var uniformAxes: [Axis] = []
    package var contents: Contents = .cell

    /// Where a custom group puts one cell.
    package typealias CustomCell = (frame: Rect, zIndex: Int)

    package enum Contents: Sendable {
        case cell
        case run(Axis, spacing: LayoutSpacing, subitems: [LayoutItem], repetition: Repetition)
        case custom(@Sendable (Size) -> [CustomCell])
    }

    /// How many slots a group has.
    package enum Repetition: Sendable {
        /// As many as fit.
        case filling
        /// This many, which share the group's length: UIKit's `subitem:count:`.
        case sharing(Int)
        /// This many, each of its own length: UIKit's `repeatingSubitem:count:`.
        case repeating(Int)
    }

    /// Creates the slot of one cell. By default it fills its group.
    public init(
        width: LayoutDimension = .fractionalWidth(1), height: LayoutDimension = .fractionalHeight(1),
        contentInsets: Insets = 0, edgeSpacing: EdgeSpacing = EdgeSpacing(),
        supplementaryItems: [SupplementaryItem] = []
    ) {
        self.width = width
        self.height = height
        self.contentInsets = contentInsets
        self.edgeSpacing = edgeSpacing
        self.supplementaryItems = supplementaryItems
    }

    /// A group that takes `subitems` in turn from leading to trailing, as many as fit.
    ///
    /// With `count` it has that many, and they share its width equally.
    public static func horizontal(
        width: LayoutDimension = .fractionalWidth(1), height: LayoutDimension = .fractionalHeight(1),
        contentInsets: Insets = 0, edgeSpacing: EdgeSpacing = EdgeSpacing(),
        supplementaryItems: [SupplementaryItem] = [], interItemSpacing: LayoutSpacing = 0, count: Int? = nil,
        subitems: [LayoutItem] = [LayoutItem()]
    ) -> LayoutItem {
        LayoutItem(
            width: width, height: height, contentInsets: contentInsets, edgeSpacing: edgeSpacing,
            supplementaryItems: supplementaryItems
        ).holding(subitems, along: .horizontal, spacing: interItemSpacing, count: count)
    }

    /// A group that takes `subitems` in turn from top to bottom, as many as fit.
    ///
    /// With `count` it has that many, and they share its height equally.
    public static func vertical(
        width: LayoutDimension = .fractionalWidth(1), height: LayoutDimension = .fractionalHeight(1),
        contentInsets: Insets = 0, edgeSpacing: EdgeSpacing = EdgeSpacing(),
        supplementaryItems: [SupplementaryItem] = [], interItemSpacing: LayoutSpacing = 0, count: Int? = nil,
        subitems: [LayoutItem] = [LayoutItem()]
    ) -> LayoutItem {
        LayoutItem(
            width: width, height: height, contentInsets: contentInsets, edgeSpacing: edgeSpacing,
            supplementaryItems: supplementaryItems
        ).holding(subitems, along: .vertical, spacing: interItemSpacing, count: count)
    }

    /// A group whose cells go where `frames` says, given the group's size less its insets.
    public static func custom(
        width: LayoutDimension = .fractionalWidth(1), height: LayoutDimension = .fractionalHeight(1),
        contentInsets: Insets = 0, edgeSpacing: EdgeSpacing = EdgeSpacing(),
        supplementaryItems: [SupplementaryItem] = [], frames: @escaping @Sendable (Size) -> [Rect]
    ) -> LayoutItem {
        var group = LayoutItem(
            width: width, height: height, contentInsets: contentInsets, edgeSpacing: edgeSpacing,
            supplementaryItems: supplementaryItems)
        group.contents = .custom { frames($0).map { ($0, 0) } }
        return group
    }

    /// This item as a group of `subitems`.
    package func holding(_ subitems: [LayoutItem], along axis: Axis, spacing: LayoutSpacing, count: Int?)
        -> LayoutItem
    {
        var group = self
        let repetition = count.map(Repetition.sharing) ?? .filling
        group.contents = .run(axis, spacing: spacing, subitems: subitems, repetition: repetition)
        return group
    }
}
