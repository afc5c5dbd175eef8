/// A change to a cell's attributes that depends on where the viewport is. Conform to it to add your own.
///
/// Write it left to right: Tessera mirrors the result.
///
/// ```swift
/// struct Drift: Effect {
///     func apply(to cell: inout Attributes, in context: EffectContext) {
///         cell.transform.tx = context.distance / 10
///         cell.values["distance"] = .number(context.distance)
///     }
/// }
/// ```
public protocol Effect: Sendable {
    /// Changes one cell. It runs again after every scroll, on the attributes that the layout gave.
    func apply(to cell: inout Attributes, in context: EffectContext) throws

    /// How far beyond its frame the effect can move or grow a cell.
    ///
    /// The default is infinite, which is always right but makes a rect query visit every cell of the section.
    var reach: Double { get }
}

extension Effect {
    /// No bound is known.
    public var reach: Double { .infinity }
}

/// Where a cell lies in the viewport.
public struct EffectContext: Sendable {
    /// The part of the content that is on screen.
    public let viewport: Rect
    /// The axis on which the cell's section scrolls.
    public let axis: Axis
    /// From the viewport's centre to the cell's along `axis`: negative before it, positive after.
    public let distance: Double
    /// Whether no cell of the section is nearer to the viewport's centre.
    public let isNearestToCenter: Bool
}

extension Attributes {
    /// Runs `effects` on this cell, in order.
    package mutating func apply(_ effects: [any Effect], viewport: Rect, axis: Axis, isNearestToCenter: Bool)
        throws
    {
        let context = EffectContext(
            viewport: viewport, axis: axis, distance: frame.center[axis] - viewport.center[axis],
            isNearestToCenter: isNearestToCenter)
        for effect in effects { try effect.apply(to: &self, in: context) }
    }

    /// Scales the cell, and marks the one nearest to the centre.
    mutating func emphasize(scale: Double, in context: EffectContext) {
        transform = Transform(scale: scale).concatenating(transform)
        if context.isNearestToCenter { values["isCenter"] = true }
    }
}
