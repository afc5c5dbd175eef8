/// One section, laid out: compact frames in content coordinates, left to right and before any scrolling.
struct PlacedSection: Sendable {
    let section: Section
    let environment: LayoutEnvironment
    let effects: [any Effect]
    let handler: CompositionalLayout.VisibleItemsHandler?
    let row: OrthogonalRow?
    let cells: [Rect]
    let cellIndex: SpanIndex
    let badges: [Accessory]
    let badgeIndex: SpanIndex
    /// Backgrounds and boundary views, which are few and do not scroll with an orthogonal row.
    var accessories: [Accessory]
    let attributes: SectionAttributes
    /// The stretch along the scroll direction in which any of its elements can appear.
    let reach: SpanIndex.Span

    /// The axis on which the section's cells scroll.
    var axis: Axis { row == nil ? environment.scrollDirection : environment.scrollDirection.perpendicular }

    /// How far effects can take a cell from its frame.
    var effectReach: Double { effects.reduce(0) { $0 + $1.reach } }

    /// Lays out section `index` of `scene`, beginning at `start` along the scroll direction.
    init(_ index: Int, of scene: Scene, startingAt start: Double, measuring measurer: any ContentMeasuring)
        throws
    {
        let (axis, across) = (scene.scrollDirection, scene.scrollDirection.perpendicular)
        section = scene.sections[index]
        environment = LayoutEnvironment(
            section: index, containerSize: scene.containerSize, scrollDirection: axis, scale: scene.scale)
        effects = section.effects ?? scene.effects
        let sizer = ItemSizer(section: section, in: scene, measuring: measurer)
        let layout = try (section.layout ?? scene.layout).resolved(in: environment)
        let safeArea =
            section.safeArea ?? !(layout is FlowLayout) ? scene.unmirroredSafeArea.only(on: across) : 0
        var arrangement = try Self.arrange(
            section, by: layout, in: environment, safeArea: safeArea, sizer: sizer)
        let (extras, rounding) = (arrangement.compositional, arrangement.rounding)
        let insets = (axis == .vertical ? arrangement.insets : arrangement.insets.transposed) + safeArea
        handler = extras?.layout.visibleItemsInvalidationHandler
        row = extras?.row

        var frame = Rect(origin: .zero, size: environment.containerSize)
        frame.size[axis] = arrangement.height
        let surround = try Surround(
            of: section, compositional: extras?.layout, body: frame, insets: insets, safeArea: safeArea,
            along: axis,
            sizer: sizer)
        frame.origin[axis] = start
        frame.size[axis] = surround.length

        var bodyOrigin = Point.zero
        (bodyOrigin[axis], bodyOrigin[across]) = (start + surround.bodyStart, safeArea.start(on: across))
        var cells: [Rect] = []
        swap(&cells, &arrangement.frames)
        try Self.settle(
            &cells, turning: axis == .horizontal, movingBy: bodyOrigin, rounding: rounding, scale: scene.scale
        )
        var (accessories, badges, numbering) = (
            surround.accessories, extras?.badges ?? [], AccessoryNumbering()
        )
        accessories.settle(movingBy: frame.origin, along: axis, rounding: rounding, scale: scene.scale)
        badges.settle(movingBy: bodyOrigin, along: axis, rounding: rounding, scale: scene.scale)
        guard badges.allSatisfy(\.frame.isFinite) else {
            throw TesseraError("an anchor's offset is not a finite number")
        }
        numbering.number(&accessories)
        numbering.number(&badges)
        (self.cells, self.badges, self.accessories) = (cells, badges, accessories)

        let ownAxis = row == nil ? axis : across
        cellIndex = SpanIndex(count: cells.count) { cells[$0].span(on: ownAxis) }
        badgeIndex = SpanIndex(count: badges.count) { badges[$0].frame.span(on: ownAxis) }
        var bounds = cells.reduce(frame.span(on: axis)) {
            (min($0.start, $1.start(on: axis)), max($0.end, $1.end(on: axis)))
        }
        for frame in (accessories + badges).lazy.map(\.frame) {
            bounds = (min(bounds.start, frame.start(on: axis)), max(bounds.end, frame.end(on: axis)))
        }
        reach = bounds

        var attributes = SectionAttributes(frame: frame)
        (attributes.id, attributes.style, attributes.itemCount) = (section.id, section.style, cells.count)
        attributes.insets = surround.length > 0 ? insets : 0
        attributes.minimumInteritemSpacing = arrangement.minimumInteritemSpacing
        attributes.contentLength = row.map { $0.contentLength + safeArea.total(on: across) }
        self.attributes = attributes
    }

    private static func arrange(
        _ section: Section, by layout: any SectionLayout, in environment: LayoutEnvironment, safeArea: Insets,
        sizer: ItemSizer
    ) throws -> Arrangement {
        for (index, item) in section.items.templates.enumerated() { try item.validate(index: index) }
        try Allowed.any.check(section.offset?.resolved(maximum: 0), "offset")
        let width = environment.breadth - safeArea.total(on: environment.scrollDirection.perpendicular)
        guard width > 0 else {
            throw TesseraError(
                "the safe area leaves no room in a container of \(environment.breadth.shortDescription)")
        }
        let arrangement = try layout.arrange(
            in: LayoutContext(width: width, environment: environment, sizer: sizer))
        guard arrangement.frames.count == section.items.count else {
            throw TesseraError(
                "\(type(of: layout)) gave \(arrangement.frames.count) frames for \(section.items.count) items"
            )
        }
        guard arrangement.height.isFinite else {
            throw TesseraError("\(type(of: layout)) gave a height of \(arrangement.height)")
        }
        return arrangement
    }

    /// Takes a layout's frames to content coordinates, in place: there may be millions.
    private static func settle(
        _ cells: inout [Rect], turning isTurned: Bool, movingBy shift: Point, rounding: PixelRounding,
        scale: Double
    ) throws {
        for index in cells.indices {
            let frame = isTurned ? cells[index].transposed : cells[index]
            cells[index] = rounding.apply(to: frame.offsetBy(dx: shift.x, dy: shift.y), scale: scale)
            guard cells[index].isFinite, abs(cells[index].x) + abs(cells[index].y) < 1e300 else {
                throw TesseraError("item \(index) was given a frame that is not finite: \(frame)")
            }
        }
    }
}

extension Scene {
    /// The viewport less the content inset, to which the safe area adds along the scroll direction.
    var containerSize: Size {
        Rect(origin: .zero, size: viewport).inset(by: contentInset + safeArea.only(on: scrollDirection)).size
    }

    /// The safe area as it must lie before mirroring, so that it is not mirrored in the end.
    fileprivate var unmirroredSafeArea: Insets {
        layoutDirection == .rightToLeft ? safeArea.mirrored : safeArea
    }
}
