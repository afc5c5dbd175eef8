import Synchronization

/// The ways in which one text breaks into lines, each with the widths that are known to give it.
///
/// Lines fill greedily, so if two widths give the same lines, every width between them does. A sweep through a
/// thousand widths then needs to set the text only about twice for each way of breaking it.
final class Wrappings: Sendable {
    private typealias Wrapping = (widths: ClosedRange<Double>, lines: [TextLine])

    /// Text that is met at no more widths than this is set only at those.
    private static let fewWidths: Int = 3
    private static let mostKept: Int = 256
    /// In ems: more than Pango's rounding, and far less than any letter.
    private static let slack: Double = 0.001

    private let known: Mutex<[Wrapping]> = Mutex([])

    /// What `wrap` gives for `width`.
    func lines(at width: Double, wrap: (Double) -> [TextLine]) -> [TextLine] {
        known.withLock { known in
            if let found = known.last(where: { $0.widths.contains(width) }) { return found.lines }
            if known.count >= Self.mostKept { known.removeFirst(Self.mostKept / 2) }
            let next = known.lazy.map(\.widths.lowerBound).filter { $0 > width }.min() ?? .infinity
            var widest = known.count < Self.fewWidths ? width : min(width * 1.25, next - 2 * Self.slack)
            while widest > width {
                let lines = wrap(widest)
                let narrowest = lines.reduce(0) { max($0, $1.width) } + Self.slack
                guard narrowest < widest, wrap(narrowest).map(\.width) == lines.map(\.width) else { break }
                known.append((narrowest...widest, lines))
                if narrowest <= width { return lines }
                widest = narrowest - 2 * Self.slack
            }
            let lines = wrap(width)
            known.append((width...width, lines))
            return lines
        }
    }
}
