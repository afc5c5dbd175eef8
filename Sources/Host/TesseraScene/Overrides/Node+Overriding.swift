extension Node {
    /// How many ids are offered in place of one that no section has.
    static let idsInMessages: Int = 20

    /// Keys that say the same thing in different ways: an override on one side drops the base's other.
    private static let rivals: [[Set<Word>]] = [
        [["left"], ["leading"]], [["right"], ["trailing"]],
        [["images"], ["from", "path", "map"]], [["class"], ["function"]], [["ratio"], ["rowHeight"]],
        [["subitems", "count", "axis", "interItemSpacing"], ["frames"]], [["fixed"], ["flexible"]],
        [["absolute"], ["fractionalWidth"], ["fractionalHeight"], ["estimated"]],
    ].map { $0.map { Set($0.map(Word.init)) } }

    /// The key that a bare word stands for, as `header: Pins` does for `header: {text: Pins}`.
    private static let shorthands: [Word: String] = [
        Word("layout"): "type", Word("header"): "text", Word("footer"): "text",
    ]

    /// This value with `override` on top: maps merge, and anything else replaces.
    ///
    /// An empty value is kept rather than removed. It reads as absent, and can still override in its turn.
    func overridden(by override: Node, under key: Word? = nil, reader: Reader) -> Node {
        guard let changes = override.entries else { return override }
        if key == Word("sections"), let sections = elements {
            return Node(.list(Self.sections(sections, changedBy: changes, reader: reader)), at: place)
        }
        guard var merged = entries ?? longhand(under: key), Self.areOfOneType(merged, changes) else {
            return override
        }
        let changed = Set(changes.filter { !$0.value.isNull }.map(\.word))
        for sides in Self.rivals where sides.contains(where: { !$0.isDisjoint(with: changed) }) {
            let dropped = sides.filter { $0.isDisjoint(with: changed) }
            merged.removeAll { entry in dropped.contains { $0.contains(entry.word) } }
        }
        // A viewport beats its own file's device, so it would otherwise outlast a change of device.
        if changed.contains(Word("device")) { merged.removeAll { $0.word == Word("viewport") } }
        // Names of the user's own choosing have only one spelling.
        let holdsNames = key == Word("variants") || key == Word("sections")
        func identity(_ entry: Entry) -> AnyHashable { holdsNames ? entry.key : entry.word as AnyHashable }
        var indices = Dictionary(merged.enumerated().map { (identity($1), $0) }) { first, _ in first }
        for change in changes {
            guard let index = indices.removeValue(forKey: identity(change)) else {
                merged.append(change)
                continue
            }
            merged[index].value = merged[index].value.overridden(
                by: change.value, under: holdsNames ? nil : change.word, reader: reader)
        }
        return Node(.map(merged), at: place)
    }

    private func longhand(under key: Word?) -> [Entry]? {
        guard scalar != nil, let name = key.flatMap({ Self.shorthands[$0] }) else { return nil }
        return [Entry(key: name, at: place, value: self)]
    }

    private static func areOfOneType(_ base: [Entry], _ changes: [Entry]) -> Bool {
        func type(_ entries: [Entry]) -> Word? {
            entries.first { $0.word == Word("type") }?.value.scalar.map(Word.init)
        }
        guard changes.isEmpty || base.isByWidth == changes.isByWidth else { return false }
        return type(changes) == nil || type(base) == nil || type(changes) == type(base)
    }

    private static func sections(_ sections: [Node], changedBy changes: [Entry], reader: Reader) -> [Node] {
        let ids = sections.map { $0.entry("id")?.value.scalar }
        let known = Set(ids)
        for change in changes where !known.contains(change.key) {
            let names = Array(ids.lazy.compactMap { $0 }.prefix(idsInMessages))
            reader.report(
                "no section has the id \(change.key.quotedForMessage); "
                    + (change.key.suggestion(among: names)
                        ?? (names.isEmpty
                            ? "give the section an 'id'"
                            : "use \(names.map(\.quotedForMessage).alternatives)")),
                at: change.place)
        }
        let byID = Dictionary(changes.map { ($0.key, $0.value) }) { first, _ in first }
        return zip(sections, ids).compactMap { section, id in
            guard let change = id.flatMap({ byID[$0] }) else { return section }
            return change.isNull ? nil : section.overridden(by: change, reader: reader)
        }
    }
}

extension [Entry] {
    /// Whether the map goes by container width, as `{0: 2, 768: 4}` does.
    var isByWidth: Bool { !isEmpty && allSatisfy { Numeral.split($0.key) != nil } }
}
