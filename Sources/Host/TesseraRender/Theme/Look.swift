import TesseraBase

/// One way to show an element. Its measuring and its drawing stand side by side so that they agree.
protocol Look: Sendable {
    /// The least size that shows all of `content`, wrapped at `maximumWidth`, which may be infinite.
    func size(of content: Content, maximumWidth: Double) -> Size

    /// The element's marks, with its top left corner at the origin.
    func marks(for drawn: DrawnElement) throws -> [Mark]
}

extension Theme {
    func look(of kind: Attributes.Kind, style: Style) -> any Look {
        switch kind {
        case .cell where style.cell == .row: RowLook()
        case .cell where style.cell == .card: CardLook()
        case .cell: TileLook()
        case .header: BoundaryLook(isHeader: true)
        case .footer: BoundaryLook(isHeader: false)
        case .supplementary: BadgeLook()
        case .decoration: BackgroundLook()
        }
    }
}

extension Style {
    var resolvedTheme: Theme { theme ?? .classic }
}
