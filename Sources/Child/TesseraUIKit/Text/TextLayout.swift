import TesseraLayout
import TesseraTypography

/// Text broken into lines and cut short, as a label does it.
struct TextLayout {
    struct Line {
        var range: Range<Int>
        /// What an ellipsis after `range` is followed by, if the line has one.
        var rangeAfterEllipsis: Range<Int>?
        /// The letter after `range` through which the edge passes, if the line is clipped.
        var clippedLetter: Range<Int>?
        var indent: Double
        var width: Double
        var baseline: Double
        var bottom: Double
    }

    /// Lets text fit again in a frame that was made from its own width and then rounded.
    private static let slack: Double = 0.01

    let text: MeasuredText
    private(set) var lines: [Line] = []
    private(set) var isTruncated: Bool = false
    private let maximumWidth: Double
    private let usesLeading: Bool

    /// A `lineLimit` of 0 is none. The first line is kept whatever the `height`.
    init(
        _ text: MeasuredText, width: CGFloat, height: CGFloat = .infinity, lineLimit: Int = 0,
        breakMode: NSLineBreakMode = .byWordWrapping, usesLeading: Bool = true, pushesOut: Bool = false
    ) {
        self.text = text
        maximumWidth = max(0, width) + Self.slack
        self.usesLeading = usesLeading
        var start = 0
        var wordIndex = 0
        while start < characters.scalars.count {
            let (range, next) = nextLine(
                from: start, wordIndex: &wordIndex, splitsWords: breakMode == .byCharWrapping)
            let line = placed(range)
            if !lines.isEmpty, lines.count == lineLimit || line.bottom > height + 0.51 {
                truncateLastLine(breakMode)
                return
            }
            lines.append(line)
            start = next
        }
        if pushesOut, breakMode != .byCharWrapping { pushOutLastWord() }
    }

    /// Where the second of two lines has one word, it takes the last word of the first too, unless it would then be the longer.
    private mutating func pushOutLastWord() {
        let words = characters.words
        guard lines.count == 2, words.count > 2, !words.dropLast().contains(where: \.endsParagraph) else {
            return
        }
        let moved = words[words.count - 2]
        let kept = words[words.count - 3]
        let second = kept.end..<lines[1].range.upperBound
        guard lines[1].range.lowerBound == moved.end, moved.end > moved.inkEnd, kept.end > kept.inkEnd,
            characters.width(of: second)
                <= min(maximumWidth - lines[1].indent, characters.width(of: 0..<kept.inkEnd))
        else { return }
        lines = []
        lines.append(placed(0..<kept.inkEnd))
        lines.append(placed(second))
    }

    var characters: MeasuredScalars { text.characters }

    /// A space at which a line was broken counts, as far as there is room for it.
    var size: CGSize {
        var width = lines.reduce(0) { max($0, $1.indent + $1.width) }
        for (line, next) in zip(lines, lines.dropFirst()) {
            let gap = line.range.upperBound..<next.range.lowerBound
            guard !characters.scalars[gap].contains(where: \.isLineEnd) else { continue }
            let whole = line.indent + line.width + characters.width(of: gap)
            width = max(width, min(whole, maximumWidth - Self.slack))
        }
        return CGSize(width: width, height: lines.last?.bottom ?? 0)
    }

    func ellipsisWidth(after range: Range<Int>) -> Double {
        let font = text.style(at: max(range.lowerBound, range.upperBound - 1)).font
        return font.advances(of: ["…"], isKerned: false)[0]
    }

    private func startsParagraph(at index: Int) -> Bool {
        // The line separator ends only its line.
        index == 0 || (characters.scalars[index - 1].isLineEnd && characters.scalars[index - 1] != "\u{2028}")
    }

    private func indent(at index: Int) -> Double {
        guard let paragraph = text.style(at: index).paragraph else { return 0 }
        return startsParagraph(at: index) ? paragraph.firstLineHeadIndent : paragraph.headIndent
    }

