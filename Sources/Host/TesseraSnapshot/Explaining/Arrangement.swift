import TesseraLayout

/// Columns and gaps, read from frames. A list does not state them, yet they are what people edit.
struct Arrangement {
    private let frames: [Rect]

    /// Rounding to device pixels makes equal gaps differ by up to this much.
    private static let rounding: Double = 0.5

    /// A screenful shows the pattern, and keeps the search for neighbours short.
    init(_ frames: some Sequence<Rect>) { self.frames = Array(frames.prefix(60)) }

    /// A clause for a change in the number of columns; or of rows, if `axis` is horizontal.
    func laneChanges(to new: Arrangement, along axis: Axis) -> [String] {
        guard let before = laneCount(along: axis), let after = new.laneCount(along: axis), before != after
        else { return [] }
        return ["the number of \(Self.lanes(across: axis.perpendicular)) went from \(before) to \(after)"]
    }

    /// Clauses for changes in the gaps between rows and between columns.
    func gapChanges(to new: Arrangement, on axes: [Axis], _ closeness: Closeness) -> [String] {
        axes.grouped { gapChange(to: new, on: $0, closeness) }.compactMap { span, axes in
            span.map { "the gap between \(Wording.list(axes.map(Self.lanes))) went \($0)" }
        }
    }

    /// Whether some cell lies wholly after another along `axis`.
    func hasSeveralLines(along axis: Axis) -> Bool {
        guard let end = frames.map({ $0.end(on: axis) }).min() else { return false }
        return frames.contains { $0.start(on: axis) >= end - Self.rounding }
    }

    private static func lanes(across axis: Axis) -> String { axis == .vertical ? "rows" : "columns" }

    /// The most cells that stand side by side across `axis`, if all are equally broad.
    private func laneCount(along axis: Axis) -> Int? {
        let across = axis.perpendicular
        guard let first = frames.first,
            frames.allSatisfy({ abs($0.size[across] - first.size[across]) <= Self.rounding })
        else { return nil }
        return frames.map { frame in
            let line = frame.center[axis]
            return frames.count { $0.start(on: axis) <= line && line < $0.end(on: axis) }
        }.max()
    }

    /// The gap on `axis` that most neighbours keep, if there is one.
    private func gap(on axis: Axis) -> Double? {
        let across = axis.perpendicular
        let gaps = frames.compactMap { frame in
            frames.lazy.filter {
                $0.start(on: axis) > frame.center[axis]
                    && min($0.end(on: across), frame.end(on: across))
                        - max($0.start(on: across), frame.start(on: across))
                        > Self.rounding
            }.map { $0.start(on: axis) - frame.end(on: axis) }.min()
        }.filter(\.isFinite).sorted()
        guard !gaps.isEmpty else { return nil }
        let median = gaps[(gaps.count - 1) / 2]
        return gaps.count { abs($0 - median) <= Self.rounding } * 3 > gaps.count * 2 ? median : nil
    }

    /// "from 8 to 12", if both have a usual gap on `axis` and it changed.
    func gapChange(to new: Arrangement, on axis: Axis, _ closeness: Closeness) -> String? {
        guard let before = gap(on: axis), let after = new.gap(on: axis), abs(before - after) > Self.rounding,
            !closeness.same(before, after)
        else { return nil }
        return Wording.span(before, after)
    }
}
