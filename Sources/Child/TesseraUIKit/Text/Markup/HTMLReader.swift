/// Turns the HTML that apps put in labels into text, with the styles that WebKit would give it.
struct HTMLReader {
    private struct Element {
        let name: String
        let style: HTMLStyle
        var itemCount: Int = 0
    }

    private static let blocks: Set<String> = [
        "p", "div", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "blockquote", "pre", "center", "tr",
    ]
    private static let voids: Set<String> = ["br", "hr", "img", "meta", "link", "input"]
    private static let undrawn: Set<String> = [
        "img", "table", "hr", "iframe", "video", "input", "sup", "sub",
    ]

    private let result: NSMutableAttributedString = NSMutableAttributedString(string: "")
    private var open: [Element] = []
    /// The declarations of each selector that is only a tag, a class or a star.
    private var rules: [String: String] = [:]
    private var rest: Substring
    private var isAtLineStart: Bool = true
    /// The style of a space that is shown only if text follows on its line.
    private var pendingSpace: HTMLStyle?
    /// The style of the text so far. More text in it joins that run.
    private var lastStyle: HTMLStyle?

    static func read(_ html: String) -> NSAttributedString {
        var reader = HTMLReader(rest: html[...])
        reader.openElement("body", attributes: [:])
        while let character = reader.rest.first {
            let next = reader.rest.dropFirst().first ?? " "
            if character == "<", next.isLetter || "/!?".contains(next) {
                reader.readTag()
            } else {
                reader.readText()
            }
        }
        if reader.open.contains(where: { blocks.contains($0.name) }) { reader.endLine() }
        return reader.result
    }

    private init(rest: Substring) { self.rest = rest }

    private var style: HTMLStyle { open.last?.style ?? HTMLStyle() }

    private mutating func readText() {
        let keepsSpaces = open.contains { $0.name == "pre" }
        var text = ""
        repeat {
            let entity = CharacterEntity.take(from: &rest)
            let character = entity ?? rest.removeFirst()
            guard entity != nil || keepsSpaces || !(character.isASCII && character.isWhitespace) else {
                if !isAtLineStart, pendingSpace == nil { pendingSpace = style }
                continue
            }
            if let space = pendingSpace.take() {
                if text.isEmpty { append(" ", in: space) } else { text += " " }
            }
            text.append(character)
            isAtLineStart = false
        } while rest.first.map { $0 != "<" } == true
        append(text, in: style)
    }

    private mutating func append(_ text: String, in style: HTMLStyle) {
        guard !text.isEmpty else { return }
        let attributes =
            style == lastStyle
            ? result.attributes(at: result.length - 1, effectiveRange: nil) : style.attributes
        result.append(NSAttributedString(string: text, attributes: attributes))
        lastStyle = style
    }

    private mutating func endLine(with separator: String? = nil) {
        if separator != nil || !isAtLineStart { append(separator ?? "\n", in: style) }
        isAtLineStart = true
        pendingSpace = nil
    }

    /// Gives the text up to `end`, and passes over both.
    private mutating func take(through end: String) -> Substring {
        let found = rest.range(of: end, options: .caseInsensitive) ?? rest.endIndex..<rest.endIndex
        defer { rest = rest[found.upperBound...] }
        return rest[..<found.lowerBound]
    }

    private mutating func readTag() {
        let tag = take(through: rest.hasPrefix("<!--") ? "-->" : ">").dropFirst()
        let name = tag.drop { $0 == "/" }.prefix(while: \.isLetterOrDigit).lowercased()
        guard !name.isEmpty else { return }
        guard tag.first != "/" else { return closeElement(name) }
        if Self.undrawn.contains(name) {
            reportStandIn(
                .unsupported, for: "HTML \(name)", affects: .frames,
                "HTML's <\(name)> is not drawn as on a phone")
        }
        switch name {
        // Within a paragraph, a break starts no new one.
        case "br": endLine(with: style.paragraphSpacing > 0 ? "\u{2028}" : "\n")
        case "style": readRules(take(through: "</style>"))
        case "script", "title": _ = take(through: "</\(name)>")
        case _ where Self.voids.contains(name): break
        default: openElement(name, attributes: Self.attributes(in: tag.dropFirst(name.count)))
        }
    }

    private mutating func openElement(_ name: String, attributes: [String: String]) {
        if Self.blocks.contains(name) { endLine() }
        if name == "p" || name == "li", open.last?.name == name { open.removeLast() }
        var inner = style
        inner.apply(tag: name, attributes: attributes)
        let classes = (attributes["class"] ?? "").split(separator: " ").map { "." + $0 }
        for selector in ["*", name] + classes { rules[selector].map { inner.apply(declarations: $0) } }
        attributes["style"].map { inner.apply(declarations: $0) }
        if name == "li", let list = open.lastIndex(where: { $0.name == "ul" || $0.name == "ol" }) {
            open[list].itemCount += 1
            append(open[list].name == "ol" ? "\t\(open[list].itemCount).\t" : "\t•\t", in: inner)
            reportStandIn(
                .estimate, for: "HTML list", affects: .look, "the indents of an HTML list are estimates")
        }
        open.append(Element(name: name, style: inner))
    }

    private mutating func closeElement(_ name: String) {
        guard let index = open.lastIndex(where: { $0.name == name }) else { return }
        if Self.blocks.contains(name) { endLine() }
        open.removeSubrange(index...)
    }

    private mutating func readRules(_ sheet: Substring) {
        for rule in sheet.split(separator: "}").map({ $0.split(separator: "{") }) where rule.count == 2 {
            for selector in rule[0].split(separator: ",").map({
                $0.trimmingCharacters(in: .whitespacesAndNewlines)
            }) {
                if selector.dropFirst().contains(where: { !$0.isLetterOrDigit && $0 != "-" && $0 != "_" }) {
                    HTMLStyle.reportUnread(selector)
                }
                rules[selector == "html" ? "body" : selector, default: ""] += rule[1] + ";"
            }
        }
        // The body is open from the start, whether or not the text has its tag.
        open = []
        openElement("body", attributes: [:])
    }

    private static func attributes(in tag: Substring) -> [String: String] {
        var attributes: [String: String] = [:]
        var rest = tag
        while let equals = rest.firstIndex(of: "=") {
            let name = rest[..<equals].split(whereSeparator: \.isWhitespace).last?.lowercased() ?? ""
            rest = rest[equals...].dropFirst().drop(while: \.isWhitespace)
            let quote = rest.first == "\"" || rest.first == "'" ? rest.popFirst() : nil
            let value = rest.prefix { quote == nil ? !$0.isWhitespace : $0 != quote }
            attributes[name] = String(value)
            rest = rest[value.endIndex...].dropFirst()
        }
        return attributes
    }
}
