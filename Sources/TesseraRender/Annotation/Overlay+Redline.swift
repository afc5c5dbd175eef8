import TesseraLayout

// A designer's redline. Each kind of measure has its colour, and each value shows once in a section.
extension Overlay {
    private static let sizeColor: Color = Color(hex: 0x44_4B60)
    private static let gapColor: Color = Color(hex: 0xE0_2450)
    private static let insetColor: Color = Color(hex: 0x0B_6BDE)
    private static let sectionColor: Color = Color(hex: 0x8A_45E0)
    private static let safeAreaColor: Color = Color(hex: 0x0B_8560)
    private static let viewportColor: Color = Color(hex: 0xC8_5A00)

    mutating func annotate(_ list: AttributeList, page: Color, showsViewport: Bool) {
        if showsViewport { markViewport(of: list, page: page) }
        markEdges(of: list.visibleRect, by: list.safeArea, name: "safe area", Self.safeAreaColor)
        let inside = (showsViewport ? list.fullRect : list.visibleRect).inset(
            by: list.safeArea.only(on: list.scrollDirection))
        markEdges(of: inside, by: list.contentInset, name: "content inset", Self.insetColor)

        let shown = list.elements.filter { $0.isDrawn && $0.boundingBox.intersects(window) }
        let ink = Colors.classic(list.appearance).suiting(page).secondary
        for element in shown where element.transform != .identity {
            outline(element.frame, ink, isDashed: true)
        }
        let sections = Dictionary(grouping: shown, by: \.section).sorted { ($0.key ?? -1) < ($1.key ?? -1) }
        for (_, elements) in sections {
            let cells = elements.filter { $0.kind == .cell }.map(\.frame)
            markGaps(between: cells, displayScale: list.scale)
            markInsets(around: cells, among: elements, in: list)
            markSizes(of: elements.filter { $0.kind != .decoration })
        }
        for (index, section) in list.sections.enumerated() { mark(section, index: index, in: list) }
    }

    private mutating func markViewport(of list: AttributeList, page: Color) {
        let (content, viewport) = (list.fullRect, list.visibleRect)
        let across = list.scrollDirection.perpendicular
        for side in Gap.around([content], in: window, along: across).joined() {
            fill(side.span, page.withAlpha(140))
        }
        outline(viewport, Self.viewportColor, thickness: 2)
        label("viewport \(text(for: viewport.size))", Self.viewportColor) {
            [Point(x: viewport.maxX - $0.width / 2, y: viewport.maxY - $0.height / 2)]
        }
    }

    private mutating func markEdges(of rect: Rect, by insets: Insets, name: String, _ color: Color) {
        for axis in Axis.allCases {
            for edge in Gap.around([rect.inset(by: insets)], in: rect, along: axis).joined()
            where edge.length > 0 {
                fill(edge.span, color.withAlpha(44))
                let number = text(for: edge.length)
                // Off centre, clear of a device frame's camera and home indicator.
                let span = edge.span
                let center =
                    axis == .vertical
                    ? Point(x: span.x + span.width / 5, y: span.center.y)
                    : Point(x: span.center.x, y: span.y + span.height / 5)
                label(axis == .vertical ? "\(name) \(number)" : number, color) { _ in [center, span.center] }
            }
        }
    }

    private mutating func mark(_ section: SectionAttributes, index: Int, in list: AttributeList) {
        guard section.frame.isFinite, let visible = section.frame.intersection(window) else { return }
        outline(section.frame, Self.sectionColor, isDashed: true)
        label(section.id ?? "section \(index)", Self.sectionColor) { plate in
            let (left, right) = (visible.x + plate.width / 2, visible.maxX - plate.width / 2)
            let sides = list.layoutDirection == .rightToLeft ? [left, right] : [right, left]
            return [visible.y + plate.height / 2, visible.maxY - plate.height / 2].flatMap { y in
                sides.map { Point(x: $0, y: y) }
            }
        }
    }

    private mutating func markGaps(between cells: [Rect], displayScale: Double) {
        for axis in Axis.allCases {
            let gaps = Gap.between(cells, along: axis)
            guard let least = gaps.map(\.length).min(), let cell = cells.map({ $0.size[axis] }).min() else {
                continue
            }
            // Room for a whole cell is a hole in a ragged line; one pixel more or less is rounding.
            var marked: [Double] = []
            for same in Self.repeats(
                in: gaps.filter { $0.length < least + cell }, key: { text(for: $0.length) })
            {
                let length = same[0].length
                guard !marked.suffix(16).contains(where: { abs($0 - length) < 1.01 / max(2, displayScale) })
                else { continue }
                marked.append(length)
                measure(same, Self.gapColor)
            }
        }
    }