    /// What is visible of the line that begins at `start`, and where the next begins.
    private func nextLine(from start: Int, wordIndex: inout Int, splitsWords: Bool) -> (Range<Int>, Int) {
        let room = maximumWidth - indent(at: start)
        var inkEnd = start
        var end = start
        while wordIndex < characters.words.count {
            let word = characters.words[wordIndex]
            guard word.inkEnd <= start || characters.width(of: start..<word.inkEnd) <= room else {
                guard end == start || splitsWords else { break }
                let split = max(
                    start + 1, characters.prefix(of: start..<word.inkEnd, fitting: room).upperBound)
                if split < word.inkEnd { return (start..<split, split) }
                wordIndex += 1
                return (start..<split, word.end)
            }
            inkEnd = max(start, word.inkEnd)
            end = word.end
            wordIndex += 1
            if word.endsParagraph { return (start..<inkEnd, end) }
        }
        // Spaces at the very end of the text count, if there is room for them.
        let keepsSpaces = end == characters.scalars.count && characters.width(of: start..<end) <= room
        return (start..<(keepsSpaces ? end : inkEnd), end)
    }

    private func placed(_ range: Range<Int>) -> Line {
        let first = text.style(at: range.lowerBound)
        var ascent = first.ascent
        var descent = first.descent
        for span in text.spans.dropFirst() where span.range.overlaps(range) {
            ascent = max(ascent, span.style.ascent)
            descent = max(descent, span.style.descent)
        }
        var top = CGFloat(lines.last?.bottom ?? 0)
        var height = ascent + descent
        if let paragraph = first.paragraph {
            if paragraph.lineHeightMultiple > 0 { height *= paragraph.lineHeightMultiple }
            height = max(height, paragraph.minimumLineHeight)
            if paragraph.maximumLineHeight > 0 { height = min(height, paragraph.maximumLineHeight) }
        }
        if let last = lines.last {
            let before = text.style(at: last.range.lowerBound)
            top += max(usesLeading ? before.font.leading : 0, before.paragraph?.lineSpacing ?? -.infinity)
            if startsParagraph(at: range.lowerBound) {
                top +=
                    (before.paragraph?.paragraphSpacing ?? 0) + (first.paragraph?.paragraphSpacingBefore ?? 0)
            }
        }
        return Line(
            range: range, indent: indent(at: range.lowerBound), width: characters.width(of: range),
            baseline: top + height - descent, bottom: top + height)
    }

    private mutating func truncateLastLine(_ mode: NSLineBreakMode) {
        guard var line = lines.popLast() else { return }
        defer { lines.append(line) }
        isTruncated = characters.scalars[line.range.upperBound...].contains { !$0.properties.isWhitespace }
        guard isTruncated, mode != .byWordWrapping, mode != .byCharWrapping else { return }
        let start = line.range.lowerBound
        let rest =
            start..<(characters.scalars[start...].firstIndex(where: \.isLineEnd) ?? characters.scalars.count)
        guard mode != .byClipping else {
            line.range = characters.prefix(of: rest, fitting: maximumWidth - line.indent)
            line.width = characters.width(of: line.range)
            let letter = characters.string(in: line.range.upperBound..<rest.upperBound).first
            line.clippedLetter = letter.map {
                line.range.upperBound..<line.range.upperBound + $0.unicodeScalars.count
            }
            return
        }
        let room = maximumWidth - line.indent - ellipsisWidth(after: line.range)
        let share = mode == .byTruncatingTail ? 1 : mode == .byTruncatingMiddle ? 0.5 : 0
        var head = characters.prefix(of: rest, fitting: room * share)
        while !head.isEmpty, characters.scalars[head.upperBound - 1] == " " { head = head.dropLast() }
        let tail = characters.suffix(
            of: head.upperBound..<rest.upperBound,
            fitting: share == 1 ? -1 : room - characters.width(of: head))
        line.range = head
        line.rangeAfterEllipsis = tail
        line.width = characters.width(of: head) + ellipsisWidth(after: head) + characters.width(of: tail)
    }
}
