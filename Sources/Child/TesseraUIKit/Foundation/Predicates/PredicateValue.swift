/// Reads and compares the values in a predicate, as key-value coding would.
enum PredicateValue {
    /// The value with no optional around it, and Swift's type for a string, a date or a collection.
    static func plain(_ value: Any?) -> Any? {
        switch value {
        case nil, is NSNull: return nil
        case let text as String: return text
        case let date as Date: return date
        case let list as [Any]: return list
        case let set as Set<AnyHashable>: return set.map(\.base)
        case let value?:
            let mirror = Mirror(reflecting: value)
            return mirror.displayStyle == .optional ? plain(mirror.children.first?.value) : value
        }
    }

    static func read(_ path: [String], of object: Any?) -> Any? {
        path.reduce(plain(object)) { owner, key in owner.flatMap { plain(read(key, of: $0)) } }
    }

    private static func read(_ key: String, of owner: Any) -> Any? {
        switch (owner, key) {
        case (_, "self"): return owner
        case (let list as [Any], "@count"): return list.count
        case (let list as [Any], _): return list.map { read([key], of: $0) ?? NSNull() }
        case (let dictionary as [String: Any], _): return dictionary[key]
        case (let text as String, "length"): return text.utf16.count
        case (let text as String, "lowercaseString"): return text.lowercased()
        default: return property(key, of: owner)
        }
    }

    private static func property(_ key: String, of owner: Any) -> Any? {
        let mirrors = sequence(first: Mirror(reflecting: owner), next: \.superclassMirror)
        if let stored = mirrors.flatMap(\.children).first(where: { $0.label == key }) { return stored.value }
        nonisolated(unsafe) let owner = owner
        nonisolated(unsafe) var computed: Any??
        MainActor.assumeIsolated { computed = (owner as? any KeyValueReadable)?._value(forKey: key) }
        if let computed { return computed }
        reportStandIn(
            .unsupported, for: "\(type(of: owner)).\(key)", affects: .items,
            "the key \(key) of \(type(of: owner)) cannot be read here, and is taken as nil")
        return nil
    }

    /// Gives `nil` for values that have no order between them.
    static func order(_ first: Any?, _ second: Any?) -> ComparisonResult? {
        func order<Value: Comparable>(_ first: Value, _ second: Value) -> ComparisonResult {
            first == second ? .orderedSame : first < second ? .orderedAscending : .orderedDescending
        }
        if let first = first as? String, let second = second as? String { return order(first, second) }
        if let first = first as? Date, let second = second as? Date { return order(first, second) }
        if let first = first as? Int, let second = second as? Int { return order(first, second) }
        guard let first = number(first), let second = number(second) else { return nil }
        return order(first, second)
    }

    static func areEqual(_ first: Any?, _ second: Any?) -> Bool {
        guard let first, let second else { return first == nil && second == nil }
        if let order = order(first, second) { return order == .orderedSame }
        return ((first as AnyObject) as? NSObject)?.isEqual(second as AnyObject)
            ?? (first as AnyObject === second as AnyObject)
    }

    private static func number(_ value: Any?) -> CGFloat? {
        if let raw = (value as? any RawRepresentable)?.rawValue { return CGFloat(anyNumber: raw) }
        return CGFloat(anyNumber: value) ?? (value as? Bool).map { $0 ? 1 : 0 }
    }
}
