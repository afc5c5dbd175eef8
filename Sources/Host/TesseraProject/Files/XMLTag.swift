/// A tag of an XML file. FoundationEssentials reads no XML but property lists.
struct XMLTag {
    let name: String
    let isOpening: Bool
    let isClosing: Bool
    private let text: String

    /// Every tag in order. It is an error if they do not nest.
    static func all(in file: ProjectText) throws -> [XMLTag] {
        var tags: [XMLTag] = []
        var open: [(name: String, offset: Int)] = []
        var position = 0
        while let start = file.offset(of: "<", from: position) {
            let rest = file.bytes[start...]
            let ending = rest.starts(with: "<!--".utf8) ? "-->" : rest.starts(with: "<![".utf8) ? "]]>" : ">"
            guard let end = file.offset(of: ending, from: start) else {
                throw file.error("the file is malformed: this tag does not end", line: file.line(at: start))
            }
            position = end + 1
            guard !rest.starts(with: "<!".utf8), !rest.starts(with: "<?".utf8) else { continue }
            let tag = XMLTag(String(decoding: file.bytes[(start + 1)..<end], as: UTF8.self))
            if tag.isOpening { open.append((tag.name, start)) }
            if tag.isClosing, open.popLast()?.name != tag.name {
                throw file.error(
                    "the file is malformed: </\(tag.name)> does not close the tag before it",
                    line: file.line(at: start))
            }
            tags.append(tag)
        }
        if let last = open.last {
            throw file.error(
                "the file is malformed: <\(last.name)> is never closed", line: file.line(at: last.offset))
        }
        return tags
    }

    private init(_ text: String) {
        self.text = text
        isOpening = !text.hasPrefix("/")
        isClosing = text.hasPrefix("/") || text.hasSuffix("/")
        name = String(text.drop { $0 == "/" }.prefix { !$0.isWhitespace && $0 != "/" })
    }

    subscript(attribute: String) -> String? {
        let parts = text.split(separator: "\"", omittingEmptySubsequences: false)
        let index = stride(from: 1, to: parts.count, by: 2).first { index in
            parts[index - 1].split { $0.isWhitespace || $0 == "=" }.last == attribute[...]
        }
        let entities = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")]
        return index.map { entities.reduce(String(parts[$0])) { $0.replacing($1.0, with: $1.1) } }
    }
}
