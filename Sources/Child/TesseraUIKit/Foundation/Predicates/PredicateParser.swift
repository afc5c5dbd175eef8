/// What a predicate is evaluated with.
struct PredicateSubject {
    let object: Any?
    let variables: [String: Any]
}

/// Reads a predicate's format into a closure. Arithmetic, functions and subqueries are beyond it.
struct PredicateParser {
    typealias Test = (PredicateSubject) -> Bool
    private typealias Expression = (PredicateSubject) -> Any?
    private struct Unreadable: Error {}

    private static let deepest: Int = 64
    private static let synonyms: [(text: String, operation: PredicateComparison.Operator)] = [
        ("=<", .atMost), ("=>", .atLeast), ("<>", .unequal), ("==", .equal), ("=", .equal),
    ]

    private var rest: Substring
    private var arguments: ArraySlice<Any>

    init(format: String, arguments: [Any]) {
        rest = format[...]
        self.arguments = arguments[...]
    }

    mutating func wholePredicate() throws -> Test {
        let test = try disjunction(depth: 0)
        guard rest.allSatisfy(\.isWhitespace) else { throw Unreadable() }
        return test
    }

    private mutating func disjunction(depth: Int) throws -> Test {
        var tests = [try conjunction(depth: depth)]
        while take("OR") || take("||") { tests.append(try conjunction(depth: depth)) }
        return { [tests] subject in tests.contains { $0(subject) } }
    }

    private mutating func conjunction(depth: Int) throws -> Test {
        var tests = [try term(depth: depth)]
        while take("AND") || take("&&") { tests.append(try term(depth: depth)) }
        return { [tests] subject in tests.allSatisfy { $0(subject) } }
    }

    private mutating func term(depth: Int) throws -> Test {
        guard depth < Self.deepest else { throw Unreadable() }
        if take("TRUEPREDICATE") { return { _ in true } }
        if take("FALSEPREDICATE") { return { _ in false } }
        if take("NOT") || take("!") {
            let test = try term(depth: depth + 1)
            return { !test($0) }
        }
        guard take("(") else { return try comparison() }
        let test = try disjunction(depth: depth + 1)
        guard take(")") else { throw Unreadable() }
        return test
    }

    private mutating func comparison() throws -> Test {
        let quantifier = ["ANY", "SOME", "ALL", "NONE"].first { take($0) }
        let left = try expression()
        let comparison = try takeOperator()
        let right = try expression()
        return { subject in
            let other = right(subject)
            guard let quantifier else { return comparison.holds(left(subject), other) }
            let results = (left(subject) as? [Any] ?? []).map {
                comparison.holds(PredicateValue.plain($0), other)
            }
            return quantifier == "ALL"
                ? !results.contains(false) : results.contains(true) != (quantifier == "NONE")
        }
    }

    private mutating func takeOperator() throws -> PredicateComparison {
        let spellings = Self.synonyms + PredicateComparison.Operator.allCases.map { ($0.rawValue, $0) }
        guard let operation = spellings.first(where: { take($0.text) })?.operation else { throw Unreadable() }
        var comparison = PredicateComparison(operation: operation)
        guard take("[") else { return comparison }
        let letters = takeCharacters(\.isLetter).lowercased()
        if letters.contains("c") { comparison.options.insert(.caseInsensitive) }
        if letters.contains("d") { comparison.options.insert(.diacriticInsensitive) }
        guard take("]") else { throw Unreadable() }
        return comparison
    }

    private mutating func expression() throws -> Expression {
        guard take("{") else { return try operand() }
        var elements: [Expression] = []
        while !take("}") {
            guard elements.isEmpty || take(",") else { throw Unreadable() }
            elements.append(try operand())
        }
        return { [elements] subject in elements.map { $0(subject) ?? NSNull() } }
    }

    private mutating func operand() throws -> Expression {
        func constant(_ value: Any?) -> Expression { { _ in value } }
        if take("NIL") || take("NULL") { return constant(nil) }
        if take("TRUE") || take("YES") { return constant(true) }
        if take("FALSE") || take("NO") { return constant(false) }
        if let quote = ["'", "\""].first(where: { take($0) }) {
            return constant(try takeText(until: Character(quote)))
        }
        if take("$") {
            let name = takeCharacters(Self.isInKey)
            return { PredicateValue.plain($0.variables[name]) }
        }
        if take("%") {
            _ = takeCharacters { "hlqz.0123456789".contains($0) }
            guard let conversion = rest.popFirst(), let argument = arguments.popFirst() else {
                throw Unreadable()
            }
            guard conversion == "K" else { return constant(PredicateValue.plain(argument)) }
            return Self.keyPath("\(argument)" + takeCharacters(Self.isInKey))
        }
        let word = (take("-") ? "-" : "") + takeCharacters(Self.isInKey)
        guard let first = word.first else { throw Unreadable() }
        guard first.isNumber || first == "-" else { return Self.keyPath(word) }
        guard let number = Double(word) else { throw Unreadable() }
        return constant(number)
    }

    private static func keyPath(_ text: String) -> Expression {
        let path = text.split(separator: ".").map { $0.uppercased() == "SELF" ? "self" : String($0) }
        return { PredicateValue.read(path, of: $0.object) }
    }

    private static func isInKey(_ character: Character) -> Bool {
        character.isLetterOrDigit || "_.@".contains(character)
    }

    /// Passes over spaces, and then over the text if it is next, in either letter case. A word must end there.
    private mutating func take(_ text: String) -> Bool {
        rest = rest.drop(while: \.isWhitespace)
        guard rest.prefix(text.count).uppercased() == text else { return false }
        let after = rest.dropFirst(text.count)
        if text.last?.isLetter == true, after.first.map(Self.isInKey) == true { return false }
        rest = after
        return true
    }

    private mutating func takeCharacters(_ test: (Character) -> Bool) -> String {
        let taken = rest.prefix(while: test)
        rest = rest[taken.endIndex...]
        return String(taken)
    }

    private mutating func takeText(until quote: Character) throws -> String {
        var text = ""
        while let character = rest.popFirst() {
            if character == quote { return text }
            guard character == "\\", let escaped = rest.popFirst() else {
                text.append(character)
                continue
            }
            text.append(["n": "\n", "t": "\t", "r": "\r"][escaped] ?? escaped)
        }
        throw Unreadable()
    }
}
