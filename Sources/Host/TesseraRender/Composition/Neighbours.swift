import TesseraBase

/// Finds which cells lie right against another of their section.
///
/// It sees only the cells in the picture, so that a list of just those draws as the whole list does.
struct Neighbours: Sendable {
    private struct Place: Hashable {
        var section: Int?
        var item: Int
    }

    /// The sections in which some cell shares an edge with the one before it.
    private(set) var flushSections: Set<Int?> = []
    private var rows: [Place: Rect] = [:]

    init(_ cells: some Sequence<Attributes>, isRow: (Attributes) -> Bool) {
        var previous: [Int?: Rect] = [:]
        for cell in cells {
            if isRow(cell) { rows[Place(section: cell.section, item: cell.item)] = cell.frame }
            guard cell.transform == .identity else { continue }
            if let last = previous.updateValue(cell.frame, forKey: cell.section), shareEdge(last, cell.frame)
            {
                flushSections.insert(cell.section)
            }
        }
    }

    /// Whether a row shares a separator, and so no corners, with the rows above and below it.
    func joins(of row: Attributes, itemCount: Int?, window: Rect) -> (above: Bool, below: Bool) {
        guard !rows.isEmpty else { return (false, false) }
        let previous = rows[Place(section: row.section, item: row.item &- 1)]
        let next = rows[Place(section: row.section, item: row.item &+ 1)]
        let above = previous.map { areStacked($0, row.frame) }
        let below = next.map { areStacked(row.frame, $0) }
        // A neighbour that would be out of sight is taken to lie as the other one does.
        let mayJoinAbove = row.item > 0 && row.frame.y < window.y + 1
        let mayJoinBelow = row.item < (itemCount ?? .max) &- 1 && row.frame.maxY > window.maxY - 1
        return (above ?? (mayJoinAbove && below != false), below ?? (mayJoinBelow && above != false))
    }

    private func shareEdge(_ first: Rect, _ second: Rect) -> Bool {
        guard let shared = first.expanded(by: 0.1).intersection(second) else { return false }
        return shared.shortSide < 0.7 && max(shared.width, shared.height) > 1
    }

    private func areStacked(_ upper: Rect, _ lower: Rect) -> Bool {
        abs(lower.y - upper.maxY) < 1 && abs(lower.x - upper.x) < 1
    }
}
