/// An item or group with its dimensions resolved against its container. Estimates stand in for measures.
///
/// It is a class because it is large, and is fetched once for every cell.
final class Slot {
    enum Contents {
        case cell
        case run(SlotRun)
        case custom([LayoutItem.CustomCell])
    }

    let item: LayoutItem
    let size: Size
    /// The container that the dimensions referred to.
    let container: Size
    /// The width at which text wraps where the width is estimated.
    let wrapWidth: Double
    let contents: Contents

    init(_ item: LayoutItem, in container: Size, wrapWidth: Double, scale: Double, depth: Int = 1) throws {
        guard depth <= Limits.nesting else {
            throw TesseraError("groups are nested past the limit of \(Limits.nesting) levels")
        }
        try Allowed.any.check(item.edgeSpacing.minimum, "edgeSpacing")
        guard !item.uniformAcrossSiblings || item.width.isEstimated || item.height.isEstimated else {
            throw TesseraError("uniformAcrossSiblings needs an estimated width or height")
        }
        self.item = item
        self.container = container
        self.wrapWidth = wrapWidth - item.edgeSpacing.minimum.total(on: .horizontal)
        size = try item.resolvedSize(in: container, scale: scale)
        let inner = Rect(origin: .zero, size: size).inset(by: item.effectiveInsets)
        switch item.contents {
        case .cell:
            contents = .cell
        case .custom(let provider):
            let frames = provider(inner.size)
            guard !frames.isEmpty else {
                throw TesseraError("a custom group has no frames; give it one at least")
            }
            contents = .custom(frames.map { ($0.frame.offsetBy(dx: inner.x, dy: inner.y), $0.zIndex) })
        case .run(let axis, let spacing, let subitems, let repetition):
            let rule = SlotRun.Rule(
                axis: axis, spacing: spacing, inner: inner, isEstimated: item.dimension(on: axis).isEstimated)
            let (count, children, room) = try rule.divide(
                among: subitems, repetition: repetition, scale: scale)
            let childWrapWidth = item.width.isEstimated ? self.wrapWidth : inner.width
            let slots = try children.prefix(count).map {
                try Slot($0, in: room, wrapWidth: childWrapWidth, scale: scale, depth: depth + 1)
            }
            contents = .run(SlotRun(rule: rule, slots: slots, count: count, repetition: repetition))
        }
    }

    /// Whether the length on `axis` comes from what the slot holds, and not from its dimension.
    func isMeasured(on axis: Axis) -> Bool {
        guard item.dimension(on: axis).isEstimated else { return false }
        switch contents {
        case .cell: return true
        case .custom: return false
        case .run(let run): return run.rule.axis != axis || !run.sharesLength
        }
    }

    var isCell: Bool { if case .cell = contents { true } else { false } }

    func hasUniformSubitem(on axis: Axis) -> Bool {
        guard case .run(let run) = contents else { return false }
        return run.slots.values.contains { $0.item.uniformAxes.contains(axis) }
    }

    /// How many cells a full slot holds, up to just past the limit on items.
    var capacity: Int {
        switch contents {
        case .cell: 1
        case .custom(let frames): frames.count
        case .run(let run): run.capacity
        }
    }

    /// The furthest edge on `axis` of the slot's first `cellCount` cells, by their estimates.
    func furthestEdge(on axis: Axis, ofFirst cellCount: Int = .max) -> Double {
        switch contents {
        case .cell: size[axis] - item.effectiveInsets.end(on: axis)
        case .custom(let frames): frames.prefix(cellCount).map { $0.frame.end(on: axis) }.max() ?? 0
        case .run(let run): run.furthestEdge(on: axis, ofFirst: cellCount)
        }
    }
}
