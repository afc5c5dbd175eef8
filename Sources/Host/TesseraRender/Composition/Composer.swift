import TesseraBase
import TesseraSystem

/// Turns the elements of one collection into marks: chooses those in sight, orders them and places them.
struct Composer: Sendable {
    private let list: AttributeList
    private let scale: Double
    /// The part of the collection that is in the picture. Its corner becomes the marks' origin.
    private let window: Rect
    /// The cell that holds this collection, if it is a nested one.
    private let parent: DrawnElement?

    init(list: AttributeList, scale: Double, window: Rect, parent: DrawnElement? = nil) {
        self.list = list
        self.scale = scale
        self.window = window
        self.parent = parent
    }

    /// The backgrounds that sections' own styles ask for.
    var sectionBackgrounds: [Mark] {
        list.sections.compactMap { section in
            guard let color = section.style?.background, let rect = section.frame.intersection(window)
            else { return nil }
            return .fill(placed(rect).snapped(scale: scale), color)
        }
    }

    func marks(for elements: [Attributes]) throws -> [Mark] {
        let shown = elements.indices.filter {
            elements[$0].isDrawn && elements[$0].boundingBox.intersects(window)
        }
        let order = shown.sorted { (elements[$0].zIndex, $0) < (elements[$1].zIndex, $1) }
        let cells = shown.lazy.map { elements[$0] }.filter { $0.kind == .cell }
        let neighbours = Neighbours(cells) { style(of: $0).cell == .row }
        let make: @Sendable (Int) throws -> Mark = { try mark(for: elements[order[$0]], among: neighbours) }
        // Only photos are slow enough to repay other threads.
        return order.contains { elements[$0].image != nil || elements[$0].ownView?.hasImageFile == true }
            ? try parallelMap(count: order.count, make) : try order.indices.map(make)
    }

    private func mark(for element: Attributes, among neighbours: Neighbours) throws -> Mark {
        let own = element.transform

        var frame = placed(element.frame).offsetBy(dx: own.tx, dy: own.ty)
        if own.isTranslation { frame = frame.snapped(scale: scale) }
        let style = style(of: element)
        let drawn = DrawnElement(
            element: element, size: frame.size, style: style, colors: .classic(list.appearance),
            hue: (parent?.hue ?? 0) &+ (element.section ?? 0), scale: scale,
            isRightToLeft: list.layoutDirection == .rightToLeft,
            surroundings: surroundings(of: element, among: neighbours))
        var marks =
            try element.ownView.map {
                try ViewComposer(scale: scale, textMode: style.text ?? .glyphs).marks(
                    inside: $0, size: frame.size, snappedFrom: element.frame.size)
            }
            ?? style.resolvedTheme.look(of: element.kind, style: style).marks(for: drawn)
        if !element.children.isEmpty {
            let nested = Composer(list: list, scale: scale, window: drawn.bounds, parent: drawn)
            let clip = Outline(drawn.bounds, radius: drawn.tileRadius)
            marks.append(.group(try nested.marks(for: element.children), clip: clip))
        }
        return .group(marks, transform: own.placing(frame), alpha: element.alpha)
    }

    /// Subtracting here, in Doubles, keeps a cell exact however far down the content it is.
    private func placed(_ rect: Rect) -> Rect { rect.offsetBy(dx: -window.x, dy: -window.y) }

    private func style(of element: Attributes) -> Style {
        parent == nil ? list.style(of: element) : list.style.overridden(by: element.style)
    }

    private func surroundings(of element: Attributes, among neighbours: Neighbours) -> Surroundings {
        let isRightToLeft = list.layoutDirection == .rightToLeft
        let container = parent?.bounds ?? list.fullRect
        func distance(of rect: Rect) -> Double {
            isRightToLeft ? container.maxX - rect.maxX : rect.x - container.x
        }
        let section = parent == nil ? list.section(of: element) : nil
        var surroundings = Surroundings(leadingMargin: distance(of: element.frame))
        if let section, list.scrollDirection == .vertical {
            let cells = distance(of: section.frame.inset(by: section.insets))
            surroundings.leadingInset = max(0, cells - surroundings.leadingMargin)
        }
        (surroundings.joinsAbove, surroundings.joinsBelow) = neighbours.joins(
            of: element, itemCount: section?.itemCount, window: window)
        let across = parent == nil ? list.scrollDirection.perpendicular : .horizontal
        surroundings.spansContainer = element.frame.size[across] >= container.size[across] - 0.5
        surroundings.isFlush = neighbours.flushSections.contains(element.section)
        let own = element.transform
        let zoom = max(own.a * own.a + own.b * own.b, own.c * own.c + own.d * own.d).squareRoot()
        surroundings.magnification = min(
            4, max(1, (zoom - 0.1).rounded(.up)) * (parent?.surroundings.magnification ?? 1))
        return surroundings
    }
}

extension Attributes {
    /// Whether the element has any area to show. This keeps NaN and a scale of 0 away from Cairo.
    var isDrawn: Bool {
        !isHidden && alpha > 0 && frame.width > 0 && frame.height > 0 && frame.isFinite
            && transform.determinant.isNormal && boundingBox.isFinite
    }
}

extension AttributeList {
    func section(of element: Attributes) -> SectionAttributes? {
        element.section.flatMap { sections.indices.contains($0) ? sections[$0] : nil }
    }
}