    private mutating func markInsets(
        around cells: [Rect], among elements: [Attributes], in list: AttributeList
    ) {
        let (along, across) = (list.scrollDirection, list.scrollDirection.perpendicular)
        guard let section = elements.first.flatMap(list.section(of:)) else {
            // A list with no sections says nothing of where one ends and the next begins.
            let content = Rect(origin: .zero, size: list.contentSize)
            for edge in Gap.around(cells, in: content, along: across) { measure(edge, Self.insetColor) }
            return
        }
        // A ragged line falls short of its inset, and a row that scrolls runs past it.
        let inside = section.frame.inset(by: section.insets)
        let lines = cells.map {
            Gap(along: across, from: inside.start(on: across), to: inside.end(on: across), beside: $0).span
        }
        let sides = Gap.around(inside == section.frame ? cells : lines, in: section.frame, along: across)
        let room = room(in: section.frame, for: cells, among: elements, along: along)
        for edge in Gap.around(cells, in: room, along: along) + sides { measure(edge, Self.insetColor) }
    }

    /// The part of a section that its header and footer leave to its cells.
    private func room(in section: Rect, for cells: [Rect], among elements: [Attributes], along axis: Axis)
        -> Rect
    {
        var (start, end) = (section.start(on: axis), section.end(on: axis))
        guard let middle = cells.first?.center[axis] else { return section }
        for element in elements where element.kind == .header || element.kind == .footer {
            if element.frame.center[axis] < middle {
                start = max(start, element.frame.end(on: axis))
            } else {
                end = min(end, element.frame.start(on: axis))
            }
        }
        return Gap(along: axis, from: start, to: end, beside: section).span
    }

    /// Marks the first of some equal gaps that has room for its number.
    private mutating func measure(_ gaps: [Gap], _ color: Color) {
        let whole = gaps.lazy.filter { [window] in
            $0.length > 0.05 && window.expanded(by: 0.01).contains($0.span)
        }
        for gap in whole.prefix(64) {
            let center = gap.span.center
            let isPlaced = label(text(for: gap.length), color) { plate in
                // Beside the line, so that the plate never hides a short one.
                [1.0, -1].map {
                    gap.axis == .vertical
                        ? Point(x: center.x + $0 * (plate.width / 2 + 5), y: center.y)
                        : Point(x: center.x, y: center.y + $0 * (plate.height / 2 + 5))
                }
            }
            if isPlaced { return dimension(gap.span, along: gap.axis, color) }
        }
    }

    private mutating func markSizes(of elements: [Attributes]) {
        for same in Self.repeats(in: elements, key: { $0.kind.rawValue + text(for: $0.frame.size) }) {
            let whole = same.filter { window.contains($0.frame) }
            for element in (whole.isEmpty ? same : whole).prefix(64) {
                guard let rect = element.frame.intersection(window) else { continue }
                let isPlaced = label(text(for: element.frame.size), Self.sizeColor) { plate in
                    // In a shallow cell the plate keeps off the words: beyond their end, or astride an edge.
                    let reach = rect.height < 70 ? 0 : plate.height / 2 + 3
                    let ends = [rect.y + reach, rect.maxY - reach].map { Point(x: rect.center.x, y: $0) }
                    let isLong = rect.height < 50 && rect.width > 5 * plate.width
                    return (isLong ? [Point(x: rect.x + rect.width * 0.7, y: rect.center.y)] : []) + ends
                }
                guard isPlaced else { continue }
                // Among equal cells, the outline says which one the number is of.
                if element.transform == .identity {
                    outline(element.frame, Self.sizeColor.withAlpha(110), thickness: 0.5)
                }
                break
            }
        }
    }

    /// The values in groups of one key, in the order in which the keys first occur.
    private static func repeats<Value>(in values: [Value], key: (Value) -> String) -> [[Value]] {
        Dictionary(grouping: values.enumerated()) { key($0.element) }.values
            .sorted { $0[0].offset < $1[0].offset }.map { $0.map(\.element) }
    }

    private func text(for length: Double) -> String { ((length * 10).rounded() / 10).shortDescription }
    private func text(for size: Size) -> String { "\(text(for: size.width)) × \(text(for: size.height))" }
}

extension AttributeList {
    /// `fullRect`, widened to show up to a screen and a half on each side of the cells that lie there.
    package var fullRectWithSides: Rect {
        let (across, content) = (scrollDirection.perpendicular, fullRect)
        let (reach, margin) = (viewport[across] * 1.5, 16.0)
        var (start, end) = (content.start(on: across), content.end(on: across))
        for element in elements where element.isDrawn {
            let (low, high) = (element.frame.start(on: across), element.frame.end(on: across))
            if low < content.start(on: across) - 1 { start = min(start, (low - margin).rounded()) }
            if high > content.end(on: across) + 1 { end = max(end, (high + margin).rounded()) }
        }
        (start, end) = (
            max(start, content.start(on: across) - reach), min(end, content.end(on: across) + reach)
        )
        return Gap(along: across, from: start, to: end, beside: content).span
    }
}
