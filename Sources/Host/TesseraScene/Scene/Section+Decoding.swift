import TesseraLayout

extension Field {
    func sections() -> [Section]? {
        var ids: Set<String> = []
        return list("a list of sections, each after a dash") { field in
            let section = field.section()
            guard let id = section?.id, !ids.insert(id).inserted else { return section }
            return field.fail("has two sections with the id \(id.quotedForMessage); make them differ")
        }
    }

    private func section() -> Section? {
        map("a section") { fields in
            var section = Section(
                id: fields["id"]?.text(), header: fields["header"]?.headerFooter(),
                footer: fields["footer"]?.headerFooter(), layout: fields["layout"]?.layout(),
                effects: fields["effects"]?.oneOrMore { $0.effect() },
                offset: fields["offset"]?.scrollOffset(),
                safeArea: fields["safeArea"]?.bool(), style: fields["style"]?.style(),
                items: fields["items"]?.items() ?? 0, count: fields["count"]?.count(atLeast: 0))
            section.snaps ?= fields["snap"]?.bool()
            section.position = reader.position(of: node.place)
            return section
        }
    }

    private func headerFooter() -> HeaderFooter? {
        guard node.scalar == nil else { return HeaderFooter(text: text()) }
        return map("a header or footer") { fields in
            HeaderFooter(
                text: fields["text"]?.text(), width: fields["width"]?.number(.length),
                height: fields["height"]?.number(.length), pinned: fields["pinned"]?.bool() ?? false,
                contentInsets: fields["contentInsets"]?.insets() ?? 0)
        }
    }
}
