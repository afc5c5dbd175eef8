import TesseraBase

/// A glyph's shape in ems, from the left end of its baseline.
enum Glyph: Sendable {
    case outline(Outline)
    case raster(Raster, Rect)

    var bounds: Rect {
        switch self {
        case .outline(let outline): outline.bounds
        case .raster(_, let rect): rect
        }
    }
}

struct FontVersion: Sendable {
    let family: String
    let version: String

    /// `revision` has 16 bits after its point, as fonts store it.
    init(family: String, revision: Int) {
        let thousandths = (revision * 1000 + 0x8000) >> 16
        self.family = family
        version = "\(thousandths / 1000)." + String(1000 + abs(thousandths) % 1000).dropFirst()
    }
}

/// One line of shaped text, in ems. It holds nothing of Pango's, so any thread can paint it.
struct TextLine: Sendable {
    private(set) var glyphs: [(glyph: Glyph, origin: Point)] = []
    /// The box that the glyphs cover.
    private(set) var ink: Rect = .zero
    var width: Double = 0
    var usesFont: Bool = false
    /// Whether the line ends inside a word that was too long for it.
    var splitsWord: Bool = false
    /// Whether the text goes on, but had no more room.
    var isCut: Bool = false
    var problems: [FontProblem] = []
    /// The fonts besides Inter that its glyphs come from.
    var otherFonts: [FontVersion] = []

    mutating func append(_ glyph: Glyph, at origin: Point) {
        let box = glyph.bounds.offsetBy(dx: origin.x, dy: origin.y)
        ink = glyphs.isEmpty ? box : ink.union(box)
        glyphs.append((glyph, origin))
    }
}
