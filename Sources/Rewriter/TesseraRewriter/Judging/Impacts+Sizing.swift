import TesseraBase

extension Impacts {
    func resizing(by unit: Unit) -> Resizing {
        var seen = Set<Declaration>()
        var waiting = decided(by: unit)
        var found = Resizing.none
        while let unit = waiting.popLast() {
            let actions = unit.allMentions.filter {
                $0.isWritten || $0.labels != nil && !$0.name.isCapitalized
            }
            // It goes by words, since the member may be one that is not here.
            let names = actions.map { $0.name.lowercased() }.filter {
                !Self.lookWords.contains(where: $0.hasPart)
            }
            if Self.movesViews(unit.allMentions) || usesLibraryOnView(unit)
                || names.contains(where: { Self.sizeWords.contains(where: $0.hasPart) })
            {
                return .byAnything
            }
            if names.contains(where: { $0.hasPart("image") }) { found = .byImage }
            waiting += actions.flatMap {
                app.references.declarations(perhapsMeantBy: $0, in: unit.declaration)
            }
            .filter {
                app.owner(of: $0)?.role == .view && $0.body != nil && seen.insert($0).inserted
            }
            .map(\.code)
        }
        return found
    }

    private static let sizeWords: [String] = [
        "text", "title", "font", "lines", "hyphen", "hidden", "configur", "accessor", "subview", "height",
        "width",
        "size", "spacing", "padding", "inset", "margin", "axis", "distribution", "priority", "isactive",
        "attribute",
    ]
    private static let lookWords: [String] = [
        "color", "accessibility", "context", "background", "border", "corner",
    ]
}
