/// How elements look. A setting left `nil` comes from the scene's style, then from the theme.
public struct Style: Hashable, Sendable {
    /// The look that supplies every default.
    public var theme: Theme?
    /// The colour behind the elements: the page's, or in a section's style that section's.
    public var background: Color?
    /// The radius of a cell's corners.
    public var cornerRadius: Double?
    /// Whether a cell with no content shows its index.
    public var labels: Bool?
    /// Colours that cells with no colour of their own take in turn.
    public var palette: [Color]?
    /// The name of an installed font family.
    public var font: String?
    /// The size of cells' text, in points.
    public var fontSize: Double?
    /// How text is drawn and measured.
    public var text: TextMode?
    /// What a cell resembles.
    public var cell: CellStyle?
    /// The scene's Dynamic Type setting, unless it is the default. All of the theme's text grows with it.
    package var textSize: TextSize?

    /// Creates a style that sets only what is given.
    public init(
        theme: Theme? = nil, background: Color? = nil, cornerRadius: Double? = nil, labels: Bool? = nil,
        palette: [Color]? = nil, font: String? = nil, fontSize: Double? = nil, text: TextMode? = nil,
        cell: CellStyle? = nil
    ) {
        self.theme = theme
        self.background = background
        self.cornerRadius = cornerRadius
        self.labels = labels
        self.palette = palette
        self.font = font
        self.fontSize = fontSize
        self.text = text
        self.cell = cell
    }

    /// This style with every setting that `other` makes in place of its own.
    package func overridden(by other: Style?) -> Style {
        guard let other else { return self }
        var merged = Style(
            theme: other.theme ?? theme, background: other.background ?? background,
            cornerRadius: other.cornerRadius ?? cornerRadius, labels: other.labels ?? labels,
            palette: other.palette ?? palette, font: other.font ?? font, fontSize: other.fontSize ?? fontSize,
            text: other.text ?? text, cell: other.cell ?? cell)
        merged.textSize = other.textSize ?? textSize
        return merged
    }
}

/// A light or a dark page.
public enum Appearance: String, CaseIterable, Sendable {
    /// Dark on light.
    case light
    /// Light on dark.
    case dark
}

/// How text is drawn and measured.
public enum TextMode: String, CaseIterable, Sendable {
    /// Real text in a real font.
    case glyphs
    /// Bars of fixed metrics, so that frames and pixels depend on no font.
    case blocks
}

// Themes and cell styles are structs so that a later one breaks no program's `switch`.

/// A complete look. A released theme never changes its pixels.
public struct Theme: Hashable, Sendable, CaseIterable {
    package let name: String

    /// Soft tiles with rounded corners, a hue to each section.
    public static let classic: Theme = Theme(name: "classic")
    /// Every theme.
    public static let allCases: [Theme] = [.classic]
}

/// What a cell resembles, which also decides how it sizes itself.
public struct CellStyle: Hashable, Sendable, CaseIterable {
    package let name: String

    /// A coloured tile with its index, text or photo.
    public static let tile: CellStyle = CellStyle(name: "tile")
    /// A table row: thumbnail, text, subtitle and separator.
    public static let row: CellStyle = CellStyle(name: "row")
    /// A picture above a caption.
    public static let card: CellStyle = CellStyle(name: "card")
    /// Every cell style.
    public static let allCases: [CellStyle] = [.tile, .row, .card]
}
