/// The heights of a section's rows. Neighbours of one height are one run, so fixed rows cost nothing each.
struct RowRuns {
    private struct Run {
        let firstRow: Int
        let top: CGFloat
        let height: CGFloat

        func top(ofRow row: Int) -> CGFloat { top + CGFloat(row - firstRow) * height }
    }

    private var runs: [Run] = []
    private(set) var count: Int = 0

    var totalHeight: CGFloat { runs.last?.top(ofRow: count) ?? 0 }

    mutating func append(_ height: CGFloat, count added: Int = 1) {
        guard added > 0 else { return }
        if runs.last?.height != height { runs.append(Run(firstRow: count, top: totalHeight, height: height)) }
        count += added
    }

    /// Where a row lies, measured from the top of the first.
    func place(ofRow row: Int) -> (top: CGFloat, height: CGFloat) {
        let run = runs[runs.indices.boundary(where: { runs[$0].firstRow > row }) - 1]
        return (run.top(ofRow: row), run.height)
    }

    /// The rows that reach into the band between two heights, or touch it.
    func rows(from top: CGFloat, to bottom: CGFloat) -> Range<Int> {
        let first = (0..<count).boundary { row in
            let place = place(ofRow: row)
            return place.top + place.height >= top
        }
        return first..<(first..<count).boundary { place(ofRow: $0).top > bottom }
    }
}

extension Range<Int> {
    /// Finds by halving the first number that passes a test which all later ones pass too, or else the end.
    func boundary(where test: (Int) -> Bool) -> Int {
        var rest = self
        while !rest.isEmpty {
            let middle = rest.lowerBound + rest.count / 2
            rest = test(middle) ? rest.lowerBound..<middle : middle + 1..<rest.upperBound
        }
        return rest.lowerBound
    }
}
