/// Places a table's headers, rows and footers from the top down. Cells are made only as far as the table shows.
@MainActor final class TableRows {
    private(set) var cells: [IndexPath: UITableViewCell] = [:]
    private(set) var frames: [IndexPath: CGRect] = [:]
    /// The cell that stands in if the data source traps after dequeuing it.
    var lastDequeued: UITableViewCell?
    /// Headers and footers, by the section and then 0 or 1.
    private var boundaries: [IndexPath: UIView?] = [:]
    private var separators: [UIView] = []
    /// Where the next view goes.
    private var cursor: CGRect = .zero

    func discard(from table: UITableView) {
        for view in Array(cells.values) + boundaries.values.compactMap({ $0 }) { view.removeFromSuperview() }
        (cells, boundaries, frames) = ([:], [:], [:])
        table.setNeedsLayout()
    }

    func layOut(in table: UITableView) {
        for separator in separators { separator.removeFromSuperview() }
        (separators, cursor) = ([], CGRect(x: 0, y: 0, width: table.bounds.width, height: 0))
        place(table.tableHeaderView, height: table.tableHeaderView?.bounds.height ?? 0)
        let side = table.style == .insetGrouped ? 16 + table.safeAreaInsets.left : 0
        (cursor.origin.x, cursor.size.width) = (side, max(0, table.bounds.width - 2 * side))
        for section in 0..<table.numberOfSections {
            placeBoundary(of: section, isHeader: true, in: table)
            let count = table.numberOfRows(inSection: section)
            for row in 0..<count {
                placeRow(at: IndexPath(row: row, section: section), isLast: row == count - 1, in: table)
            }
            placeBoundary(of: section, isHeader: false, in: table)
        }
        (cursor.origin.x, cursor.size.width) = (0, table.bounds.width)
        place(table.tableFooterView, height: table.tableFooterView?.bounds.height ?? 0)
        table.contentSize = CGSize(width: table.bounds.width, height: cursor.minY)
    }

    private func place(_ view: UIView?, height: CGFloat) {
        cursor.size.height = height
        view?.frame = cursor
        cursor.origin.y += height
    }

    private func placeRow(at indexPath: IndexPath, isLast: Bool, in table: UITableView) {
        let heights = table.delegate as? any TableRowHeightCallback
        var height =
            heights.flatMap { heights in
                callApp(.layout) { heights.tableView(table, heightForRowAt: indexPath) }
            } ?? table.rowHeight
        let isNew = cells[indexPath] == nil
        let cell =
            cells[indexPath] ?? (cursor.minY <= table.bounds.maxY ? makeCell(at: indexPath, in: table) : nil)
        if height < 0 {
            height = cell.map(fittingHeight) ?? (table.estimatedRowHeight > 0 ? table.estimatedRowHeight : 52)
        }
        frames[indexPath] = CGRect(x: cursor.minX, y: cursor.minY, width: cursor.width, height: height)
        place(cell, height: height)
        guard let cell else { return }
        if isNew {
            (table.delegate as? any TableWillDisplayCellCallback)?.tableView(
                table, willDisplay: cell, forRowAt: indexPath)
        }
        guard table.separatorStyle != .none, !isLast || table.style != .insetGrouped else { return }
        let line = CGRect(x: cursor.minX, y: cursor.minY - 1, width: cursor.width, height: 1)
        let separator = UIView(frame: line.inset(by: cell.separatorInset))
        separator.backgroundColor = table.separatorColor ?? .separator
        table.addSubview(separator)
        separators.append(separator)
    }

    private func makeCell(at indexPath: IndexPath, in table: UITableView) -> UITableViewCell? {
        guard let source = table.dataSource as? any TableCellCallback else { return nil }
        lastDequeued = nil
        let made = callApp(.cell) { source.tableView(table, cellForRowAt: indexPath) }
        if made == nil {
            reportStandIn(
                .placeholder, for: "UITableViewCell", affects: .look,
                "a table's cell could not be filled in, and is drawn as far as it got")
        }
        let cell = made ?? lastDequeued ?? UITableViewCell()
        cells[indexPath] = cell
        cell.translatesAutoresizingMaskIntoConstraints = true
        table.addSubview(cell)
        cell.setSelected(false, animated: false)
        return cell
    }

    private func placeBoundary(of section: Int, isHeader: Bool, in table: UITableView) {
        let key = IndexPath(row: isHeader ? 0 : 1, section: section)
        let view = boundaries[key] ?? makeBoundary(of: section, isHeader: isHeader, in: table)
        boundaries[key] = .some(view)
        let given = callApp(.layout) {
            isHeader
                ? (table.delegate as? any TableHeaderHeightCallback)?.tableView(
                    table, heightForHeaderInSection: section)
                : (table.delegate as? any TableFooterHeightCallback)?.tableView(
                    table, heightForFooterInSection: section)
        }
        var height = given.flatMap { $0 } ?? UITableView.automaticDimension
        if height < 0, view != nil {
            height = isHeader ? table.sectionHeaderHeight : table.sectionFooterHeight
        }
        if table.style == .plain {
            guard let view, height != 0 else { return place(view, height: 0) }
            if isHeader {
                cursor.origin.y += table.sectionHeaderTopPadding < 0 ? 22 : table.sectionHeaderTopPadding
            }
            place(view, height: height < 0 ? fittingHeight(of: view) : height)
        } else {
            if isHeader, section == 0, height <= 0, table.tableHeaderView == nil { cursor.origin.y += 17.5 }
            place(
                view,
                height: height > 0
                    ? height : view.map { max(fittingHeight(of: $0), isHeader ? 38 : 30) } ?? 17.5)
        }
    }

    private func makeBoundary(of section: Int, isHeader: Bool, in table: UITableView) -> UIView? {
        let made = callApp(.cell) { () -> UIView? in
            let own =
                isHeader
                ? (table.delegate as? any TableHeaderViewCallback)?.tableView(
                    table, viewForHeaderInSection: section)
                : (table.delegate as? any TableFooterViewCallback)?.tableView(
                    table, viewForFooterInSection: section)
            let title =
                isHeader
                ? (table.dataSource as? any TableHeaderTitleCallback)?.tableView(
                    table, titleForHeaderInSection: section)
                : (table.dataSource as? any TableFooterTitleCallback)?.tableView(
                    table, titleForFooterInSection: section)
            guard own == nil, let title, !title.isEmpty else { return own }
            let view = UITableViewHeaderFooterView(reuseIdentifier: nil)
            view.textLabel?.text = title
            if !isHeader {
                (view.label.font, view.label.numberOfLines) = (.preferredFont(forTextStyle: .footnote), 0)
            }
            return view
        }
        guard let view = made ?? nil else { return nil }
        table.addSubview(view)
        if isHeader {
            // Apps restyle the label here, and expect the view to have its width.
            view.frame = CGRect(x: cursor.minX, y: cursor.minY, width: cursor.width, height: 28)
            (table.delegate as? any TableWillDisplayHeaderCallback)?.tableView(
                table, willDisplayHeaderView: view, forSection: section)
        }
        return view
    }

    private func fittingHeight(of view: UIView) -> CGFloat {
        view.frame.size.width = cursor.width
        let target = CGSize(width: cursor.width, height: 0)
        let size = callApp(.cell) {
            view.systemLayoutSizeFitting(
                target, withHorizontalFittingPriority: .required, verticalFittingPriority: .fittingSizeLevel)
        }
        return size.flatMap { $0.height > 0 ? $0.height : nil } ?? 28
    }
}
