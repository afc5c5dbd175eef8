import TesseraBase

/// Text as a bar for each word, with metrics that come from no font.
enum BlockText {
    /// In ems: about the average of Inter's, so that frames resemble those of real text.
    private static let characterWidth: Double = 0.55
    private static let spaceWidth: Double = 0.3
    private static let barTop: Double = -0.62
    private static let barHeight: Double = 0.52

    static func lines(of text: String, width: Double, limit: Int) -> [TextLine] {
        let longestWord = Int(max(1, min(1e9, width / characterWidth)))
        var lines: [TextLine] = []
        for paragraph in text.unicodeScalars.split(separator: "\n", omittingEmptySubsequences: false) {
            var line = TextLine()
            for word in paragraph.split(separator: " ") {
                var remaining = word.count
                while remaining > 0, lines.count < limit {
                    let count = min(remaining, longestWord)
                    let length = Double(count) * characterWidth
                    if line.width > 0, line.width + spaceWidth + length > width {
                        lines.append(line)
                        line = TextLine()
                    }
                    let start = line.width > 0 ? line.width + spaceWidth : 0
                    let bar = Outline(Rect(x: 0, y: barTop, width: length, height: barHeight), radius: 0.2)
                    line.append(.outline(bar), at: Point(x: start, y: 0))
                    line.width = start + length
                    remaining -= count
                    line.splitsWord = remaining > 0
                }
            }
            guard lines.count < limit else {
                lines[limit - 1].isCut = true
                break
            }
            lines.append(line)
        }
        return lines
    }
}
