extension SlotRun {
    /// The room inside a group, and how many slots it makes.
    struct Rule {
        let axis: Axis
        let spacing: LayoutSpacing
        /// The group less its content insets.
        let inner: Rect
        /// Whether the group is estimated along its axis.
        let isEstimated: Bool

        var length: Double { inner.size[axis] }

        /// The number of slots, the subitems as they will be sized, and the room that they are sized against.
        func divide(
            among subitems: [LayoutItem], repetition: LayoutItem.Repetition, scale: Double
        ) throws -> (count: Int, subitems: [LayoutItem], room: Size) {
            guard !subitems.isEmpty else {
                throw TesseraError("a group has no subitems; give it one at least")
            }
            try Allowed.any.check(spacing.minimum, "interItemSpacing")
            switch repetition {
            case .filling:
                let count = isEstimated ? subitems.count : try fittingCount(of: subitems, scale: scale)
                // Measured items may be shorter than their estimates, so every subitem may get its turn.
                let wraps = subitems.contains { $0.dimension(on: axis).isEstimated }
                return (wraps ? max(count, subitems.count) : count, subitems, room(for: count))
            case .repeating(let count):
                try validate(count: count)
                return (count, subitems, room(for: count))
            case .sharing(let count):
                try validate(count: count)
                return (count, try sharing(subitems, count: count, scale: scale), room(for: count))
            }
        }

        /// Spacing is removed before fractions are taken.
        private func room(for count: Int) -> Size {
            var room = inner.size
            room[axis] = max(0, length - Double(count - 1) * spacing.minimum)
            return room
        }

        /// Subitems are taken in turn up to the first that would not fit.
        private func fittingCount(of subitems: [LayoutItem], scale: Double) throws -> Int {
            for subitem in subitems { try subitem.dimension(on: axis).validate("a subitem's \(lengthName)") }
            let fractions = RunningTotal(subitems.map { $0.dimension(on: axis).fraction(of: axis) ?? 0 })
            let points = RunningTotal(
                subitems.map {
                    let dimension = $0.dimension(on: axis)
                    let own =
                        dimension.fraction(of: axis) == nil
                        ? dimension.resolved(in: inner.size, scale: scale) : 0
                    return own + $0.edgeSpacing.minimum.total(on: axis)
                })
            let turn = subitems.count
            let isEstimate = subitems[0].dimension(on: axis).isEstimated
            let advance =
                fractions.ofFirst(turn) * length + points.ofFirst(turn) + Double(turn) * spacing.minimum
            guard advance > 0 || fractions.ofFirst(turn) > 0 || isEstimate else {
                throw TesseraError(
                    "a \(axis.rawValue) group of \(lengthName) \(length.shortDescription) could repeat its subitems "
                        + "for ever: with their spacing their \(lengthName) is \(advance.shortDescription); "
                        + "make it more than 0")
            }
            let count = lastCount(upTo: Limits.items + 1) { count in
                let left = length - Double(count - 1) * spacing.minimum
                return left > 0
                    && fractions.ofFirst(count) * left + points.ofFirst(count) <= left + lengthTolerance
            }
            guard count > 0 || isEstimate else {
                let needed = fractions.ofFirst(1) * length + points.ofFirst(1)
                let remedy =
                    length > 0
                    ? ": its first subitem needs \(needed.shortDescription); make the subitem smaller or the group larger"
                    : "; make the group's \(lengthName) more than 0"
                throw TesseraError(
                    "nothing fits in a \(axis.rawValue) group of \(lengthName) \(length.shortDescription)\(remedy)"
                )
            }
            return max(1, count)
        }

        /// With a count, the subitems' own lengths are ignored and what the spacing leaves is shared.
        private func sharing(_ subitems: [LayoutItem], count: Int, scale: Double) throws -> [LayoutItem] {
            let share = (room(for: count)[axis] / Double(count)).flooredToPixel(scale: scale)
            guard share > 0 else {
                throw TesseraError(
                    "nothing fits in a \(axis.rawValue) group of \(lengthName) \(length.shortDescription): \(count) "
                        + "subitems with gaps of \(spacing.minimum.shortDescription) get less than a pixel each"
                )
            }
            return subitems.map { subitem in
                var shared = subitem
                if axis == .vertical {
                    shared.height = .absolute(share)
                } else {
                    shared.width = .absolute(share)
                }
                return shared
            }
        }

        private func validate(count: Int) throws {
            guard (1...Limits.items).contains(count) else {
                throw TesseraError(
                    "a group of \(lengthName) \(length.shortDescription) has count \(count); it must be from 1 up to "
                        + "the limit of 2,000,000 items")
            }
        }

        private var lengthName: String { axis == .vertical ? "height" : "width" }
    }
}
