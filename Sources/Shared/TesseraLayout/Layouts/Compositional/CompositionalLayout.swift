/// A section of `UICollectionViewCompositionalLayout`: one group, repeated until the items run out.
///
/// ```swift
/// CompositionalLayout(
///     group: .vertical(width: .fractionalWidth(0.9), height: 210, count: 3),
///     interGroupSpacing: 10, orthogonalScrollingBehavior: .groupPagingCentered)
/// ```
/// ```
///  ][ 0       ][ 3
///  ][ 1       ][ 4
///  ][ 2       ][ 5
/// ```
public struct CompositionalLayout: SectionLayout {
    /// Whether a section's groups form a row across the layout, and where that row rests.
    public enum OrthogonalScrollingBehavior: String, CaseIterable, Sendable {
        /// The groups follow the layout's own direction.
        case none
        /// The row rests anywhere.
        case continuous
        /// The row rests with a group at the leading inset.
        case continuousGroupLeadingBoundary
        /// The row rests at a multiple of the view's width less the side insets.
        case paging
        /// The row rests with a group at the leading inset.
        case groupPaging
        /// The row rests with a group in the middle.
        case groupPagingCentered
    }

    /// Changes the attributes of a section's visible cells, given the scroll offset.
    ///
    /// As in UIKit, an orthogonal row's frames are those before it scrolled, and the offset holds how
    /// far it has.
    public typealias VisibleItemsHandler = @Sendable (inout [Attributes], Point, LayoutEnvironment) -> Void

    /// The group that repeats.
    public var group: LayoutItem
    /// The gap between groups.
    public var interGroupSpacing: Double
    /// The room around the groups.
    public var contentInsets: Insets
    /// Whether the groups form a row across the layout, and where it rests.
    public var orthogonalScrollingBehavior: OrthogonalScrollingBehavior
    /// Headers, footers and views on the sides.
    public var boundarySupplementaryItems: [BoundarySupplementaryItem]
    /// Whether boundary items keep within the side insets.
    public var supplementariesFollowContentInsets: Bool
    /// Backgrounds.
    public var decorationItems: [DecorationItem]
    /// Runs after every scroll.
    public var visibleItemsInvalidationHandler: VisibleItemsHandler?
    /// Whether it follows UIKit where scene files differ: its handler is shown boundary items too, a `continuous`
    /// row rests within its ends, and cells that have a background are at a `zIndex` of 1.
    package var followsUIKit: Bool = false
    /// The list that the section is part of, if it is.
    package var list: ListSection?

    /// Creates a section.
    public init(
        group: LayoutItem, interGroupSpacing: Double = 0, contentInsets: Insets = 0,
        orthogonalScrollingBehavior: OrthogonalScrollingBehavior = .none,
        boundarySupplementaryItems: [BoundarySupplementaryItem] = [],
        supplementariesFollowContentInsets: Bool = true, decorationItems: [DecorationItem] = [],
        visibleItemsInvalidationHandler: VisibleItemsHandler? = nil
    ) {
        self.group = group
        self.interGroupSpacing = interGroupSpacing
        self.contentInsets = contentInsets
        self.orthogonalScrollingBehavior = orthogonalScrollingBehavior
        self.boundarySupplementaryItems = boundarySupplementaryItems
        self.supplementariesFollowContentInsets = supplementariesFollowContentInsets
        self.decorationItems = decorationItems
        self.visibleItemsInvalidationHandler = visibleItemsInvalidationHandler
    }

    /// Repeats the group along the scroll direction, or across it in an orthogonal section.
    public func arrange(in context: LayoutContext) throws -> Arrangement {
        try Allowed.any.check(interGroupSpacing, "interGroupSpacing")
        try Allowed.any.check(contentInsets, "contentInsets")
        let axis = context.environment.scrollDirection
        let isOrthogonal = orthogonalScrollingBehavior != .none
        let advance = isOrthogonal ? axis.perpendicular : axis

        // Along the scroll direction the view counts whole, even under a navigation bar.
        var container = context.sizer.viewport
        container[axis.perpendicular] = context.width
        container[advance.perpendicular] -= contentInsets.total(on: advance.perpendicular)

        var filler = GroupFiller(sizer: context.sizer, scale: context.environment.scale)
        filler.minimumMeasuredHeight = list?.minimumRowHeight ?? 0
        let groups = try filler.repeatGroup(of: self, in: container, along: advance)
        let reach = groups.extent[axis] + contentInsets.total(on: axis)
        var arrangement = Arrangement(
            frames: context.isSideways ? filler.cells.map(\.transposed) : filler.cells, height: reach,
            insets: context.turned(contentInsets))
        arrangement.rounding = .originAndSize
        arrangement.compositional = CompositionalExtras(
            layout: self, badges: filler.badges, zIndexes: filler.zIndexes,
            widestGroup: isOrthogonal ? 0 : filler.widestGroup)
        list?.adjust(&arrangement, width: context.width)
        if isOrthogonal {
            arrangement.compositional?.row = OrthogonalRow(
                behavior: orthogonalScrollingBehavior, groups: groups.spans, viewLength: context.width,
                leadingInset: contentInsets.start(on: advance), trailingInset: contentInsets.end(on: advance),
                groupsLength: groups.extent[advance], isHeldToEnds: followsUIKit)
        }
        return arrangement
    }
}

/// What a compositional section has besides its cells. Nothing in it is turned.
struct CompositionalExtras: Sendable {
    let layout: CompositionalLayout
    let badges: [Accessory]
    let zIndexes: [Int: Int]
    /// A group that is wider than the view widens the content. Those of an orthogonal row do not count.
    let widestGroup: Double
    var row: OrthogonalRow?
}
