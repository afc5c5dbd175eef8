/// Full-width rows, each as tall as its item wants.
///
/// ```
/// [ 0         ]
/// [ 1         ]
/// [           ]
/// [ 2         ]
/// ```
public struct ListLayout: SectionLayout {
    /// The height of a row whose item has no height, ratio or content.
    public var rowHeight: Double
    /// The least height of any row.
    public var minimumHeight: Double
    /// The gap between rows.
    public var spacing: Double
    /// The room around the rows.
    public var sectionInset: Insets

    /// Creates a list.
    public init(
        rowHeight: Double = 44, minimumHeight: Double = 0, spacing: Double = 0, sectionInset: Insets = 0
    ) {
        self.rowHeight = rowHeight
        self.minimumHeight = minimumHeight
        self.spacing = spacing
        self.sectionInset = sectionInset
    }

    /// Stacks the rows.
    public func arrange(in context: LayoutContext) throws -> Arrangement {
        try Allowed.zeroOrMore.check(rowHeight, "rowHeight")
        try Allowed.zeroOrMore.check(minimumHeight, "minimumHeight")
        let grid = try ColumnGrid(
            1, columnSpacing: 0, rowSpacing: spacing, sectionInset: sectionInset, in: context)
        let heights = try context.measureEach {
            max(minimumHeight, try context.height(ofItem: $0, fittingWidth: grid.columnWidth) ?? rowHeight)
        }
        var y = grid.insets.top
        return grid.arrangement(
            of: (0..<context.itemCount).map { index in
                defer { y += heights[index] + spacing }
                return Rect(x: grid.insets.left, y: y, width: grid.columnWidth, height: heights[index])
            })
    }
}
