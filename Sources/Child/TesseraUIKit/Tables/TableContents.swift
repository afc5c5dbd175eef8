import TesseraLayout

/// What the app has said of a table's sections. It is asked once, and again only when the data or width changes.
@MainActor final class TableContents {
    /// A negative height is automatic.
    enum RowHeights {
        case uniform(CGFloat)
        case each([CGFloat])

        subscript(row: Int) -> CGFloat {
            switch self {
            case .uniform(let height): height
            case .each(let heights): heights[row]
            }
        }

        var hasAutomatic: Bool {
            switch self {
            case .uniform(let height): height < 0
            case .each(let heights): heights.contains { $0 < 0 }
            }
        }
    }

    struct Section {
        let rowCount: Int
        let rowHeights: RowHeights
        let header: (boundary: TableBoundary, room: TableBoundary.Room)
        let footer: (boundary: TableBoundary, room: TableBoundary.Room)

        subscript(edge: TableBoundary.Edge) -> (boundary: TableBoundary, room: TableBoundary.Room) {
            edge == .header ? header : footer
        }
    }

    private unowned let table: UITableView
    private(set) var sections: [Section] = []
    private(set) var indexTitles: [String] = []
    private(set) var hasAutomaticHeights: Bool = false
    private var boundaries: [ElementKey: TableBoundary] = [:]
    /// Only a view shows that a section has a header, so it is asked for early, and kept until it is needed.
    private var unusedViews: [ElementKey: UIView] = [:]
    private var countsVersion: Int?
    private var hasHeights: Bool = false

    init(of table: UITableView) { self.table = table }

    func discardHeights() { hasHeights = false }

    func askIfNeeded() {
        let counts = table.listCore.counts
        if countsVersion != table.listCore.countsVersion {
            countsVersion = table.listCore.countsVersion
            boundaries = [:]
            unusedViews = [:]
            hasHeights = false
            indexTitles = (callApp(.cell) { table.dataSource?.sectionIndexTitles?(for: table) } ?? nil) ?? []
        }
        guard !hasHeights else { return }
        hasHeights = true
        sections = counts.shown.enumerated().map { index, count in
            let header = boundary(.header, inSection: index)
            let footer = boundary(.footer, inSection: index)
            return Section(
                rowCount: count, rowHeights: rowHeights(inSection: index, of: counts),
                header: (header, header.room(in: table)), footer: (footer, footer.room(in: table)))
        }
        hasAutomaticHeights = sections.contains {
            $0.rowHeights.hasAutomatic || $0.header.room.isAutomatic || $0.footer.room.isAutomatic
        }
    }

    func view(for edge: TableBoundary.Edge, inSection section: Int) -> UIView? {
        unusedViews.removeValue(forKey: edge.key(inSection: section))
            ?? table.askForBoundary(edge, inSection: section)?.view
    }

    private func boundary(_ edge: TableBoundary.Edge, inSection section: Int) -> TableBoundary {
        let key = edge.key(inSection: section)
        if let known = boundaries[key] { return known }
        let answer = table.listCore.outsideRequest { table.askForBoundary(edge, inSection: section) }
        if unusedViews.count < ElementViews.limit { unusedViews[key] = answer?.view }
        let content: TableBoundary.Content =
            answer.map { $0.isOwn ? .view(height: $0.view.bounds.height) : .title } ?? .nothing
        let boundary = TableBoundary(edge: edge, section: section, content: content)
        boundaries[key] = boundary
        return boundary
    }

    private func rowHeights(inSection section: Int, of counts: ItemCounts) -> RowHeights {
        let table = table
        let common = table.checkedHeight(table.rowHeight)
        let delegate = table.delegate as? any TableRowHeightCallback
        let controller = table.delegate as? UITableViewController
        guard delegate != nil || controller?.staticSections.isEmpty == false || counts.areMediated else {
            return .uniform(common)
        }
        func ask(_ indexPath: IndexPath) -> CGFloat {
            delegate?.tableView(table, heightForRowAt: indexPath)
                ?? controller?.staticCell(at: indexPath)?.designedHeight ?? common
        }
        let rows = 0..<counts.shown[section]
        // One guard around them all is far quicker than one for each.
        if !counts.areMediated,
            let heights = callApp(.layout, { rows.map { ask(IndexPath(row: $0, section: section)) } })
        {
            return .each(heights.map(table.checkedHeight))
        }
        let mediator = table.listCore.mediator
        return .each(
            rows.map { row in
                let indexPath = IndexPath(row: row, section: section)
                let answer = callApp(.layout) { ask(mediator.appIndexPath(for: indexPath)) }
                return table.checkedHeight(mediator.height(ofRowAt: indexPath, answered: answer) ?? common)
            })
    }
}
