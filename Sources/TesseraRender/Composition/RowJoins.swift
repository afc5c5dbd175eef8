import TesseraLayout

/// Finds which rows lie right against another of their section, and so share a separator and no corners.
///
/// It sees only the rows in the picture, so that a list of just those draws as the whole list does.
struct RowJoins: Sendable {
    private struct Place: Hashable {
        var section: Int?
        var item: Int
    }

    private var frames: [Place: Rect] = [:]

    init(_ rows: some Sequence<Attributes>) {
        for row in rows { frames[Place(section: row.section, item: row.item)] = row.frame }
    }

    func of(_ row: Attributes, itemCount: Int?) -> (above: Bool, below: Bool) {
        guard !frames.isEmpty else { return (false, false) }
        let previous = frames[Place(section: row.section, item: row.item &- 1)]
        let next = frames[Place(section: row.section, item: row.item &+ 1)]
        let above = previous.map { touches($0, row.frame) }
        let below = next.map { touches(row.frame, $0) }
        // A neighbour that is out of sight is taken to lie as the other one does.
        return (
            above ?? (row.item > 0 && below ?? true),
            below ?? (itemCount.map { row.item < $0 &- 1 } ?? false && above ?? true)
        )
    }

    private func touches(_ upper: Rect, _ lower: Rect) -> Bool {
        abs(lower.y - upper.maxY) < 1 && abs(lower.x - upper.x) < 1
    }
}
