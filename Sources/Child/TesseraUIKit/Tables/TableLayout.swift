import TesseraLayout

/// Places a table's headers, rows and footers from the top down. The app never sees it.
final class TableLayout: UICollectionViewLayout {
    /// A section where it lies when nothing is pinned.
    private struct PlacedSection {
        var top: CGFloat
        var headerTop: CGFloat
        var rowsTop: CGFloat
        var rows: RowRuns
        var bottom: CGFloat

        var rowsBottom: CGFloat { rowsTop + rows.totalHeight }
    }

    /// Anything thinner is the app's way of saying that there is none.
    private static let leastHeight: CGFloat = 0.01

    let contents: TableContents
    private unowned let table: UITableView
    private var sections: [PlacedSection] = []
    private var measuredRows: [Int: [Int: CGFloat]] = [:]
    private var measuredBoundaries: [ElementKey: CGFloat] = [:]
    /// The heights of the table's own header and footer views when it was last prepared.
    private(set) var endHeights: [CGFloat] = [0, 0]
    private var contentHeight: CGFloat = 0

    init(of table: UITableView) {
        self.table = table
        contents = TableContents(of: table)
        super.init()
        hasTakenPreferredSize = true
    }

    required init?(coder: NSCoder) { nil }

    override func prepare() {
        contents.askIfNeeded()
        endHeights = table.endHeights
        var top = endHeights[0]
        sections = contents.sections.enumerated().map { index, section in
            let placed = place(section, at: index, from: top)
            top = placed.bottom
            return placed
        }
        let hasPadding = table.style != .plain && table.tableFooterView == nil && !sections.isEmpty
        contentHeight = top + (hasPadding ? TableMetrics.groupedBottomPadding : endHeights[1])
    }

    override var collectionViewContentSize: CGSize {
        CGSize(width: table.bounds.width, height: contentHeight)
    }

