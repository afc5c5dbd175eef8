import TesseraLayout

/// An element that kept its size and changed its place.
struct Move {
    var element: Element
    var shift: Point

    /// One clause for each distinct shift, or one for them all if there are many.
    static func clauses(for moves: [Move], naming: ([Element]) -> String) -> [String] {
        let groups = moves.grouped { Wording.shift($0.shift) }
        guard groups.count > 2 else {
            return groups.map { "\(naming($0.members.map(\.element))) moved \($0.key)" }
        }
        return ["\(naming(moves.map(\.element))) moved \(summary(of: moves.map(\.shift)))"]
    }

    /// "down 8", "down by 4 to 28", or "by up to 195 sideways and 40 down".
    static func summary(of shifts: [Point]) -> String {
        if Set(shifts.map(Wording.shift)).count == 1 { return Wording.shift(shifts[0]) }
        let axes = [Axis.horizontal, .vertical].filter { axis in shifts.contains { $0[axis] != 0 } }
        let reaches = axes.map { axis in
            let distances = shifts.map { abs($0[axis]) }
            let directions = Set(
                shifts.filter { $0[axis] != 0 }.map { Wording.direction(of: $0[axis], on: axis) })
            let direction = directions.count == 1 ? directions.first : nil
            return (axis: axis, least: distances.min() ?? 0, most: distances.max() ?? 0, direction: direction)
        }
        if reaches.count == 1, let direction = reaches[0].direction {
            return
                "\(direction) by \(reaches[0].least.shortDescription) to \(reaches[0].most.shortDescription)"
        }
        let parts = reaches.map {
            "\($0.most.shortDescription) \($0.direction ?? ($0.axis == .vertical ? "vertically" : "sideways"))"
        }
        return "by up to " + Wording.list(parts)
    }
}
