/// Pours a section's items into its groups, measuring those whose slots are estimated.
struct GroupFiller {
    let sizer: ItemSizer
    let scale: Double
    private(set) var cells: [Rect] = []
    private(set) var badges: [Accessory] = []

    init(sizer: ItemSizer, scale: Double) {
        self.sizer = sizer
        self.scale = scale
        cells.reserveCapacity(sizer.items.count)
    }

    /// Repeats the layout's group along `advance` until the items run out.
    ///
    /// - Returns: The size that the groups take together, and each one's place along `advance`.
    mutating func repeatGroup(
        of layout: CompositionalLayout, in container: Size, along advance: Axis
    ) throws -> (extent: Size, spans: [OrthogonalRow.Group]) {
        let slot = try Slot(layout.group, in: container, wrapWidth: container.width, scale: scale)
        let (edges, across) = (layout.group.edgeSpacing, advance.perpendicular)
        let corner = Point(x: layout.contentInsets.left, y: layout.contentInsets.top)
        // An orthogonal row is only as thick as its groups, so it has no spare room to share.
        let isOrthogonal = layout.orthogonalScrollingBehavior != .none
        let room = isOrthogonal ? 0 : container[across]
        var (extent, spans) = (Size.zero, [OrthogonalRow.Group]())
        while hasItemsLeft {
            if !cells.isEmpty { extent[advance] += layout.interGroupSpacing }
            let start = mark
            var size = try fill(slot)
            guard size.width > 0, size.height > 0 else {
                throw TesseraError(
                    "its group is \(size.width.shortDescription) × \(size.height.shortDescription), so it shows "
                        + "nothing and could repeat for ever; give it a width and a height above 0")
            }
            if !hasItemsLeft {
                size[advance] -= shortening(of: slot, holding: cells.count - start.cells, on: advance)
            }
            var origin = corner
            origin[advance] += extent[advance] + edges.minimum.start(on: advance)
            origin[across] += edges.start(of: size[across], in: room, on: across)
            move(from: start, to: mark, by: origin)
            if isOrthogonal {
                let center = origin[advance] + size[advance] / 2
                spans.append(OrthogonalRow.Group(start: corner[advance] + extent[advance], center: center))
            }
            extent[advance] += size[advance] + edges.minimum.total(on: advance)
            extent[across] = max(extent[across], size[across] + edges.minimum.total(on: across))
        }
        return (extent, spans)
    }

    /// A partly filled last group gives up the length that its missing cells would have added.
    private func shortening(of slot: Slot, holding cellCount: Int, on axis: Axis) -> Double {
        guard !slot.isMeasured(on: axis), cellCount < slot.capacity else { return 0 }
        return slot.furthestEdge(on: axis) - slot.furthestEdge(on: axis, ofFirst: cellCount)
    }

    /// Fills one slot, with its corner at the origin, and returns its size.
    private mutating func fill(_ slot: Slot) throws -> Size {
        var size = slot.size
        switch slot.contents {
        case .cell:
            size = try measuredSize(ofCellIn: slot)
            cells.append(Rect(origin: .zero, size: size).inset(by: slot.item.effectiveInsets))
        case .custom(let frames):
            cells += frames.prefix(sizer.items.count - cells.count)
        case .run(let run):
            size = try fill(run, of: slot)
        }
        if !slot.item.supplementaryItems.isEmpty { try addBadges(of: slot, size: size) }
        return size
    }

    private func measuredSize(ofCellIn slot: Slot) throws -> Size {
        let (index, insets) = (cells.count, slot.item.effectiveInsets)
        var size = slot.size
        if slot.isMeasured(on: .horizontal), slot.isMeasured(on: .vertical) {
            return try sizer.size(ofItem: index, wrappingAt: slot.wrapWidth, else: size)
        }
        for axis in Axis.allCases where slot.isMeasured(on: axis) {
            let breadth = size[axis.perpendicular] - insets.total(on: axis.perpendicular)
            let own = sizer.items[index].ownLength(on: axis)
            size[axis] =
                try own ?? sizer.length(
                    ofItem: index, along: axis, breadth: breadth, wrapWidth: slot.wrapWidth)
                ?? size[axis]
        }
        return size
    }

    private mutating func fill(_ run: SlotRun, of group: Slot) throws -> Size {
        let (axis, across) = (run.rule.axis, run.rule.axis.perpendicular)
        var filled: [(start: Mark, size: Size, earlierGrowth: Double)] = []
        var (growth, thickest) = (0.0, 0.0)
        while hasItemsLeft, run.wraps || filled.count < run.count {
            let (start, slot) = (mark, run.slots[filled.count])
            let size = try fill(slot)
            let grown = growth + size[axis] - slot.size[axis]
            if run.wraps, !filled.isEmpty, !run.fits(filled.count + 1, growth: grown) {
                rewind(to: start)
                break
            }
            filled.append((start, size, growth))
            growth = grown
            thickest = max(thickest, size[across] + slot.item.edgeSpacing.minimum.total(on: across))
        }

        var size = group.size
        if group.isMeasured(on: axis) { size[axis] = run.length(ofFirst: filled.count) + growth }
        if group.isMeasured(on: across) { size[across] = thickest }
        let thickness = group.isMeasured(on: across) ? thickest : run.rule.inner.size[across]
        let share = run.share(growth: growth)
        for (index, slot) in filled.enumerated() {
            var origin = run.origin(ofSlot: index, size: slot.size, share: share, thickness: thickness)
            origin[axis] += slot.earlierGrowth
            move(from: slot.start, to: index + 1 < filled.count ? filled[index + 1].start : mark, by: origin)
        }
        return size
    }

    /// An item's badges take their fractions from its inset frame, and a group's from its container.
    private mutating func addBadges(of slot: Slot, size: Size) throws {
        let host = Rect(origin: .zero, size: size).inset(by: slot.item.effectiveInsets)
        let container = if case .cell = slot.contents { host.size } else { slot.container }
        guard badges.count < Limits.items else {
            throw TesseraError("its supplementary items are over the limit of 2,000,000 items")
        }
        for badge in slot.item.supplementaryItems {
            let content = Content(kind: .supplementary, text: badge.text, style: sizer.style)
            let badgeSize = try sizer.size(of: badge, showing: content, in: container)
            badges.append(
                Accessory(
                    kind: .supplementary, elementKind: badge.elementKind,
                    frame: badge.frame(ofSize: badgeSize, on: host), zIndex: badge.zIndex, text: badge.text,
                    color: badge.color))
        }
    }

    private typealias Mark = (cells: Int, badges: Int)

    private var hasItemsLeft: Bool { cells.count < sizer.items.count }
    private var mark: Mark { (cells.count, badges.count) }

    private mutating func rewind(to mark: Mark) {
        cells.removeSubrange(mark.cells...)
        badges.removeSubrange(mark.badges...)
    }

    private mutating func move(from start: Mark, to end: Mark, by shift: Point) {
        for index in start.cells..<end.cells {
            cells[index] = cells[index].offsetBy(dx: shift.x, dy: shift.y)
        }
        for index in start.badges..<end.badges {
            badges[index].frame = badges[index].frame.offsetBy(dx: shift.x, dy: shift.y)
        }
    }
}
