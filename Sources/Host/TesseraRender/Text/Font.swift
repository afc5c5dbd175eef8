import TesseraBase

/// How some text is set.
struct Font: Sendable {
    enum Weight: Int32, Sendable {
        case regular = 400
        case semibold = 600
    }

    /// All that shaping depends on. Text is shaped once, in ems, and scaled to any size.
    struct Face: Hashable, Sendable {
        var family: String?
        var weight: Weight
        var mode: TextMode
    }

    var face: Face
    var size: Double

    init(_ style: Style = Style(), size: Double, weight: Weight = .regular) {
        face = Face(family: style.font, weight: weight, mode: style.text ?? .glyphs)
        let size = style.textSize.map { (size * $0.bodySize / 17).rounded() } ?? size
        self.size = size >= 1 ? min(size, Limits.length) : 1
    }

    /// The same for every font and script, so that a fallback glyph moves no frame.
    var lineHeight: Double { (size * 4 / 3).rounded() }

    /// From the top of a line to its baseline. It centres Inter's capitals, which are 0.727 em tall.
    var baseline: Double { (lineHeight + size * 0.727) / 2 }
}

extension TextSize {
    /// The point size of iOS's body text, which the theme's text follows.
    fileprivate var bodySize: Double {
        [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53][Self.allCases.firstIndex(of: self) ?? 3]
    }
}
