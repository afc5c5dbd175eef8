import TesseraLayout
import TesseraTypography

/// Text with the width of each character, ready to be broken into lines at any width.
struct MeasuredText {
    private(set) var characters: MeasuredScalars = MeasuredScalars()
    private(set) var spans: [(range: Range<Int>, style: TextStyle)] = []

    init(_ string: String, style: TextStyle) { self.init(pieces: [(string, style)]) }

    init(_ string: NSAttributedString, base: TextStyle) {
        var pieces: [(String, TextStyle)] = []
        let units = Array(string.string.utf16)
        var start = 0
        while start < units.count {
            var range = NSRange()
            let attributes = string.attributes(at: start, effectiveRange: &range)
            let end = min(units.count, max(start + 1, range.upperBound))
            pieces.append((String(decoding: units[start..<end], as: UTF16.self), base.applying(attributes)))
            start = end
        }
        self.init(pieces: pieces)
    }

    private init(pieces: [(String, TextStyle)]) {
        for (string, style) in pieces where !string.isEmpty {
            let range = characters.append(string, kern: Double(style.kern ?? 0)) { scalars in
                style.attachmentBounds.map { bounds in scalars.map { _ in Double(bounds.width) } }
                    ?? style.font.advances(of: scalars, isKerned: style.kern != 0)
            }
            spans.append((range, style))
        }
        characters.findWords()
    }

    var isEmpty: Bool { spans.isEmpty }
    var string: String { characters.string(in: characters.scalars.indices) }

    func style(at index: Int) -> TextStyle {
        // Most text has one style, and this is asked several times for each line.
        if spans.count == 1 { return spans[0].style }
        return (spans.first { index < $0.range.upperBound } ?? spans[spans.count - 1]).style
    }

    /// The same text with every font at `factor` of its size.
    func scaled(by factor: CGFloat) -> MeasuredText {
        MeasuredText(
            pieces: spans.map { range, style in
                var smaller = style
                smaller.font = style.font.withSize((style.font.pointSize * factor * 10).rounded(.down) / 10)
                return (characters.string(in: range), smaller)
            })
    }
}

extension MeasuredText {
    /// A paragraph style overrides the view's own mode. One that wraps is clipped where there is only one line.
    func breakMode(else usual: NSLineBreakMode, lineLimit: Int) -> NSLineBreakMode {
        guard let own = spans.first?.style.paragraph?.lineBreakMode else { return usual }
        return lineLimit == 1 && own == .byWordWrapping ? .byClipping : own
    }
}
