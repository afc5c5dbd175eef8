import TesseraBase

/// A coloured tile with its index, its text or its photo.
struct TileLook: Look {
    private static let padding: Insets = Insets(top: 8, left: 12, bottom: 8, right: 12)
    private static let fontSize: Double = 15

    func size(of content: Content, maximumWidth: Double) -> Size {
        let width = maximumWidth - Self.padding.total(on: .horizontal)
        return Caption(content.text, subtitle: content.subtitle, font: font(content.style), width: width)
            .size(padding: Self.padding, maximumWidth: maximumWidth)
    }

    func marks(for subject: Subject) throws -> [Mark] {
        let element = subject.element
        let outline = Outline(subject.bounds, radius: subject.tileRadius)
        if element.image != nil {
            let backing = element.color.map { [Mark.fill(outline, $0)] } ?? []
            return try backing + subject.photo(in: outline)
                + Self.tag(element.text ?? element.label, over: subject.bounds, for: subject)
        }
        guard element.children.isEmpty else {
            return [.fill(outline, element.color ?? subject.colors.surface)]
        }
        let paint = subject.paint
        let words =
            subject.hasCaption
            ? caption(for: subject, ink: paint.ink)
            : Self.label(in: subject.bounds, for: subject, ink: paint.ink)
        return [.fill(outline, paint.fill)] + words
    }

    /// The element's label, or else its index, in the middle of `rect`.
    static func label(in rect: Rect, for subject: Subject, ink: Color) -> [Mark] {
        guard let label = subject.element.label ?? (subject.showsLabels ? String(subject.element.item) : nil)
        else { return [] }
        let font = Font(subject.style, size: subject.style.fontSize ?? fontSize, weight: .semibold)
        return TextBlock(label: label, font: font, in: rect.size)?
            .marks(centeredIn: rect, color: ink, scale: subject.scale) ?? []
    }

    /// Words on a dark plate in the bottom leading corner of a photo, where they read on any picture.
    static func tag(_ text: String?, over rect: Rect, for subject: Subject) -> [Mark] {
        let font = Font(subject.style, size: (subject.style.fontSize ?? fontSize) * 0.8, weight: .semibold)
        let (margin, padding) = (8.0, Insets(top: 3, left: 7, bottom: 3, right: 7))
        let room = rect.expanded(by: -margin).inset(by: padding)
        let block = TextBlock(
            text, font: font, width: room.width, lineLimit: room.height > 6 * font.size ? 2 : 1)
        guard !block.lines.isEmpty, room.width >= 2 * font.size, room.height >= block.height else {
            return []
        }
        let (width, height) = (block.width + 2 * padding.left, block.height + 2 * padding.top)
        let plate = subject.directed(
            Rect(x: rect.x + margin, y: rect.maxY - margin - height, width: width, height: height))
        return [.fill(plate, radius: 6, Color.black.withAlpha(150))]
            + block.marks(
                in: plate.inset(by: padding), alignment: subject.leading, color: .white, scale: subject.scale)
    }

    private func font(_ style: Style) -> Font { Font(style, size: style.fontSize ?? Self.fontSize) }

    private func caption(for subject: Subject, ink: Color) -> [Mark] {
        let (element, size) = (subject.element, subject.size)
        guard
            let caption = Caption(
                fitting: element.text, subtitle: element.subtitle, font: font(subject.style),
                in: element.frame.size, padding: Self.padding, leastPadding: 3)
        else { return [] }
        // Prose and the rows of a list start at the margin; a word or two sits in the middle of its tile.
        let isRowLike = size.width > 3 * size.height && size.width > 150
        let isProse = caption.title.lines.count > 1 && size.width > 100
        let room = subject.bounds.inset(by: Self.padding.only(on: .horizontal))
        let isFlush = (isRowLike || isProse) && caption.width <= room.width + 1
        return caption.marks(
            in: isFlush ? room : subject.bounds, alignment: isFlush ? subject.leading : 0.5,
            colors: (ink, ink.withAlpha(200)), scale: subject.scale)
    }
}
