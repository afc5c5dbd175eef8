/// One section as it lies at one scroll position: builds full attributes, for only what is asked.
struct ScrolledSection {
    let placed: PlacedSection
    let model: LayoutModel
    /// The part of the content that is on screen, before mirroring.
    let viewport: Rect
    /// The same less the insets: where pinned views hold.
    let unobscured: Rect
    /// How far an orthogonal row has scrolled.
    let rowOffset: Double

    /// The elements that may meet `rect`, or all of them, in drawing order.
    func elements(near rect: Rect?) throws -> [Attributes] {
        let (index, axis) = (placed.environment.section, model.scene.scrollDirection)
        let accessories = placed.accessories.map {
            $0.attributes(inSection: index, visible: unobscured, axis: axis)
        }
        let badges =
            (rect.map { placed.badgeIndex.candidates(touching: rowSpan(of: $0)) }
            ?? Array(placed.badges.indices))
            .map { scrolled(placed.badges[$0].attributes(inSection: index, visible: unobscured, axis: axis)) }
        let items = rect.map {
            placed.cellIndex.candidates(touching: rowSpan(of: $0, margin: placed.effectReach))
        }
        let comesFirst = { (element: Attributes) in element.kind == .decoration || element.kind == .header }
        var elements = accessories.filter(comesFirst)
        elements += try cells(items ?? Array(placed.cells.indices), includingHandled: true)
        return elements + accessories.filter { !comesFirst($0) } + badges
    }

    /// The cells of `items`, and optionally every other that the handler has had, since it may have moved them.
    func cells(_ items: [Int], includingHandled: Bool) throws -> [Attributes] {
        let centermost =
            placed.effects.isEmpty || items.isEmpty && placed.handler == nil ? nil : centermostItem()
        let handled = try handledCells(centermost: centermost)
        let wanted = includingHandled && !handled.isEmpty ? Set(items).union(handled.keys).sorted() : items
        return try wanted.map { try handled[$0] ?? cell($0, centermost: centermost) }
    }

    private func cell(_ index: Int, centermost: Int?) throws -> Attributes {
        var cell = scrolled(
            Attributes(section: placed.environment.section, item: index, frame: placed.cells[index]))
        cell.show(placed.section.items[index])
        try cell.apply(
            placed.effects, viewport: viewport, axis: placed.axis, isNearestToCenter: index == centermost)
        return cell
    }

    private func centermostItem() -> Int? {
        nearest(to: viewport.center[placed.axis] + rowOffset, among: placed.cellIndex.candidates) {
            placed.cells[$0].center[placed.axis]
        }
    }

    /// The visible cells after the handler, which sees them as UIKit's does: before the row scrolled.
    private func handledCells(centermost: Int?) throws -> [Int: Attributes] {
        guard let handler = placed.handler else { return [:] }
        let visible = rowSpan(of: viewport)
        var cells = try placed.cellIndex.candidates(touching: visible)
            .filter {
                placed.cells[$0].start(on: placed.axis) < visible.end
                    && visible.start < placed.cells[$0].end(on: placed.axis)
            }
            .map { scrolled(try cell($0, centermost: centermost), by: -rowOffset) }
        guard !cells.isEmpty else { return [:] }
        var offset = viewport.origin
        if placed.row != nil { offset[placed.axis] = rowOffset }
        handler(&cells, offset, placed.environment)
        let known = cells.filter { placed.cells.indices.contains($0.item) }
        return Dictionary(known.map { ($0.item, scrolled($0)) }) { $1 }
    }

    /// The stretch of the section's own axis that lies under `rect`.
    private func rowSpan(of rect: Rect, margin: Double = 0) -> SpanIndex.Span {
        let span = rect.span(on: placed.axis, widenedBy: margin)
        return (span.start + rowOffset, span.end + rowOffset)
    }

    private func scrolled(_ element: Attributes, by offset: Double? = nil) -> Attributes {
        var moved = element
        moved.frame.origin[placed.axis] -= offset ?? rowOffset
        return moved
    }
}
