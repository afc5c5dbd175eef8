/// The slots of one group that grow to match the largest of them.
struct Siblings {
    private var largest: Size = .zero
    private var counts: Size = .zero
    private var totals: Size = .zero

    mutating func add(_ size: Size, of slot: Slot) {
        for axis in slot.item.uniformAxes where slot.isMeasured(on: axis) {
            largest[axis] = max(largest[axis], size[axis])
            counts[axis] += 1
            totals[axis] += size[axis]
        }
    }

    /// How much longer they are together on `axis` once they match.
    func growth(on axis: Axis) -> Double { largest[axis] * counts[axis] - totals[axis] }

    /// The size that one of them grows to.
    func matched(_ size: Size, of slot: Slot) -> Size {
        var matched = size
        for axis in slot.item.uniformAxes where slot.isMeasured(on: axis) { matched[axis] = largest[axis] }
        return matched
    }
}
