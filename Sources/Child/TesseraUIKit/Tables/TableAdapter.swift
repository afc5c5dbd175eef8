import TesseraLayout

/// Speaks to a table view's data source, delegate and cells for its core.
struct TableAdapter: ListAdapter {
    unowned let table: UITableView

    var name: String { "table view" }
    var dataSource: AnyObject? { table.dataSource }

    func sectionCount() -> Int { table.dataSource?.numberOfSections?(in: table) ?? 1 }

    func itemCount(inSection section: Int) -> Int {
        table.dataSource?.tableView(table, numberOfRowsInSection: section) ?? 0
    }

    func view(for key: ElementKey) -> UIView? {
        guard let edge = TableBoundary.Edge(elementKind: key.kind) else {
            return table.dataSource?.tableView(table, cellForRowAt: key.indexPath)
        }
        return table.layout.contents.view(for: edge, inSection: key.indexPath.section) ?? UIView()
    }

    func blankView(for key: ElementKey) -> UIView { key.category == .cell ? UITableViewCell() : UIView() }

    func prepare(dequeued view: UIView, for attributes: UICollectionViewLayoutAttributes) {}

    func prepareForReuse(_ view: UIView) {
        (view as? UITableViewCell)?.prepareForReuse()
        (view as? UITableViewHeaderFooterView)?.prepareForReuse()
    }

    func place(_ view: UIView, by attributes: UICollectionViewLayoutAttributes) {
        let state = view.elementState
        let indexPath = attributes.indexPath
        if let cell = view as? UITableViewCell, attributes.representedElementCategory == .cell {
            cell.placement = rowPlacement(at: indexPath)
        } else if let boundary = view as? UITableViewHeaderFooterView,
            let edge = TableBoundary.Edge(elementKind: attributes.representedElementKind)
        {
            boundary.placement = BoundaryPlacement(
                edge: edge, style: table.style, margin: cellMargin,
                cardInsets: attributes.placement.width < table.bounds.width ? .zero : table.cardInsets,
                isPinned: attributes.frame.minY
                    != table.layout.restingFrame(of: edge, inSection: indexPath.section).minY)
        }
        guard state.appliedAttributes?.placement != attributes.placement || !view.autoresizingMask.isEmpty
        else {
            return
        }
        state.appliedAttributes = attributes
        view.autoresizingMask = []
        // Apps override `frame` to inset their cells.
        _ = callApp(.cell) {
            guard view.transform.isIdentity else { return view.place(at: CGRect(attributes.placement)) }
            view.frame = CGRect(attributes.placement)
        }
    }

    func setSelected(_ isSelected: Bool, of view: UIView) {
        (view as? UITableViewCell)?.setSelected(isSelected, animated: false)
    }

    func willDisplay(_ view: UIView, for key: ElementKey) {
        let calls = table.delegate?.tableView
        switch TableBoundary.Edge(elementKind: key.kind) {
        case .header: calls?(table, willDisplayHeaderView: view, forSection: key.indexPath.section)
        case .footer: calls?(table, willDisplayFooterView: view, forSection: key.indexPath.section)
        case nil:
            guard let cell = view as? UITableViewCell else { return }
            calls?(table, willDisplay: cell, forRowAt: key.indexPath)
        }
    }

    func didMake(_ view: UIView, for key: ElementKey, shownAt indexPath: IndexPath) {
        guard let cell = view as? UITableViewCell, key.category == .cell else { return }
        if let level = table.delegate?.tableView?(table, indentationLevelForRowAt: key.indexPath) {
            cell.indentationLevel = level
        }
        cell.setSelected(table.listCore.selection.contains(indexPath), animated: false)
    }

    func didEndDisplaying(_ view: UIView, at indexPath: IndexPath) {
        guard let cell = view as? UITableViewCell else { return }
        table.delegate?.tableView?(table, didEndDisplaying: cell, forRowAt: indexPath)
    }

    func preferredAttributes(of view: UIView, fitting attributes: UICollectionViewLayoutAttributes)
        -> UICollectionViewLayoutAttributes
    {
        var height = fittingSize(of: view, in: attributes.size).height
        if let edge = TableBoundary.Edge(elementKind: attributes.representedElementKind),
            let room = table.layout.contents.sections.dropFirst(attributes.indexPath.section).first?[edge]
                .room
        {
            // A view whose constraints give no height keeps the one that it has.
            height = height > 0 ? height + room.padding : room.height
        }
        attributes.placement.size.height = table.nearestPixel(to: height)
        return attributes
    }

    func fittingSize(of view: UIView, in size: CGSize) -> CGSize {
        view.systemLayoutSizeFitting(
            CGSize(width: size.width, height: 0), withHorizontalFittingPriority: .required,
            verticalFittingPriority: .fittingSizeLevel)
    }

    func targetOffset(forProposed offset: CGPoint) -> CGPoint { offset }

    private var cellMargin: CGFloat {
        if table.style == .insetGrouped { return TableMetrics.marginInsideCard(of: table) }
        guard table.cellLayoutMarginsFollowReadableWidth else { return TableMetrics.sideMargin(of: table) }
        return table.readableInsets(atWidth: table.bounds.width).left - table.safeAreaInsets.left
    }

    private func rowPlacement(at indexPath: IndexPath) -> RowPlacement {
        let counts = table.listCore.counts.shown
        let isLast =
            counts.indices.contains(indexPath.section) && indexPath.row == counts[indexPath.section] - 1
        return RowPlacement(
            style: table.style, isFirst: indexPath.row == 0, isLast: isLast, margin: cellMargin,
            followsSafeArea: table.insetsContentViewsToSafeArea,
            indexWidth: table.showsSectionIndex && table.style != .insetGrouped
                ? TableMetrics.sectionIndexWidth : 0,
            separator: table.separatorStyle == .none
                ? nil
                : RowPlacement.Separator(
                    color: table.separatorColor ?? .separator, inset: table.ownSeparatorInset,
                    reference: table.separatorInsetReference),
            editing: table.isEditing ? editing(at: table.listCore.mediator.appIndexPath(for: indexPath)) : nil
        )
    }

    /// How the row looks while the table is edited, or `nil` if it cannot be.
    private func editing(at indexPath: IndexPath) -> RowPlacement.Editing? {
        let source: TableViewCalls? = table.dataSource?.tableView
        let delegate = table.delegate?.tableView
        let editing = callApp(.cell) { () -> RowPlacement.Editing? in
            guard source?(table, canEditRowAt: indexPath) ?? true else { return nil }
            let selects = table.allowsMultipleSelectionDuringEditing
            let style = selects ? .none : delegate?(table, editingStyleForRowAt: indexPath) ?? .delete
            let indents = delegate?(table, shouldIndentWhileEditingRowAt: indexPath) ?? true
            let moves =
                table.dataSource is any TableMoveCallback && source?(table, canMoveRowAt: indexPath) ?? true
            return RowPlacement.Editing(style: style, selects: selects, indents: indents, moves: moves)
        }
        return editing ?? nil
    }
}
