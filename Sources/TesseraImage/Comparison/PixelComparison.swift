import TesseraSystem

/// Which pixels of two pictures differ. Pictures of different sizes are aligned at their top left.
package struct PixelComparison: Sendable {
    /// What is let pass. By default, nothing.
    package struct Options: Sendable {
        package var threshold: Double
        package var ignoresAntialiasing: Bool
        package var ignoredRects: [PixelRect]

        package init(threshold: Double = 0, ignoresAntialiasing: Bool = false, ignoredRects: [PixelRect] = [])
        {
            self.threshold = threshold
            self.ignoresAntialiasing = ignoresAntialiasing
            self.ignoredRects = ignoredRects
        }
    }

    /// The verdicts on one row, as runs of columns.
    struct Row {
        var different: [Range<Int>] = []
        var antialiased: [Range<Int>] = []
    }

    package let expected: Bitmap
    package let actual: Bitmap
    /// The number of pixels that differ, counting those that only one picture has.
    package let differentPixels: Int
    /// The box around them.
    package let bounds: PixelRect?
    let options: Options
    let rows: [Row]

    package init(expected: Bitmap, actual: Bitmap, options: Options = Options()) {
        let shared = PixelSize(
            width: min(expected.width, actual.width), height: min(expected.height, actual.height))
        let bands = Bands(width: shared.width, height: max(expected.height, actual.height))
        let compared = try? parallelMap(count: bands.count) { band in
            bands[band].map { Self.row($0, of: expected, actual, shared: shared, options: options) }
        }
        guard let compared else { preconditionFailure("comparing rows throws nothing") }
        rows = Array(compared.joined())
        var (count, bounds) = (0, PixelRect?.none)
        for (y, row) in rows.enumerated() {
            guard let first = row.different.first, let last = row.different.last else { continue }
            count += row.different.reduce(0) { $0 + $1.count }
            bounds = PixelRect(columns: first.lowerBound..<last.upperBound, rows: y..<y + 1).union(bounds)
        }
        (self.expected, self.actual, self.options) = (expected, actual, options)
        (differentPixels, self.bounds) = (count, bounds)
    }

    package var sizesDiffer: Bool { expected.size != actual.size }

    private static func row(
        _ y: Int, of expected: Bitmap, _ actual: Bitmap, shared: PixelSize, options: Options
    ) -> Row {
        let end = max(y < expected.height ? expected.width : 0, y < actual.height ? actual.width : 0)
        guard y < shared.height else { return Row(different: [0..<end]) }
        var row = expected.withGrid(of: shared) { first in
            actual.withGrid(of: shared) { compare(first, $0, row: y, options: options) }
        }
        if shared.width < end { row.different.append(shared.width..<end) }
        return row
    }

    private static func compare(_ first: PixelGrid, _ second: PixelGrid, row y: Int, options: Options) -> Row
    {
        var row = Row()
        guard let firstRow = first.pixels.baseAddress?.advanced(by: y * first.stride),
            let secondRow = second.pixels.baseAddress?.advanced(by: y * second.stride),
            memcmp(firstRow, secondRow, first.size.width * 4) != 0
        else { return row }
        let isExact = options.threshold == 0 && !options.ignoresAntialiasing
        let allowedDistance = Pixel.greatestDistance * options.threshold * options.threshold
        let ignored = options.ignoredRects.filter { $0.rows.contains(y) }.map(\.columns)
        var (different, antialiased) = (RunBuilder(), RunBuilder())
        for x in 0..<first.size.width where firstRow[x] != secondRow[x] {
            let (old, new) = (Pixel(firstRow[x]), Pixel(secondRow[x]))
            if old.isTransparent && new.isTransparent { continue }
            if !ignored.isEmpty, ignored.contains(where: { $0.contains(x) }) { continue }
            guard isExact || old.distance(to: new, at: y * first.size.width + x) > allowedDistance else {
                continue
            }
            if options.ignoresAntialiasing,
                first.isAntialiased(x: x, y: y, other: second)
                    || second.isAntialiased(x: x, y: y, other: first)
            {
                antialiased.add(x)
            } else {
                different.add(x)
            }
        }
        (row.different, row.antialiased) = (different.runs, antialiased.runs)
        return row
    }
}

/// Joins rising columns into runs.
private struct RunBuilder {
    private var finished: [Range<Int>] = []
    private var start: Int = 0
    private var end: Int = 0

    var runs: [Range<Int>] { start < end ? finished + [start..<end] : finished }

    mutating func add(_ column: Int) {
        if column != end {
            if start < end { finished.append(start..<end) }
            start = column
        }
        end = column + 1
    }
}
