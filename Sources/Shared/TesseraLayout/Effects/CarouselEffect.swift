/// Cells shrink by their distance from the viewport's centre, as a fraction of its length. The nearest
/// gets `values["isCenter"]`.
public struct CarouselEffect: Effect {
    /// The least scale.
    public var minimumScale: Double

    /// Creates the effect.
    public init(minimumScale: Double = 0.8) { self.minimumScale = minimumScale }

    /// Zero, unless `minimumScale` enlarges cells.
    public var reach: Double { minimumScale <= 1 ? 0 : .infinity }

    /// Lowers the scale in a straight line with the distance.
    public func apply(to cell: inout Attributes, in context: EffectContext) throws {
        try Allowed.zeroOrMore.check(minimumScale, "minimumScale")
        let scale = 1 - abs(context.distance) / context.viewport.size[context.axis]
        cell.emphasize(scale: max(minimumScale, scale), in: context)
    }
}
