import TesseraLayout

// The names made here are those of users' reference files, so they must never change.
extension Field {
    /// Every combination of a matrix's values.
    func matrix() -> [Variant]? {
        guard let entries = node.entries?.filter({ !$0.value.isNull }) else {
            return reject("a map of lists, such as {appearance: [light, dark]}")
        }
        guard !entries.isEmpty, canVary(entries) else { return nil }
        var variants = [Variant(name: "", place: node.place, overrides: [])]
        for entry in entries.sorted(by: { $0.rank < $1.rank }) {
            guard let values = entry.value.elements, !values.isEmpty else {
                return part(entry.value).reject("a list of values for \(entry.key.quotedForMessage)")
            }
            guard variants.count * values.count <= Variant.limit else {
                return fail("is past the limit of \(Variant.limit.grouped) combinations")
            }
            let choices = values.map { value in
                let override = Node(
                    .map([Entry(key: entry.key, at: entry.place, value: value)]), at: value.place)
                return (
                    name: String(entry.name(of: value).unicodeScalars.prefix(Variant.longestName + 1)),
                    override: override
                )
            }
            variants = variants.flatMap { variant in
                choices.map {
                    Variant(
                        name: variant.name + (variant.name.isEmpty ? "" : "-") + $0.name,
                        place: $0.override.place,
                        overrides: variant.overrides + [$0.override])
                }
            }
            // A name that is already too long will be refused, and adding to it could take for ever.
            if variants[0].name.utf8.count > Variant.longestName { break }
        }
        return variants
    }
}

extension Entry {
    private var bareKey: String { key.lowercased().filter { $0.isLetter || $0.isNumber } }

    /// The screen comes first and the rest by name, so that reordering a file renames nothing.
    fileprivate var rank: String {
        word == Word("device") || word == Word("viewport") ? " " + bareKey : bareKey
    }

    /// `dark` for a word, `320x568` for a viewport, and `scale-3` for what would mean nothing alone.
    fileprivate func name(of value: Node) -> String {
        let words = value.words
        if word == Word("viewport") {
            let sides =
                value.entries == nil
                ? words : ["width", "height"].flatMap { value.entry($0)?.value.words ?? [] }
            return sides.joined(separator: "x")
        }
        let speaksForItself =
            words.first.map { $0.first?.isLetter == true && !["true", "false", "none"].contains($0) } ?? false
        return ((speaksForItself ? [] : [bareKey]) + (words.isEmpty ? ["none"] : words)).joined(
            separator: "-")
    }
}

extension Node {
    /// The scalars within, each safe in a file name. A map gives its `type`, then the rest by key.
    fileprivate var words: [String] {
        if let elements { return elements.prefix(Variant.longestName).flatMap(\.words) }
        if let entries {
            return entries.map { ($0.word == Word("type") ? "" : $0.rank, $0.value) }.sorted { $0.0 < $1.0 }
                .flatMap(\.1.words)
        }
        guard let scalar else { return [] }
        if let (width, height) = Numeral.pair(scalar, separators: "x×") { return [width.slug, height.slug] }
        if let (number, unit) = Numeral.split(scalar), ["", "pt", "x", "%"].contains(unit) {
            return [(unit == "%" ? number / 100 : number).slug]
        }
        return scalar.slug.isEmpty ? [] : [scalar.slug]
    }
}

extension Double {
    /// A dot would part a reference's file name in the wrong place.
    fileprivate var slug: String {
        (self < 0 ? "_" : "") + String(magnitude.exactDescription.map { $0 == "." ? "_" : $0 })
    }
}

extension String {
    /// The letters and digits in lower case, with a hyphen for each run of anything else.
    var slug: String { lowercased().split { !$0.isLetter && !$0.isNumber }.joined(separator: "-") }
}
