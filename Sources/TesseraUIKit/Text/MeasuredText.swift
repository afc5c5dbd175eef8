import TesseraLayout

/// Text with the width of each character, ready to be broken into lines at any width.
struct MeasuredText {
    /// The stretch from one place where a line may break to the next.
    struct Word {
        /// The end of what is visible, before any spaces or line end.
        var inkEnd: Int
        var end: Int
        var endsParagraph: Bool
    }

    private(set) var scalars: [Unicode.Scalar] = []
    /// The width of all that comes before each scalar, and lastly of the whole.
    private(set) var offsets: [Double] = [0]
    private(set) var spans: [(range: Range<Int>, style: TextStyle)] = []
    private(set) var words: [Word] = []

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
        var total = 0.0
        for (string, style) in pieces where !string.isEmpty {
            let added = Array(string.unicodeScalars)
            let advances =
                style.attachmentBounds.map { bounds in added.map { _ in Double(bounds.width) } }
                ?? FontAdvances.of(style.font.model).advances(of: added, isKerned: style.kern != 0)
            let kern = Double(style.kern ?? 0)
            for advance in advances {
                total += advance > 0 ? advance + kern : 0
                offsets.append(total)
            }
            spans.append((scalars.count..<scalars.count + added.count, style))
            scalars += added
        }
        findWords()
    }

    var isEmpty: Bool { scalars.isEmpty }
    var string: String { string(in: scalars.indices) }

    func string(in range: Range<Int>) -> String { String(String.UnicodeScalarView(scalars[range])) }
    func width(of range: Range<Int>) -> Double { offsets[range.upperBound] - offsets[range.lowerBound] }

    func style(at index: Int) -> TextStyle {
        (spans.first { index < $0.range.upperBound } ?? spans[spans.count - 1]).style
    }

    /// The same text with every font at `factor` of its size.
    func scaled(by factor: CGFloat) -> MeasuredText {
        MeasuredText(
            pieces: spans.map { range, style in
                var smaller = style
                smaller.font = style.font.withSize((style.font.pointSize * factor * 10).rounded(.down) / 10)
                return (string(in: range), smaller)
            })
    }

    /// The longest start of `range` that is no wider than `width`. Marks with no width stay with their letter.
    func prefix(of range: Range<Int>, fitting width: Double) -> Range<Int> {
        var end = range.lowerBound
        while end < range.upperBound, offsets[end + 1] - offsets[range.lowerBound] <= width { end += 1 }
        return range.lowerBound..<end
    }

    func suffix(of range: Range<Int>, fitting width: Double) -> Range<Int> {
        var start = range.upperBound
        while start > range.lowerBound, offsets[range.upperBound] - offsets[start - 1] <= width { start -= 1 }
        return start..<range.upperBound
    }

    private mutating func findWords() {
        var index = 0
        let count = scalars.count
        while index < count {
            while index < count, scalars[index].value != 32, !scalars[index].isLineEnd {
                index += 1
                if index < count, mayBreak(before: index) { break }
            }
            let inkEnd = index
            while index < count, scalars[index].value == 32 { index += 1 }
            let endsParagraph = index < count && scalars[index].isLineEnd
            if endsParagraph { index += scalars[index...].starts(with: "\r\n".unicodeScalars) ? 2 : 1 }
            words.append(Word(inkEnd: inkEnd, end: index, endsParagraph: endsParagraph))
        }
    }

    /// The commonest of Unicode's rules for breaks that are not at a space.
    private func mayBreak(before index: Int) -> Bool {
        let (last, next) = (scalars[index - 1], scalars[index])
        if last.value < 128, next.value < 128 {
            return (last.value == 45 || last.value == 47) && next.properties.isAlphabetic
        }
        if offsets[index + 1] == offsets[index] || "、。，．！？）」』ー,.!?)".unicodeScalars.contains(next) {
            return false
        }
        return last.isIdeographic || next.isIdeographic || "–—\u{200B}".unicodeScalars.contains(last)
            || (last.properties.isEmojiPresentation && !(0x1F1E6...0x1F1FF).contains(last.value))
    }
}
