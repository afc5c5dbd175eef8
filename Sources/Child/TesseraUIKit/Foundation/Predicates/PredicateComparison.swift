/// An operator of a predicate, with its options.
struct PredicateComparison {
    enum Operator: String, CaseIterable {
        case equal = "=="
        case unequal = "!="
        case atMost = "<="
        case atLeast = ">="
        case less = "<"
        case greater = ">"
        case between = "BETWEEN"
        case within = "IN"
        case contains = "CONTAINS"
        case beginsWith = "BEGINSWITH"
        case endsWith = "ENDSWITH"
        case like = "LIKE"
        case matches = "MATCHES"
    }

    let operation: Operator
    /// Whether letter case and accents count.
    var options: String.CompareOptions = []

    func holds(_ left: Any?, _ right: Any?) -> Bool {
        let order = PredicateValue.order(folded(left), folded(right))
        switch operation {
        case .equal: return areEqual(left, right)
        case .unequal: return !areEqual(left, right)
        case .less: return order == .orderedAscending
        case .greater: return order == .orderedDescending
        case .atMost: return order == .orderedAscending || order == .orderedSame
        case .atLeast: return order == .orderedDescending || order == .orderedSame
        case .between:
            guard let ends = right as? [Any], ends.count == 2 else { return false }
            return Self(operation: .atLeast).holds(left, ends[0])
                && Self(operation: .atMost).holds(left, ends[1])
        case .within: return contains(right, left)
        case .contains: return contains(left, right)
        case .beginsWith: return compareText(left, right) { !$1.isEmpty && $0.hasPrefix($1) }
        case .endsWith: return compareText(left, right) { !$1.isEmpty && $0.hasSuffix($1) }
        case .like: return (right as? String).map { matches(left, Self.pattern(forWildcards: $0)) } ?? false
        case .matches: return (right as? String).map { matches(left, $0) } ?? false
        }
    }

    private func folded(_ value: Any?) -> Any? {
        guard !options.isEmpty, let text = value as? String else { return value }
        return text.folding(options: options, locale: nil)
    }

    private func areEqual(_ left: Any?, _ right: Any?) -> Bool {
        PredicateValue.areEqual(folded(left), folded(right))
    }

    private func contains(_ whole: Any?, _ part: Any?) -> Bool {
        if let list = whole as? [Any] { return list.contains { areEqual(PredicateValue.plain($0), part) } }
        return compareText(whole, part) { $0.range(of: $1) != nil }
    }

    private func compareText(_ left: Any?, _ right: Any?, by test: (String, String) -> Bool) -> Bool {
        guard let left = folded(left) as? String, let right = folded(right) as? String else { return false }
        return test(left, right)
    }

    /// The pattern must match the whole text.
    private func matches(_ value: Any?, _ pattern: String) -> Bool {
        guard let value = value as? String else { return false }
        let accents = options.intersection(.diacriticInsensitive)
        let text = value.folding(options: accents, locale: nil)
        guard
            let expression = try? NSRegularExpression(
                pattern: "\\A(?:\(pattern.folding(options: accents, locale: nil)))\\z",
                options: options.contains(.caseInsensitive)
                    ? [.dotMatchesLineSeparators, .caseInsensitive] : .dotMatchesLineSeparators)
        else { raiseException("the predicate's pattern \"\(pattern)\" is not a regular expression") }
        return expression.firstMatch(in: text, range: NSRange(location: 0, length: text.utf16.count)) != nil
    }

    private static func pattern(forWildcards text: String) -> String {
        text.map { $0 == "*" ? ".*" : $0 == "?" ? "." : NSRegularExpression.escapedPattern(for: String($0)) }
            .joined()
    }
}
