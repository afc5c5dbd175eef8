/// A compiler's error, traced back to what was written from the app's source.
struct TracedError {
    enum Origin {
        /// The app's own code, at an offset in its file.
        case code(Unit, offset: Int)
        /// Something that the rewriter added for a declaration, and can go without.
        case addition(Declaration, name: String)
        /// The code that makes a screen, by the screen's name.
        case screen(String)
    }

    var origin: Origin
    var message: String

    var unit: Unit? { if case .code(let unit, _) = origin { unit } else { nil } }

    /// Whether the message says that the app's code asks for what does not exist here. A guard can cause no such error.
    var isAboutMissingInterface: Bool {
        let signs = [
            "cannot find", "has no member", "is not a member type", "extra argument", "argument label",
            "no exact matches",
            "missing argument", "does not conform", "does not override", "is unavailable",
            "that takes no arguments",
        ]
        return signs.contains { message.contains($0) } && !message.contains("'_App'")
            && !message.contains("'_Stored") && absentName(in: message)?.name.hasPrefix("_") != true
    }
}

/// The name that one of the compiler's messages says does not exist, with the type in which it was looked for.
func absentName(in message: String) -> (type: String?, name: String)? {
    let quoted = message.split(separator: "'", omittingEmptySubsequences: false).enumerated().filter {
        !$0.offset.isMultiple(of: 2)
    }.map { String($0.element) }
    guard let first = quoted.first, let last = quoted.last else { return nil }
    if message.hasPrefix("cannot find") { return (nil, first) }
    guard message.contains("has no member"), quoted.count > 1, !message.contains("did you mean") else {
        return nil
    }
    let type = first.hasPrefix("any ") ? first.dropFirst(4) : first[...]
    return (String(type.prefix { $0 != "<" && $0 != "?" }), last)
}

extension [TracedError] {
    /// The errors that cannot be due to another one among them. The rest are judged in the next round, if they still stand.
    ///
    /// The compiler gives no type to a variable whose value it refuses, and then refuses sound code that uses it.
    var firstCauses: [TracedError] {
        let units = compactMap(\.unit)
        let holders = Set(units.flatMap(\.ancestors))
        let spoilt = Set(units).union(holders)
        let interfaces = units.filter { unit in
            unit.declaration.body?.textRange.contains(unit.range.lowerBound) != true
                && (unit.declaration.resultType == nil || !unit.declaration.isStored)
        }
        let spoiltNames = Set(
            interfaces.filter { $0.declaration.initializer == nil }.flatMap(\.declaration.names))
        let first = filter { error in
            guard let unit = error.unit, unit.kind != .declaration else { return true }
            if error.message.hasPrefix("cannot find") { return true }
            let usesSpoiltLocal = unit.localsUsed.contains {
                $0 !== unit && spoilt.contains($0) && !unit.ancestors.contains($0)
            }
            let usesSpoiltName =
                !interfaces.contains(unit) && unit.mentions.contains { spoiltNames.contains($0.name) }
            let followsInnerError = holders.contains(unit) && !error.isAboutMissingInterface
            return !usesSpoiltLocal && !usesSpoiltName && !followsInnerError
        }
        return first.isEmpty ? self : first
    }
}