    package override var sectionFrames: [CGRect]? { sections.map { fullWidth(from: $0.top, to: $0.bottom) } }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        let first = sections.indices.boundary { sections[$0].bottom >= rect.minY }
        let end = (first..<sections.count).boundary { sections[$0].top > rect.maxY }
        let span = cardSpan
        return (first..<end).flatMap { index in
            let section = sections[index]
            let rows = section.rows.rows(from: rect.minY - section.rowsTop, to: rect.maxY - section.rowsTop)
            let boundaries = TableBoundary.Edge.allCases.compactMap { attributes(of: $0, inSection: index) }
            return (rows.map { attributes(ofRow: $0, inSection: index, across: span) } + boundaries).filter {
                $0.placement.maxY >= rect.minY && $0.placement.y <= rect.maxY
            }
        }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        guard sections.indices.contains(indexPath.section),
            (0..<sections[indexPath.section].rows.count).contains(indexPath.row)
        else { return nil }
        return attributes(ofRow: indexPath.row, inSection: indexPath.section, across: cardSpan)
    }

    override func layoutAttributesForSupplementaryView(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        guard sections.indices.contains(indexPath.section) else { return nil }
        return TableBoundary.Edge(elementKind: kind).flatMap {
            attributes(of: $0, inSection: indexPath.section)
        }
    }

    /// The room of a header or footer when it is not pinned, whether or not it has a view.
    func restingFrame(of edge: TableBoundary.Edge, inSection index: Int) -> CGRect {
        guard sections.indices.contains(index) else { return .zero }
        let section = sections[index]
        return edge == .header
            ? fullWidth(from: section.headerTop, to: section.rowsTop)
            : fullWidth(from: section.rowsBottom, to: section.bottom)
    }

    // MARK: Invalidation

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        newBounds.width != table.bounds.width
    }

    override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        if !context.isForPreferredSize { contents.discardHeights() }
        super.invalidateLayout(with: context)
    }

    // MARK: Self-sizing

    override var maySelfSize: Bool { contents.hasAutomaticHeights }
    override var measuresDuringUpdates: Bool { true }

    override func measuresDiffer(in size: CGSize, from old: CGSize) -> Bool { size.width != old.width }

    override func fixedAxes(forSelfSizing attributes: UICollectionViewLayoutAttributes) -> Set<Axis>? {
        // A cell that is being made may reload the table.
        guard let section = contents.sections.dropFirst(attributes.indexPath.section).first,
            attributes.representedElementCategory != .cell || attributes.indexPath.row < section.rowCount
        else { return nil }
        let isAutomatic =
            TableBoundary.Edge(elementKind: attributes.representedElementKind).map {
                section[$0].room.isAutomatic
            }
            ?? (section.rowHeights[attributes.indexPath.row] < 0)
        return isAutomatic ? [.horizontal] : nil
    }

    /// Those on screen, and of the others no more than it takes to notice that the limit is passed.
    override func elementsToMeasure(in rect: CGRect) -> [UICollectionViewLayoutAttributes] {
        var found: [UICollectionViewLayoutAttributes] = []
        let span = cardSpan
        let most = 2 * ElementViews.limit
        for (index, section) in contents.sections.enumerated() where found.count <= most {
            found += TableBoundary.Edge.allCases.compactMap { attributes(of: $0, inSection: index) }
            guard section.rowHeights.hasAutomatic else { continue }
            found += (0..<section.rowCount).lazy.filter { section.rowHeights[$0] < 0 }.prefix(most).map {
                self.attributes(ofRow: $0, inSection: index, across: span)
            }
        }
        return found + (layoutAttributesForElements(in: table.bounds) ?? [])
    }

    override func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
        withOriginalAttributes original: UICollectionViewLayoutAttributes
    ) -> Bool {
        preferred.size.height != original.size.height
    }

    override func invalidationContext(
        forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
        withOriginalAttributes original: UICollectionViewLayoutAttributes
    ) -> UICollectionViewLayoutInvalidationContext {
        if preferred.representedElementCategory == .cell {
            measuredRows[preferred.indexPath.section, default: [:]][preferred.indexPath.row] =
                preferred.size.height
        } else {
            measuredBoundaries[preferred.key] = preferred.size.height
        }
        let context = makeInvalidationContext()
        context.isForPreferredSize = true
        return context
    }

    override func discardPreferredSizes() {
        guard !measuredRows.isEmpty || !measuredBoundaries.isEmpty else { return }
        measuredRows = [:]
        measuredBoundaries = [:]
        listCore?.progress.needsPrepare = true
    }

    // MARK: Frames

    private func place(_ section: TableContents.Section, at index: Int, from top: CGFloat) -> PlacedSection {
        func height(of edge: TableBoundary.Edge) -> CGFloat {
            let room = section[edge].room
            let height =
                (room.isAutomatic ? measuredBoundaries[edge.key(inSection: index)] : nil) ?? room.height
            return height < Self.leastHeight ? 0 : height
        }
        let headerHeight = height(of: .header)
        let given = table.checkedHeight(table.sectionHeaderTopPadding)
        let padding = given < 0 ? TableMetrics.plainHeaderTopPadding : given
        let headerTop = top + (headerHeight > 0 && table.style == .plain ? padding : 0)
        let rows = rows(of: section, at: index)
        let rowsTop = headerTop + headerHeight
        return PlacedSection(
            top: top, headerTop: headerTop, rowsTop: rowsTop, rows: rows,
            bottom: rowsTop + rows.totalHeight + height(of: .footer))
    }

    private func rows(of section: TableContents.Section, at index: Int) -> RowRuns {
        var rows = RowRuns()
        let measured = measuredRows[index] ?? [:]
        let estimate =
            table.estimatedRowHeight > 0
            ? table.checkedHeight(table.estimatedRowHeight) : TableMetrics.rowHeight
        switch section.rowHeights {
        case .uniform(let height) where height >= 0:
            rows.append(height, count: section.rowCount)
        case .uniform:
            for (row, height) in measured.sorted(by: { $0.key < $1.key }) where row < section.rowCount {
                rows.append(estimate, count: row - rows.count)
                rows.append(height)
            }
            rows.append(estimate, count: section.rowCount - rows.count)
        case .each(let heights):
            for (row, height) in heights.enumerated() {
                rows.append(height >= 0 ? height : measured[row] ?? estimate)
            }
        }
        return rows
    }

    /// The x and the width of rows.
    private var cardSpan: (x: CGFloat, width: CGFloat) {
        let insets = table.cardInsets
        return (insets.left, max(0, table.bounds.width - insets.left - insets.right))
    }

    private func fullWidth(from top: CGFloat, to bottom: CGFloat) -> CGRect {
        CGRect(x: 0, y: top, width: table.bounds.width, height: bottom - top)
    }

    private func attributes(ofRow row: Int, inSection index: Int, across span: (x: CGFloat, width: CGFloat))
        -> UICollectionViewLayoutAttributes
    {
        let place = sections[index].rows.place(ofRow: row)
        let attributes = UICollectionViewLayoutAttributes(forCellWith: IndexPath(row: row, section: index))
        attributes.placement = Rect(
            x: span.x, y: sections[index].rowsTop + place.top, width: span.width, height: place.height)
        // Apps hide a row by giving it no height.
        attributes.isHidden = place.height < Self.leastHeight
        return attributes
    }

    private func attributes(of edge: TableBoundary.Edge, inSection index: Int)
        -> UICollectionViewLayoutAttributes?
    {
        let boundary = contents.sections[index][edge].boundary
        var frame = restingFrame(of: edge, inSection: index)
        guard boundary.hasView, frame.height > 0 else { return nil }
        if boundary.hasOwnView {
            frame.origin.x = cardSpan.x
            frame.size.width = cardSpan.width
        }
        let attributes = UICollectionViewLayoutAttributes(
            forSupplementaryViewOfKind: edge.elementKind, with: IndexPath(item: 0, section: index))
        if table.style == .plain {
            let shown = table.bounds.inset(by: table.adjustedContentInset)
            let section = sections[index]
            frame.origin.y =
                edge == .header
                ? max(frame.minY, min(shown.minY, section.rowsBottom - frame.height))
                : min(frame.minY, max(shown.maxY - frame.height, section.rowsTop))
            attributes.zIndex = 1
        }
        attributes.placement = frame.model
        attributes.engineDetails = (edge == .header ? .header : .footer, true, table.style == .plain)
        return attributes
    }
}
