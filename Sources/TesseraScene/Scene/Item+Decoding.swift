import TesseraLayout
import TesseraSystem

/// The lists of items that one reading has met. Aliases, variants and data files can repeat a list
/// any number of times, so each is decoded once and then shared.
final class ItemLists {
    fileprivate var byPlace: [Place: [Item]?] = [:]
    fileprivate var byFile: [String: [Item]?] = [:]
    fileprivate var openFiles: Set<String> = []
    fileprivate var depth: Int = 0
}

extension Field {
    func items() -> Items? {
        if let text = node.scalar, Numeral.split(text) != nil {
            return count(atLeast: 0).map { Items(count: $0) }
        }
        if node.elements != nil { return once { itemList(keepsUnknownKeys: false) }.map { Items($0) } }
        guard node.entries != nil else { return reject("a number, a list, {images: …} or {from: …}") }
        return map("a source of items") { fields in
            guard let origin = fields.either("images", "from") else {
                return fail("needs 'images' or 'from' when it is a map; put items of your own in a list")
            }
            let items = origin.once {
                origin.key == "from" ? origin.dataFile() : origin.photos()?.map { Item(image: $0) }
            }
            return items.map { Items($0) }
        }
    }

    func span() -> Span? {
        if let text = node.scalar {
            guard let (columns, rows) = Numeral.pair(text, separators: "x×") else {
                return reject("[columns, rows]")
            }
            let parts = [columns, rows].map { Node(.plain($0.exactDescription), at: node.place) }
            return part(Node(.list(parts), at: node.place)).span()
        }
        guard node.entries != nil else {
            return tuple(of: 2, "[columns, rows]") { $0.count(atLeast: 1) }.map {
                Span(columns: $0[0], rows: $0[1])
            }
        }
        return map("a span") {
            Span(columns: $0["columns"]?.count(atLeast: 1) ?? 1, rows: $0["rows"]?.count(atLeast: 1) ?? 1)
        }
    }

    private func once(_ decode: () -> [Item]?) -> [Item]? {
        if let known = reader.itemLists.byPlace[node.place] { return known }
        let items = decode()
        reader.itemLists.byPlace[node.place] = items
        return items
    }

    private func dataFile() -> [Item]? {
        guard let path = existingFile() else { return nil }
        let (lists, identity) = (reader.itemLists, Path.resolved(path))
        if let known = lists.byFile[identity] { return known }
        guard lists.openFiles.insert(identity).inserted else {
            return fail("goes in a circle, back to \(path)")
        }
        defer { lists.openFiles.remove(identity) }
        let items = tree(ofFile: path).flatMap { part($0).itemList(keepsUnknownKeys: true) }
        lists.byFile[identity] = items
        return items
    }

    private func itemList(keepsUnknownKeys: Bool) -> [Item]? {
        let lists = reader.itemLists
        guard lists.depth < Limits.nesting else {
            return fail("is nested past the limit of \(Limits.nesting) levels")
        }
        lists.depth += 1
        defer { lists.depth -= 1 }
        return list("a file that holds a list of items") { $0.item(keepsUnknownKeys: keepsUnknownKeys) }
    }

    private func item(keepsUnknownKeys: Bool) -> Item? {
        guard node.entries != nil else {
            return node.scalar == nil ? reject("text or a map for each item") : Item(text: text())
        }
        return map("an item") { fields in
            let (size, width, height) = (fields["size"], fields["width"], fields["height"])
            fields.refuse(width ?? height, beside: size)
            let both = size?.size()
            var item = Item(
                width: both?.width ?? width?.number(.length), height: both?.height ?? height?.number(.length),
                ratio: fields["ratio"]?.ratio(), span: fields["span"]?.span(), text: fields["text"]?.text(),
                subtitle: fields["subtitle"]?.text(), label: fields["label"]?.text(),
                color: fields["color"]?.color(),
                image: fields["image"]?.photo(), values: fields["values"]?.values() ?? [:],
                sections: fields["sections"]?.sections() ?? [])
            if keepsUnknownKeys { item.values.merge(values(of: fields.takeRest())) { own, _ in own } }
            return item
        }
    }
}
