import TesseraBase

/// A decoration: a plain rounded panel for a section's cells to lie on.
struct BackgroundLook: Look {
    func size(of content: Content, maximumWidth: Double) -> Size { .zero }

    func marks(for drawn: DrawnElement) throws -> [Mark] {
        // The style's radius is the cells'. A panel behind square cells is square too.
        let radius = drawn.style.cornerRadius == 0 ? 0 : min(16, drawn.bounds.shortSide / 4)
        let outline = Outline(drawn.bounds, radius: radius)
        let fill = drawn.element.color.map { [Mark.fill(outline, $0)] } ?? drawn.panel(radius: radius)
        return try fill + drawn.photo(in: outline)
    }
}
