extension Reader {
    /// Reports what is wrong in any variant, since that is an error of the file whichever one is drawn.
    ///
    /// Each override is decoded with only the keys and sections that it changes, so that many variants of
    /// a large scene do not multiply the work.
    func check(_ variants: [Variant], of root: Node) {
        guard !variants.isEmpty else { return }
        let sections = root.entry("sections")?.value.elements ?? []
        let ids = sections.compactMap { section in section.entry("id").map { (entry: $0, section: section) } }
        let byID = Dictionary(ids.map { ($0.entry.value.scalar, $0.section) }) { first, _ in first }
        var checked: Set<Place> = []
        for override in variants.lazy.flatMap(\.overrides) where checked.insert(override.place).inserted {
            let touched = Set(override.entries?.map(\.word) ?? [])
            let changed = Set(override.entry("sections")?.value.entries?.map(\.key) ?? [])
            var entries = root.entries?.filter { touched.contains($0.word) } ?? []
            if let index = entries.firstIndex(where: {
                $0.word == Word("sections") && $0.value.elements != nil
            }) {
                // Some others stay as bare ids, for a message to suggest.
                let others = ids.prefix(Node.idsInMessages).filter {
                    $0.entry.value.scalar.map(changed.contains) == false
                }
                entries[index].value.content = .list(
                    changed.sorted().compactMap { byID[$0] }
                        + others.map { Node(.map([$0.entry]), at: $0.section.place) })
            }
            _ = scene(from: Node(.map(entries), at: root.place).overridden(by: override, reader: self))
        }
    }
}
