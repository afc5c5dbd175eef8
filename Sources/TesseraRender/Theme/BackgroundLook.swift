import TesseraBase

/// A decoration: a plain rounded panel for a section's cells to lie on.
struct BackgroundLook: Look {
    func size(of content: Content, maximumWidth: Double) -> Size { .zero }

    func marks(for subject: Subject) throws -> [Mark] {
        // The style's radius is the cells'. A panel behind square cells is square too.
        let radius = subject.style.cornerRadius == 0 ? 0 : min(16, subject.bounds.shortSide / 4)
        let outline = Outline(subject.bounds, radius: radius)
        let fill = subject.element.color.map { [Mark.fill(outline, $0)] } ?? subject.panel(radius: radius)
        return try fill + subject.photo(in: outline)
    }
}
