import TesseraBase

/// The text of an SVG, in which each glyph's outline is written once and then referred to.
///
/// Cairo would write the whole outline every time. So the canvas strokes a marker in each line's place, whose
/// mitre limit is the line's number, and the finished file gets the line in place of the marker.
final class SVGText {
    /// Cairo's own limit, which every real stroke has, is far below this.
    private static let firstMarker: Int = 1000
    private static let unitsPerEm: Double = 10_000

    private var glyphNumbers: [[Outline.Segment]: Int] = [:]
    private var definitions: String = ""
    private var lines: [String] = []

    /// Notes glyphs whose ems `transform` turns into the file's units, and gives the mitre limit of their marker.
    func marker(for glyphs: [(outline: Outline, origin: Point)], _ transform: Transform, _ color: Color)
        -> Double
    {
        let uses = glyphs.map { outline, origin in
            let y = origin.y == 0 ? "" : " y=\"\(Self.units(origin.y))\""
            return "<use xlink:href=\"#g\(number(of: outline))\" x=\"\(Self.units(origin.x))\"\(y)/>"
        }
        let matrix =
            [transform.a, transform.b, transform.c, transform.d].map { $0 / Self.unitsPerEm } + [
                transform.tx, transform.ty,
            ]
        let opacity = color.alpha == 255 ? "" : " fill-opacity=\"\(Float(color.alpha) / 255)\""
        lines.append(
            "g fill=\"rgb(\(color.red),\(color.green),\(color.blue))\"\(opacity) "
                + "transform=\"matrix(\(matrix.map { "\($0)" }.joined(separator: " ")))\">\(uses.joined())</g>\n"
        )
        return Double(Self.firstMarker + lines.count - 1)
    }

    /// The body of Cairo's file with the glyphs defined, and each marker replaced by its line.
    func inserted(into body: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        guard !lines.isEmpty else { return body }
        let name = Array("stroke-miterlimit".utf8)
        let tags = body.split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false).map { tag in
            guard let start = tag.prefix(400).indices.first(where: { tag[$0...].starts(with: name) }) else {
                return tag
            }
            let digits = tag[start...].drop { !(0x30...0x39).contains($0) }.prefix {
                (0x30...0x39).contains($0)
            }
            let line = (Int(String(decoding: digits, as: UTF8.self)) ?? 0) - Self.firstMarker
            return lines.indices.contains(line) ? ArraySlice(lines[line].utf8) : tag
        }
        return ArraySlice("\n<defs>\n\(definitions)</defs>".utf8)
            + tags.joined(separator: [UInt8(ascii: "<")])
    }

    private func number(of outline: Outline) -> Int {
        if let number = glyphNumbers[outline.segments] { return number }
        let path = outline.segments.map { segment in
            let (command, points): (String, [Point]) =
                switch segment {
                case .move(let point): ("M", [point])
                case .line(let point): ("L", [point])
                case .curve(let first, let second, let end): ("C", [first, second, end])
                }
            return command + points.map { "\(Self.units($0.x)) \(Self.units($0.y))" }.joined(separator: " ")
        }
        let number = glyphNumbers.count
        glyphNumbers[outline.segments] = number
        definitions += "<path id=\"g\(number)\" d=\"\(path.joined())\"/>\n"
        return number
    }

    private static func units(_ ems: Double) -> Int { Int((ems * unitsPerEm).rounded()) }
}
