/// A rectangle of whole pixels.
package struct PixelRect: Equatable, Sendable {
    package var columns: Range<Int>
    package var rows: Range<Int>

    package init(columns: Range<Int>, rows: Range<Int>) {
        self.columns = columns
        self.rows = rows
    }

    func union(_ other: PixelRect?) -> PixelRect {
        guard let other else { return self }
        func span(_ first: Range<Int>, _ second: Range<Int>) -> Range<Int> {
            min(first.lowerBound, second.lowerBound)..<max(first.upperBound, second.upperBound)
        }
        return PixelRect(columns: span(columns, other.columns), rows: span(rows, other.rows))
    }

    func expanded(by amount: Int) -> PixelRect {
        PixelRect(
            columns: (columns.lowerBound - amount)..<(columns.upperBound + amount),
            rows: (rows.lowerBound - amount)..<(rows.upperBound + amount))
    }
}
