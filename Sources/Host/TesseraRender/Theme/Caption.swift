import TesseraBase

/// Text with an optional subtitle under it, wrapped as one.
struct Caption {
    /// Smaller text than this is left out: it would be only a smudge.
    static let smallestSize: Double = 7

    let title: TextBlock
    let subtitle: TextBlock

    /// Lines that `height` has no room for are cut, though the subtitle keeps one if both can.
    init(_ text: String?, subtitle: String?, font: Font, width: Double, height: Double = .infinity) {
        var small = font
        small.face.weight = .regular
        small.size = max(1, (font.size * 0.84).rounded())
        func lines(of font: Font, in height: Double) -> Int {
            height.isFinite ? Int(max(0, min(1e9, height / font.lineHeight + lengthTolerance))) : .max
        }
        let keepsRoom = subtitle?.isEmpty == false && height >= font.lineHeight + small.lineHeight
        let titleLimit = lines(of: font, in: height - (keepsRoom ? small.lineHeight : 0))
        title = TextBlock(text, font: font, width: width, lineLimit: titleLimit)
        self.subtitle = TextBlock(
            subtitle, font: small, width: width, lineLimit: lines(of: small, in: height - title.height))
    }

    var width: Double { max(title.width, subtitle.width) }
    var height: Double { title.height + subtitle.height }
    var isCut: Bool { title.isCut || subtitle.isCut }
    var splitsWord: Bool { title.splitsWord || subtitle.splitsWord }

    /// The size with `padding` around it: whole points, which no rounding of frames can shrink.
    func size(padding: Insets, maximumWidth: Double) -> Size {
        let tight = (width + padding.total(on: .horizontal)).rounded(.up)
        // In less room, a word that had to be split might split elsewhere.
        return Size(
            width: splitsWord && maximumWidth.isFinite ? maximumWidth : min(maximumWidth, tight),
            height: (height + padding.total(on: .vertical)).rounded(.up))
    }

    /// The lines, halfway down `rect`.
    func marks(in rect: Rect, alignment: Double, colors: (Color, Color), scale: Double) -> [Mark] {
        let top = rect.offsetBy(dx: 0, dy: (rect.height - height) / 2)
        let below = top.offsetBy(dx: 0, dy: title.height)
        return title.marks(in: top, alignment: alignment, color: colors.0, scale: scale)
            + subtitle.marks(in: below, alignment: alignment, color: colors.1, scale: scale)
    }
}
