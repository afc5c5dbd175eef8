import TesseraLayout
import TesseraTypography

extension TextLayout {
    /// Puts the lines into `layer`, from the top of `rect`. `resolve` gives a style's colour, or the default's.
    func paint(
        _ layer: inout ViewLayer, in rect: CGRect, isRightToLeft: Bool = false, resolve: (UIColor?) -> Color
    ) {
        guard !text.isEmpty else { return }
        var painted: [[ViewText.Run]] = []
        for line in lines {
            let share: Double =
                switch text.style(at: line.range.lowerBound).alignment {
                case .left: 0
                case .center: 0.5
                case .right: 1
                case .natural, .justified: isRightToLeft ? 1 : 0
                }
            var x = rect.minX + line.indent + max(0, rect.width - line.indent - line.width) * share
            var runs: [ViewText.Run] = []
            let spaceGrowth = growthOfSpaces(in: line, toFill: rect.width)
            for piece in pieces(of: line, byWords: spaceGrowth > 0) {
                let origin = CGPoint(x: x, y: rect.minY + line.baseline - piece.style.baselineOffset)
                var room = piece
                if piece.string.hasSuffix(" ") { room.width += spaceGrowth }
                x += room.width
                let color = resolve(piece.style.color)
                layer.parts += ornaments(of: room, at: origin, color: color, resolve: resolve)
                guard piece.style.attachment == nil else { continue }
                FontGaps.reportMissingGlyphs(in: piece.string, font: piece.style.font.model)
                runs.append(
                    ViewText.Run(
                        text: piece.string, origin: Point(x: tidy(origin.x), y: tidy(origin.y)),
                        width: tidy(piece.width),
                        font: piece.style.font.model, color: color, kern: piece.style.kern ?? 0))
                if let shadow = piece.style.shadow, let run = runs.last,
                    let color = shadow.shadowColor as? UIColor
                {
                    var part = ViewAttributes(className: "Shadow", frame: .zero)
                    part.layer.text = ViewText(string: "", lines: [[run]], isTruncated: false)
                    part.layer.shadow = ViewShadow(
                        color: resolve(color),
                        offset: Point(x: shadow.shadowOffset.width, y: shadow.shadowOffset.height),
                        radius: shadow.shadowBlurRadius / 2)
                    layer.parts.append(part)
                }
            }
            painted.append(runs)
            if let letter = line.clippedLetter, x < rect.maxX, !startsAtRight {
                let room = CGRect(x: x, y: rect.minY, width: rect.maxX - x, height: line.bottom)
                layer.parts.append(
                    part(of: letter, clippedTo: room, baseline: line.baseline, resolve: resolve))
            }
        }
        layer.text = ViewText(string: text.string, lines: painted, isTruncated: isTruncated)
    }

    private typealias Piece = (string: String, width: Double, style: TextStyle)

    /// Whether the text is Hebrew or Arabic.
    private var startsAtRight: Bool {
        let firstLetter = characters.scalars.first(where: \.properties.isAlphabetic)
        return firstLetter.map { (0x590...0x8FF).contains($0.value) } ?? false
    }

    private func part(
        of letter: Range<Int>, clippedTo room: CGRect, baseline: Double, resolve: (UIColor?) -> Color
    )
        -> ViewAttributes
    {
        let style = text.style(at: letter.lowerBound)
        let run = ViewText.Run(
            text: characters.string(in: letter),
            origin: Point(x: 0, y: tidy(baseline - style.baselineOffset)),
            width: tidy(characters.width(of: letter)), font: style.font.model, color: resolve(style.color),
            kern: style.kern ?? 0)
        var part = ViewAttributes(className: "ClippedLetter", frame: room.model)
        part.layer.clips = true
        part.layer.text = ViewText(string: "", lines: [[run]], isTruncated: false)
        return part
    }

    /// What each space adds so that a justified line reaches the edge. The last line of a paragraph keeps its length.
    private func growthOfSpaces(in line: Line, toFill width: Double) -> Double {
        let scalars = characters.scalars
        guard text.style(at: line.range.lowerBound).alignment == .justified, line.rangeAfterEllipsis == nil,
            let next = scalars[line.range.upperBound...].first(where: { $0 != " " }), !next.isLineEnd
        else { return 0 }
        let spaces = scalars[line.range].count { $0 == " " }
        return spaces == 0 ? 0 : max(0, width - line.indent - line.width) / Double(spaces)
    }

    /// The line's stretches of one style each, from left to right. With `byWords`, each also ends after a space.
    private func pieces(of line: Line, byWords: Bool) -> [Piece] {
        func pieces(in range: Range<Int>) -> [Piece] {
            text.spans.filter { $0.range.overlaps(range) }.map {
                let part = $0.range.clamped(to: range)
                return (characters.string(in: part), characters.width(of: part), $0.style)
            }
        }
        let wordStarts = byWords ? line.range.filter { characters.scalars[$0] == " " }.map { $0 + 1 } : []
        let stretches = zip([line.range.lowerBound] + wordStarts, wordStarts + [line.range.upperBound])
        var all = stretches.flatMap { pieces(in: $0..<$1) }
        if let tail = line.rangeAfterEllipsis {
            var style = text.style(at: max(line.range.lowerBound, line.range.upperBound - 1))
            style.attachment = nil
            all += [("…", ellipsisWidth(after: line.range), style)] + pieces(in: tail)
        }
        return startsAtRight ? all.reversed() : all
    }

    private func ornaments(of piece: Piece, at origin: CGPoint, color: Color, resolve: (UIColor?) -> Color)
        -> [ViewAttributes]
    {
        let style = piece.style
        let font = piece.style.font
        func band(from top: CGFloat, height: CGFloat, _ color: Color) -> ViewAttributes {
            ViewAttributes(
                filling: CGRect(x: origin.x, y: origin.y + top, width: piece.width, height: height),
                with: color)
        }
        var parts: [ViewAttributes] = []
        if let background = style.background {
            parts.append(band(from: -font.ascender, height: font.lineHeight, resolve(background)))
        }
        let thickness = max(0.5, font.pointSize / 17)
        let ruleColor = style.ruleColor.map(resolve) ?? color
        if style.isUnderlined { parts.append(band(from: font.pointSize * 0.1, height: thickness, ruleColor)) }
        if style.isStruckThrough {
            parts.append(band(from: -(font.xHeight + thickness) / 2, height: thickness, ruleColor))
        }
        if let bounds = style.attachmentBounds, let image = style.attachment?.image {
            let rect = CGRect(
                x: origin.x, y: origin.y - bounds.maxY, width: bounds.width, height: bounds.height)
            parts.append(image.part(in: rect, tint: color))
        }
        return parts
    }

    /// Hundredths of a point are finer than any pixel, and keep a stored list short.
    private func tidy(_ length: Double) -> Double { (length * 100).rounded() / 100 }
}
