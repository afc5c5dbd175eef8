/// Works out how large the items and views of one section want to be. Nothing in it is turned.
final class ItemSizer {
    let items: Items
    /// The section's style over the scene's.
    let style: Style
    private let sectionStyle: Style?
    private let scene: Scene
    private let measurer: any ContentMeasuring
    /// Repeats of an item are measured once.
    private var measures: [Question: Size] = [:]

    private struct Question: Hashable {
        let template: Int
        let axis: Axis?
        let room: Double
    }

    init(section: Section, in scene: Scene, measuring measurer: any ContentMeasuring) {
        items = section.items
        sectionStyle = section.style
        style = scene.style.overridden(by: section.style)
        self.scene = scene
        self.measurer = measurer
    }

    var viewport: Size { scene.viewport }

    /// The item's `ratio`, else that of its width and height, else its photo's.
    func ratio(of item: Item) throws -> Double? {
        if let ratio = item.ratio { return ratio }
        if let width = item.width, let height = item.height, width > 0, height > 0 { return width / height }
        return try item.image.map(measurer.sizeOfImage).map { $0.width / $0.height }
    }

    /// The item's own lengths. Where it has one, its ratio gives the other.
    func ownLengths(ofItem index: Int) throws -> (width: Double?, height: Double?) {
        let item = items[index]
        guard (item.width == nil) != (item.height == nil), !showsCaption(item),
            let ratio = try ratio(of: item)
        else { return (item.width, item.height) }
        return (item.width ?? item.height.map { $0 * ratio }, item.height ?? item.width.map { $0 / ratio })
    }

    /// The length on `axis` that an item wants when it is `breadth` across; `nil` for a placeholder.
    func length(ofItem index: Int, along axis: Axis, breadth: Double, wrapWidth: Double? = nil) throws
        -> Double?
    {
        let item = items[index]
        // A width and a height together are a ratio, as a photo's are.
        if let own = item.ownLength(on: axis), own == 0 || item.ownLength(on: axis.perpendicular) ?? 0 == 0 {
            return own
        }
        let picturesFillCells = style.cell != .row && (axis == .horizontal || !showsCaption(item))
        if picturesFillCells, let ratio = try ratio(of: item) {
            return axis == .vertical ? breadth / ratio : breadth * ratio
        }
        let textWidth = axis == .vertical ? breadth : wrapWidth ?? viewport.width
        return try [
            textSize(ofItem: index, wrappingAt: textWidth)?[axis],
            nestedSize(ofItem: index, along: axis, breadth: breadth)?[axis],
        ].compactMap { $0 }.max()
    }

    /// The size of an item that is free in both directions.
    func size(ofItem index: Int, wrappingAt wrapWidth: Double, else estimate: Size) throws -> Size {
        let own = try ownLengths(ofItem: index)
        if let width = own.width, let height = own.height { return Size(width: width, height: height) }
        let item = items[index]
        if let text = try textSize(ofItem: index, wrappingAt: own.width ?? wrapWidth), item.sections.isEmpty {
            return Size(width: own.width ?? text.width, height: own.height ?? text.height)
        }
        let unmeasuredWidth = item.sections.isEmpty ? estimate.width : wrapWidth
        let width = try own.width ?? ratio(of: item).map { estimate.height * $0 } ?? unmeasuredWidth
        let height = try own.height ?? length(ofItem: index, along: .vertical, breadth: width)
        return Size(width: width, height: height ?? estimate.height)
    }

    /// The size of a supplementary view: its dimensions, with estimates measured if it has text.
    func size(of view: some LayoutSized, showing content: Content, in container: Size) throws -> Size {
        let size = try view.resolvedSize(in: container, scale: scene.scale)
        guard content.text != nil, view.width.isEstimated || view.height.isEstimated else { return size }
        let insets = view.effectiveInsets.total(on: .horizontal)
        let needed = try self.size(
            of: content, wrappingAt: view.width.isEstimated ? container.width : size.width - insets)
        return Size(
            width: view.width.isEstimated ? needed.width : size.width,
            height: view.height.isEstimated ? needed.height : size.height)
    }

    func size(of content: Content, wrappingAt width: Double) throws -> Size {
        try measurer.size(of: content, maximumWidth: max(0, width))
    }

    /// Whether the item's text lies beside or under its picture, and so adds to its size.
    private func showsCaption(_ item: Item) -> Bool { item.hasText && (style.cell ?? .tile) != .tile }

    private func textSize(ofItem index: Int, wrappingAt width: Double) throws -> Size? {
        let item = items[index]
        guard item.hasText else { return nil }
        return try remembered(index, axis: nil, room: width) {
            let content = Content(
                text: item.text, subtitle: item.subtitle, pictureRatio: try ratio(of: item),
                hasThumbnail: item.image != nil || item.color != nil, style: style)
            return try size(of: content, wrappingAt: width)
        }
    }

    private func nestedSize(ofItem index: Int, along axis: Axis, breadth: Double) throws -> Size? {
        let sections = items[index].sections
        guard !sections.isEmpty, axis == scene.scrollDirection, breadth > 0 else { return nil }
        return try remembered(index, axis: axis, room: breadth) {
            let nested = scene.nested(sections, breadth: breadth, inheriting: sectionStyle)
            return try LayoutModel(scene: nested, measuring: measurer).outline.contentSize
        }
    }

    private func remembered(_ index: Int, axis: Axis?, room: Double, measure: () throws -> Size) rethrows
        -> Size
    {
        guard items.count > items.templates.count else { return try measure() }
        let question = Question(template: index % items.templates.count, axis: axis, room: room)
        let size = try measures[question] ?? measure()
        measures[question] = size
        return size
    }
}

extension Item {
    var hasText: Bool { text != nil || subtitle != nil }

    func ownLength(on axis: Axis) -> Double? { axis == .vertical ? height : width }
}

extension Scene {
    /// The height that an item wants at `width`, for layouts that run outside the engine.
    package func height(
        ofItem index: Int, inSection section: Int, fittingWidth width: Double,
        measuring measurer: any ContentMeasuring
    ) throws -> Double? {
        try ItemSizer(section: sections[section], in: self, measuring: measurer)
            .length(ofItem: index, along: .vertical, breadth: width)
    }

    /// The size that an item wants when it is free in both directions, for layouts outside the engine.
    package func size(
        ofItem index: Int, inSection section: Int, wrappingAt width: Double, else estimate: Size,
        measuring measurer: any ContentMeasuring
    ) throws -> Size {
        try ItemSizer(section: sections[section], in: self, measuring: measurer)
            .size(ofItem: index, wrappingAt: width, else: estimate)
    }
}
