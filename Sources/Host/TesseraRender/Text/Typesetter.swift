import Synchronization
import TesseraBase

/// Breaks text into lines of glyphs, and remembers the results.
enum Typesetter {
    private struct Request: Hashable {
        /// Strings that are equal may differ in their scalars, and so in their glyphs.
        var utf8: [UInt8]
        var face: Font.Face
        var width: Double
        var limit: Int
    }

    private struct RunRequest: Hashable {
        var utf8: [UInt8]
        var font: ViewFont
    }

    private static let results: Cache<Request, [TextLine]> = Cache(budget: 200_000) {
        $0.reduce(8) { $0 + $1.glyphs.count }
    }
    private static let wrappings: Cache<Request, Wrappings> = Cache(budget: 1000) { _ in 1 }
    private static let runs: Cache<RunRequest, TextLine> = Cache(budget: 200_000) { 8 + $0.glyphs.count }
    /// A Pango font map hangs if two threads use it at once.
    private static let fonts: Mutex<FontLibrary> = Mutex(FontLibrary())

    /// A sweep through many widths is mostly Pango's work, so a second thread does not wait for the first.
    private static let spareFonts: Mutex<FontLibrary> = Mutex(FontLibrary())

    static var interVersion: String? { fonts.withLock { $0.interVersion } }

    /// A run of the app's text, on one line.
    static func line(of text: String, in font: ViewFont, mode: TextMode) throws -> TextLine {
        guard mode == .glyphs else {
            return BlockText.lines(of: text.withoutControlCharacters, width: .infinity, limit: 1).first
                ?? TextLine()
        }
        var face = font
        face.size = 1
        return try runs.value(for: RunRequest(utf8: Array(text.utf8), font: face)) {
            try fonts.withLock { try $0.line(of: text.withoutControlCharacters, in: font) }
        }
    }

    /// At most `limit` lines of `text`, wrapped at `width` ems.
    static func lines(of text: String, face: Font.Face, width: Double, limit: Int) -> [TextLine] {
        // Most text is short, and one result then serves every width that it fits.
        if width.isFinite, Double(text.utf8.count) < min(200, width * 3) {
            let unwrapped = lines(of: text, face: face, width: .infinity, limit: .max)
            if unwrapped.count <= limit, unwrapped.allSatisfy({ $0.width <= width }) { return unwrapped }
        }
        func wrap(at width: Double) -> [TextLine] {
            let text = text.withoutControlCharacters
            switch face.mode {
            case .blocks: return BlockText.lines(of: text, width: width, limit: limit)
            case .glyphs:
                return fonts.withLockIfAvailable {
                    $0.lines(of: text, face: face, width: width, limit: limit)
                }
                    ?? spareFonts.withLock { $0.lines(of: text, face: face, width: width, limit: limit) }
            }
        }
        var request = Request(utf8: Array(text.utf8), face: face, width: width, limit: limit)
        // Where an ellipsis falls depends on the exact width.
        guard limit == .max, width.isFinite, request.utf8.count < 2000 else {
            return results.value(for: request) { wrap(at: width) }
        }
        request.width = 0
        return wrappings.value(for: request) { Wrappings() }.lines(at: width, wrap: wrap)
    }
}

extension String {
    /// The text with one kind of line end, none at its end, and a space for any other control character.
    var withoutControlCharacters: String {
        var scalars = UnicodeScalarView()
        var previous: Unicode.Scalar = " "
        for scalar in unicodeScalars {
            switch scalar {
            case "\n" where previous == "\r": break
            case "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}": scalars.append("\n")
            case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}": scalars.append(" ")
            default: scalars.append(scalar)
            }
            previous = scalar
        }
        while scalars.last == "\n" { scalars.removeLast() }
        return String(scalars)
    }
}
