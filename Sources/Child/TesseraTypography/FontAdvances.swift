import Foundation
import TesseraBase

/// The widths of characters in one font at one size.
///
/// The system font's Latin letters come from tables, so that their frames depend on no installed font. Other
/// scripts and the app's own fonts are measured by the host, once for each word.
package final class FontAdvances {
    /// The driver lets only one thread run at a time.
    nonisolated(unsafe) private static var known: [ViewFont: FontAdvances] = [:]
    private static let emojiAdvance: Double = 1.3
    /// Characters that are about as wide as an ASCII one.
    private static let likenesses: [Unicode.Scalar: Unicode.Scalar] = [
        "\u{A0}": " ", "\u{202F}": " ", "\t": " ", "‘": "'", "’": "'", "“": "\"", "”": "\"", "„": "\"",
        "–": "+",
        "−": "+", "×": "+", "‑": "-", "•": "*", "·": ".", "€": "$", "£": "$", "¥": "$", "ß": "b", "ø": "o",
        "Ø": "O",
        "ł": "l", "ı": "i", "¿": "?", "¡": "!", "—": "M", "°": "*",
    ]

    /// By `first << 7 | second`.
    private static let kerning: [Double] = {
        var table = [Double](repeating: 0, count: 1 << 14)
        for entry in interKerningPairs.utf8.split(whereSeparator: { $0 <= UInt8(ascii: " ") }) {
            guard let pair = Int(Substring(entry.prefix(4)), radix: 16),
                let amount = Int(Substring(entry.dropFirst(4)))
            else {
                continue
            }
            table[(pair >> 8) << 7 | pair & 127] = Double(amount) / SanFrancisco.unitsPerEm
        }
        return table
    }()

    private let font: ViewFont
    /// In points, by ASCII code.
    private var ascii: [Double] = Array(repeating: 0, count: 128)
    /// In ems, between a comma or a full stop and a space.
    private let kerningOfSpace: Double
    /// In ems.
    private var words: [String: Double] = [:]

    package static func of(_ font: ViewFont) -> FontAdvances {
        if let advances = known[font] { return advances }
        if known.count > 1000 { known = [:] }
        known[font] = FontAdvances(font)
        return of(font)
    }

    private init(_ font: ViewFont) {
        self.font = font
        let (blend, tracking) = SanFrancisco.spacing(atSize: font.size)
        kerningOfSpace = blend * SanFrancisco.displayKerningOfSpace / SanFrancisco.unitsPerEm
        // Weights beyond the four that were measured continue the step from the nearest two, more gently.
        let weight = font.weight / 100 - 4
        let lower = min(2, max(0, weight))
        let step = weight < 0 ? Double(weight) * 0.6 : Double(weight - lower)
        func advance(in table: [[Double]], _ index: Int) -> Double {
            table[lower][index] + (table[lower + 1][index] - table[lower][index]) * step
        }
        for index in 0..<95 {
            let isTabular = font.design == .tabularDigits && (16...25).contains(index)
            let text = advance(in: SanFrancisco.textAdvances, isTabular ? 16 : index)
            let display = advance(in: SanFrancisco.displayAdvances, isTabular ? 16 : index)
            let units =
                font.design == .monospaced
                ? SanFrancisco.monospacedAdvance : text + (display - text) * blend + tracking
            ascii[index + 32] = units * font.size / SanFrancisco.unitsPerEm
        }
    }

    /// The advance of each scalar, with kerning against the next in it.
    ///
    /// - Parameter measure: Gives the width in ems of each word that the tables do not cover.
    package func advances(of scalars: [Unicode.Scalar], isKerned: Bool, measure: ([String]) -> [Double])
        -> [Double]
    {
        var advances = [Double](repeating: 0, count: scalars.count)
        var unknown: [Range<Int>] = []
        let isKerned = isKerned && font.design != .monospaced
        var previous = 0
        var index = 0
        while index < scalars.count {
            defer { index += 1 }
            let code = font.isSystemFont ? asciiCode(for: scalars[index]) : nil
            if let code {
                advances[index] = ascii[code]
                let isTabular =
                    font.design == .tabularDigits
                    && ((48...57).contains(code) || (48...57).contains(previous))
                if isKerned, previous != 0, !isTabular {
                    let endsClause = code == 32 && (previous == 44 || previous == 46)
                    let ems = endsClause ? kerningOfSpace : Self.kerning[previous << 7 | code]
                    advances[index - 1] += ems * font.size
                }
            } else if let ems = fixedAdvance(at: index, in: scalars) {
                advances[index] = ems * font.size
            } else if let last = unknown.last, last.upperBound == index, scalars[index] != " ",
                scalars[index - 1] != " "
            {
                unknown[unknown.count - 1] = last.lowerBound..<index + 1
            } else {
                unknown.append(index..<index + 1)
            }
            previous = code ?? 0
        }
        let pieces = unknown.map { String(String.UnicodeScalarView(scalars[$0])) }
        let unmeasured = pieces.filter { words[$0] == nil }
        if !unmeasured.isEmpty { words.merge(zip(unmeasured, measure(unmeasured))) { $1 } }
        for (range, piece) in zip(unknown, pieces) {
            for index in range { advances[index] = (words[piece] ?? 0) * font.size / Double(range.count) }
        }
        return advances
    }

    private func asciiCode(for scalar: Unicode.Scalar) -> Int? {
        if scalar.value < 128, scalar.value != 9 { return Int(scalar.value) }
        if let likeness = Self.likenesses[scalar] { return Int(likeness.value) }
        guard scalar.value < 0x2000,
            let base = String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars.first
        else { return nil }
        return base.isASCII ? Int(base.value) : nil
    }

    /// In ems, for what no font of the app's decides: controls, emoji and East Asian characters.
    private func fixedAdvance(at index: Int, in scalars: [Unicode.Scalar]) -> Double? {
        let scalar = scalars[index]
        if scalar.value < 128 { return scalar.value < 32 ? 0 : nil }
        if scalar == "…", font.isSystemFont {
            return (font.design == .monospaced ? 1 : 2.85) * ascii[46] / font.size
        }
        if scalar.isLineEnd || scalar.properties.isEmojiModifier
            || scalar.properties.isDefaultIgnorableCodePoint
        {
            return 0
        }
        if scalar.properties.isEmoji {
            if index > 0, scalars[index - 1] == "\u{200D}" { return 0 }
            // A flag is two regional indicators.
            if (0x1F1E6...0x1F1FF).contains(scalar.value) { return Self.emojiAdvance / 2 }
            let isChosen = index + 1 < scalars.count && scalars[index + 1] == "\u{FE0F}"
            if isChosen || scalar.properties.isEmojiPresentation { return Self.emojiAdvance }
        }
        if (0x300...0x36F).contains(scalar.value) { return 0 }
        return scalar.isIdeographic ? 1 : (0xAC00...0xD7A3).contains(scalar.value) ? 0.865 : nil
    }
}

extension Unicode.Scalar {
    package var isLineEnd: Bool { value == 10 || value == 13 || value == 0x2028 || value == 0x2029 }

    /// Chinese and Japanese characters, which are one em wide and between which a line may break.
    var isIdeographic: Bool {
        value >= 0x2E80
            && (value <= 0x9FFF || (0xFF00...0xFF60).contains(value) || (0x20000...0x3FFFF).contains(value))
    }
}
