import TesseraLayout

/// Decides whether two numbers count as the same.
struct Closeness {
    /// The user's tolerance for lengths.
    var points: Double

    /// Lengths are stored to three decimals and shown to two, so a smaller change is never one.
    func same(_ first: Double, _ second: Double) -> Bool { Self.same(first, second, within: points + 0.005) }

    func same(_ first: Size, _ second: Size) -> Bool {
        same(first.width, second.width) && same(first.height, second.height)
    }

    func same(_ first: Point, _ second: Point) -> Bool { same(first.x, second.x) && same(first.y, second.y) }

    func same(_ first: Rect, _ second: Rect) -> Bool {
        same(first.origin, second.origin) && same(first.size, second.size)
    }

    /// For alphas and scales, to which a tolerance in points does not apply.
    func sameFactor(_ first: Double, _ second: Double) -> Bool { Self.same(first, second, within: 0.0015) }

    /// How far a point went, with a shift that is within the tolerance as zero.
    func shift(from old: Point, to new: Point) -> Point {
        Point(x: same(old.x, new.x) ? 0 : new.x - old.x, y: same(old.y, new.y) ? 0 : new.y - old.y)
    }

    private static func same(_ first: Double, _ second: Double, within slack: Double) -> Bool {
        first == second || abs(first - second) <= slack || (first.isNaN && second.isNaN)
    }
}
