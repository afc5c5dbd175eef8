import TesseraLayout

/// A section's header or footer, as the app describes it.
@MainActor struct TableBoundary {
    enum Edge: CaseIterable {
        case header, footer

        init?(elementKind: String?) {
            guard let edge = Self.allCases.first(where: { $0.elementKind == elementKind }) else { return nil }
            self = edge
        }

        var elementKind: String {
            self == .header
                ? UICollectionView.elementKindSectionHeader : UICollectionView.elementKindSectionFooter
        }

        func key(inSection section: Int) -> ElementKey {
            ElementKey(.supplementaryView, kind: elementKind, at: IndexPath(item: 0, section: section))
        }
    }

    enum Content {
        case nothing
        case title
        /// The app's own view, with the height that it came with.
        case view(height: CGFloat)
    }

    /// The room that a header or footer takes.
    struct Room {
        var height: CGFloat
        /// Whether the view is to be measured, so that `height` is only an estimate.
        var isAutomatic: Bool = false
        /// What is added to the view's measured height.
        var padding: CGFloat = 0
    }

    let edge: Edge
    let section: Int
    let content: Content

    var hasView: Bool { if case .nothing = content { false } else { true } }
    var hasOwnView: Bool { if case .view = content { true } else { false } }

    func room(in table: UITableView) -> Room {
        let given = delegateHeight(in: table).flatMap { $0 >= 0 ? table.checkedHeight($0) : nil }
        let property = edge == .header ? table.sectionHeaderHeight : table.sectionFooterHeight
        let common = property >= 0 ? table.checkedHeight(property) : nil
        let isPlain = table.style == .plain
        switch content {
        case .view(let ownHeight):
            if let height = given ?? common { return Room(height: height) }
            let usual = isPlain ? TableMetrics.plainHeaderHeight : gap(in: table)
            return Room(height: ownHeight > 0 ? ownHeight : usual, isAutomatic: true)
        case .title where isPlain:
            if let height = given ?? common { return Room(height: height) }
            return Room(height: TableMetrics.plainHeaderHeight, isAutomatic: true)
        case .title:
            if let given, given > 0 { return Room(height: given) }
            // Interface Builder gives every grouped table heights of 18, which its titles outgrow.
            let usual = edge == .header ? TableMetrics.groupedHeaderHeight : TableMetrics.groupedFooterHeight
            let padding = beginsTable(table) && !table.liesUnderLargeTitle ? smallerGap(in: table) : 0
            if let common, common > usual + padding { return Room(height: common) }
            return Room(height: usual + padding, isAutomatic: true, padding: padding)
        case .nothing where isPlain:
            return Room(height: given ?? 0)
        case .nothing:
            if let given, given > 0, obeysHeightWithoutContent(in: table) { return Room(height: given) }
            guard edge == .header, section == 0 else { return Room(height: common ?? gap(in: table)) }
            guard beginsTable(table) else { return Room(height: 0) }
            return Room(height: table.liesUnderLargeTitle ? gap(in: table) : 2 * TableMetrics.sectionGap)
        }
    }

    private func beginsTable(_ table: UITableView) -> Bool {
        edge == .header && section == 0 && table.tableHeaderView == nil
    }

    /// Where half a point is no whole pixel, a header has the larger share of the gap between two sections.
    private func gap(in table: UITableView) -> CGFloat {
        edge == .header ? 2 * TableMetrics.sectionGap - smallerGap(in: table) : smallerGap(in: table)
    }

    private func smallerGap(in table: UITableView) -> CGFloat {
        Double(TableMetrics.sectionGap).flooredToPixel(scale: table.traitCollection.displayScale)
    }

    /// These are the two ways in which apps get a grouped table to take their heights.
    private func obeysHeightWithoutContent(in table: UITableView) -> Bool {
        switch edge {
        case .header: table.delegate is any TableHeaderViewCallback || table.estimatedSectionHeaderHeight == 0
        case .footer: table.delegate is any TableFooterViewCallback || table.estimatedSectionFooterHeight == 0
        }
    }

    private func delegateHeight(in table: UITableView) -> CGFloat? {
        let calls = table.delegate?.tableView
        let answer = callApp(.layout) { () -> CGFloat? in
            edge == .header
                ? calls?(table, heightForHeaderInSection: section)
                : calls?(table, heightForFooterInSection: section)
        }
        if answer == nil {
            reportStandIn(
                .estimate, for: "\(edge) height", affects: .frames,
                "the height of a table's \(edge) could not be found here, so it is the usual one")
        }
        return answer ?? nil
    }
}

extension UITableView {
    /// A height of the app's, unless it is too great or not a number.
    func checkedHeight(_ height: CGFloat) -> CGFloat {
        guard height <= Limits.length else {
            listCore.layoutFailed("a row, header or footer of the table has a height of \(height)")
            return 0
        }
        return height
    }

    /// The view of a header or footer: the delegate's, or else one for the data source's title.
    func askForBoundary(_ edge: TableBoundary.Edge, inSection section: Int) -> (view: UIView, isOwn: Bool)? {
        let title = callApp(.layout) {
            edge == .header
                ? dataSource?.tableView?(self, titleForHeaderInSection: section)
                : dataSource?.tableView?(self, titleForFooterInSection: section)
        }
        let own = callApp(.cell) {
            edge == .header
                ? delegate?.tableView?(self, viewForHeaderInSection: section)
                : delegate?.tableView?(self, viewForFooterInSection: section)
        }
        if title == nil || own == nil {
            reportStandIn(
                .trapped, for: "table \(edge)", affects: .frames,
                "a table's \(edge) could not be made here, and is left out")
        }
        let text = (title ?? nil).flatMap { $0.isEmpty ? nil : $0 }
        guard let view = (own ?? nil) ?? text.map({ _ in UITableViewHeaderFooterView(reuseIdentifier: nil) })
        else { return nil }
        if let text { (view as? UITableViewHeaderFooterView)?.label.text = text }
        return (view, view === own ?? nil)
    }
}
