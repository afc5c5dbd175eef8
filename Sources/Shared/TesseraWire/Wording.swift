import TesseraLayout

// How the checks on both sides of the wire compare and name elements.

extension Attributes {
    /// Such as "section 0: item 3" or "section 1: header 0".
    package var name: String {
        (section.map { "section \($0): " } ?? "")
            + "\(elementKind ?? (kind == .cell ? "item" : kind.rawValue)) \(item)"
    }
}

extension Rect {
    /// As an attribute list writes it.
    package var asList: String { "[" + numbers.map(\.shortDescription).joined(separator: ", ") + "]" }

    /// Whether no number differs by as much as half a point, which rounding could explain.
    package func isClose(to other: Rect) -> Bool {
        !zip(numbers, other.numbers).contains { abs($0 - $1) >= 0.5 }
    }

    private var numbers: [Double] { [x, y, width, height] }
}
