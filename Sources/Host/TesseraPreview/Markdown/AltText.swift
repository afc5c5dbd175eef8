import TesseraSystem

/// The description of a picture whose author gave none, such as "Board: a waterfall layout of 30 cells".
///
/// It has few forms, so that a description which someone has edited can be told from it and kept.
struct AltText {
    enum Showing: CaseIterable {
        case still
        case animation
        case sheet
    }

    /// The kind of layout, in lower case.
    let layout: String?
    let cellCount: Int
    let showing: Showing
    /// Whether the picture is of an app's screen, and not of a layout.
    var isScreen: Bool = false

    private static let layouts: [String] = ["list", "grid", "waterfall", "mosaic", "flow", "compositional"]

    func text(for source: String) -> String {
        // In a DocC catalog the source has no extension, but may have a dot.
        let path = source.percentDecoded
        let stem =
            ["png", "svg", "webp"].contains(Path.fileExtension(path)) ? Path.stem(path) : Path.name(path)
        let name = stem.split { !$0.isLetter && !$0.isNumber }.joined(separator: " ")
        let ending =
            switch showing {
            case .still: ""
            case .animation: ", scrolling"
            case .sheet: ", on several screens"
            }
        let cells = "\(cellCount) cell\(cellCount == 1 ? "" : "s")"
        let subject =
            if isScreen { cellCount == 0 ? "a screen" : "a screen with \(cells)" } else {
                "a \(Self.layouts.first { $0 == layout } ?? "collection") layout of \(cells)"
            }
        return "\(name.prefix(1).uppercased())\(name.dropFirst()): \(subject)\(ending)"
    }

    /// Whether the image's description is one that Tessera could have written for it.
    static func isDerived(_ image: ImageMarkup) -> Bool {
        let description = image.alt.split(separator: ":").last ?? ""
        let count = description.split(separator: " ").compactMap { Int($0) }.last ?? 0
        return Showing.allCases.contains { showing in
            let forms =
                (layouts + [nil]).map { AltText(layout: $0, cellCount: count, showing: showing) }
                + [AltText(layout: nil, cellCount: count, showing: showing, isScreen: true)]
            return forms.contains { $0.text(for: image.source) == image.alt }
        }
    }
}
