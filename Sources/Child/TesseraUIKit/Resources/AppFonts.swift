import TesseraLayout

/// The font files that the app ships.
final class AppFonts {
    static let weightNames: [String] = [
        "Ultralight", "Thin", "Light", "Regular", "Medium", "Semibold", "Bold", "Heavy", "Black",
    ]

    let files: [(path: String, file: FontFile)]

    init(paths: [String]) {
        files = paths.filter { [".ttf", ".otf", ".ttc"].contains($0.suffix(4).lowercased()) }.compactMap {
            path in
            do {
                return (path, try platform.assetMeasurer.fontFile(at: path))
            } catch {
                reportStandIn(
                    .placeholder, for: "font \(path.split(separator: "/").last ?? "")", affects: .look,
                    "a font is left out: \(error.firstMessage)", file: path)
                return nil
            }
        }
    }

    /// The font with this PostScript name or full name, or a family's regular one.
    func font(named name: String) -> (path: String, file: FontFile)? {
        func key(_ name: String) -> String { name.lowercased().filter(\.isLetterOrDigit) }
        let wanted = key(name)
        return files.first { key($0.file.postScriptName) == wanted }
            ?? files.first {
                [wanted, wanted + "regular"].contains(key($0.file.familyName + $0.file.styleName))
            }
            ?? files.first { key($0.file.familyName) == wanted }
    }

    /// The system font that is most like the one that `name` names.
    static func substitute(for name: String, size: CGFloat) -> ViewFont {
        let lowered = name.lowercased()
        let weights = [
            ("ultralight", 100), ("extralight", 200), ("thin", 200), ("light", 300), ("medium", 500),
            ("semibold", 600),
            ("demi", 600), ("extrabold", 800), ("bold", 700), ("heavy", 800), ("black", 900),
        ]
        var font = ViewFont(size: size)
        font.weight = weights.first { lowered.contains($0.0) }?.1 ?? 400
        font.isItalic = lowered.contains("italic") || lowered.contains("oblique")
        if ["mono", "menlo", "courier"].contains(where: lowered.contains) { font.design = .monospaced }
        if ["georgia", "times", "newyork", "baskerville"].contains(where: lowered.contains) {
            font.design = .serif
        }
        return font
    }
}
