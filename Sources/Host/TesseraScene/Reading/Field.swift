import TesseraLayout

/// A value to be decoded, with the key that names it in messages.
///
/// Each way of reading it gives `nil` after reporting what is wrong, so that decoding can go on.
struct Field {
    let node: Node
    let key: String
    let reader: Reader

    var source: SourceText { reader.sources[node.place.source] }

    /// A part of this value, which goes by the same key.
    func part(_ node: Node) -> Field { Field(node: node, key: key, reader: reader) }

    /// Reports something about the value. `message` follows its key.
    func fail<Output>(_ message: @autoclosure () -> String) -> Output? {
        reader.report("'\(key)' \(message())", at: node.place)
        return nil
    }

    /// Reports that the value is not what its key takes.
    func reject<Output>(_ expected: @autoclosure () -> String, hint: @autoclosure () -> String? = nil)
        -> Output?
    {
        fail("takes \(expected()), not \(node.summary)" + (hint().map { "; " + $0 } ?? ""))
    }

    /// Whether the value is the keyword `word`, in any spelling.
    func isKeyword(_ word: String) -> Bool { node.scalar.map(Word.init) == Word(word) }

    func text() -> String? {
        guard let text = node.scalar else { return reject("text", hint: "put it in quotes") }
        if case .plain = node.content,
            let word = source.tightComment(after: node.place.offset + text.utf8.count)
        {
            reader.report(.comment(word, at: node.place))
        }
        return text
    }

    func bool() -> Bool? {
        if isKeyword("true") || isKeyword("yes") || isKeyword("on") { return true }
        if isKeyword("false") || isKeyword("no") || isKeyword("off") { return false }
        return reject("true or false")
    }

    /// The option whose name the value spells.
    func choice<Option>(among options: some Collection<Option>, name: (Option) -> String) -> Option? {
        let word = node.scalar.map(Word.init)
        if let option = options.first(where: { Word(name($0)) == word }) { return option }
        let names = options.map(name)
        return reject(names.alternatives, hint: node.scalar?.suggestion(among: names))
    }

    func choice<Option: CaseIterable & RawRepresentable<String>>() -> Option? {
        choice(among: Option.allCases, name: \.rawValue)
    }

    /// Every element of a list. All are read, even after one has failed.
    func list<Element>(_ expected: @autoclosure () -> String, of read: (Field) -> Element?) -> [Element]? {
        guard let nodes = node.elements else { return reject(expected()) }
        var elements: [Element] = []
        elements.reserveCapacity(nodes.count)
        for node in nodes where !reader.hasGivenUp {
            if let element = read(part(node)) { elements.append(element) }
        }
        return elements.count == nodes.count ? elements : nil
    }

    /// A list, or one value that stands for a list of one.
    func oneOrMore<Element>(of read: (Field) -> Element?) -> [Element]? {
        node.elements == nil ? read(self).map { [$0] } : list("a list", of: read)
    }

    /// Reads a map, then reports the keys that `read` did not ask for.
    ///
    /// `read` must ask for every key that it knows, whatever it finds, since they are offered in messages.
    func map<Output>(_ name: String, _ read: (inout Fields) -> Output?) -> Output? {
        guard let entries = node.entries else {
            let hasColon = node.scalar?.contains(":") == true
            return reject(
                "\(name), written as a map of keys", hint: hasColon ? "put a space after the colon" : nil)
        }
        var fields = Fields(entries, of: self, name: name)
        let output = read(&fields)
        fields.finish()
        return output
    }

    /// Anything that JSON can say.
    func value() -> Value {
        switch node.content {
        case .null: return .null
        case .quoted(let text): return .string(text)
        case .plain(let text):
            if ["true", "True", "TRUE"].contains(text) { return .bool(true) }
            if ["false", "False", "FALSE"].contains(text) { return .bool(false) }
            // A leading zero marks a code, such as 007, whose digits all matter.
            let isCode = text.utf8.first == 0x30 && text.utf8.dropFirst().first?.isDigit == true
            // So do those of an id that is too long for a Double.
            let digits = text.utf8.dropFirst(text.hasPrefix("-") ? 1 : 0)
            let isLongID =
                digits.count > 15 && digits.allSatisfy(\.isDigit)
                && Int(text).map { $0.magnitude > 1 << 53 } ?? true
            if !isCode, !isLongID, let (number, unit) = Numeral.split(text), unit.isEmpty {
                return .number(number)
            }
            if ["NaN", "Infinity", "-Infinity", ".nan", ".inf", "-.inf"].contains(text),
                let number = Numeral.nonFinite(text)
            {
                return .number(number)
            }
            return .string(self.text() ?? text)
        case .list(let nodes): return .list(nodes.map { part($0).value() })
        case .map(let entries): return .map(values(of: entries))
        }
    }

    func values() -> [String: Value]? { node.entries.map(values(of:)) ?? reject("a map of your own keys") }

    func values(of entries: [Entry]) -> [String: Value] {
        Dictionary(entries.lazy.map { ($0.key, part($0.value).value()) }) { first, _ in first }
    }
}

extension String {
    /// "did you mean …?", if this is a slip for one of `names`.
    func suggestion(among names: [String]) -> String? {
        closestMatch(to: self, among: names).map { "did you mean \($0.quotedForMessage)?" }
    }
}
