/// The grammar of a condition: names and calls, joined by `!`, `&&`, `||` and parentheses.
struct ConditionExpression {
    typealias Flag = (_ name: String) -> Bool
    typealias Call = (_ function: String, _ argument: String) -> Bool

    /// What is still to be read. It has no spaces or comments.
    private var rest: ArraySlice<UInt8>
    private var depth: Int = 0

    private static let greatestDepth: Int = 64

    init(_ text: String) {
        var kept: [UInt8] = []
        rest = Array(text.utf8)[...]
        while let byte = rest.first {
            if take("//") {
                rest = rest.drop { $0 != UInt8(ascii: "\n") }
            } else if take("/*") {
                while !rest.isEmpty, !take("*/") { rest.removeFirst() }
            } else {
                if byte > UInt8(ascii: " "), byte != UInt8(ascii: "`") { kept.append(byte) }
                rest.removeFirst()
            }
        }
        rest = kept[...]
    }

    var isUnfinished: Bool {
        // Text that is this long is no condition, and would be read again for each line of it.
        guard rest.count < 2000, let last = rest.last else { return false }
        return "&|".utf8.contains(last)
            || rest.count { $0 == UInt8(ascii: "(") } > rest.count { $0 == UInt8(ascii: ")") }
    }

    /// `nil` if the text is no condition.
    mutating func value(flag: Flag, call: Call) -> Bool? {
        let value = alternatives(flag, call)
        return rest.isEmpty || take(";") ? value : nil
    }

    private mutating func alternatives(_ flag: Flag, _ call: Call) -> Bool? {
        var anyHolds = false
        repeat {
            var allHold = true
            repeat {
                guard let value = operand(flag, call) else { return nil }
                allHold = allHold && value
            } while take("&&")
            anyHolds = anyHolds || allHold
        } while take("||")
        return anyHolds
    }

    private mutating func operand(_ flag: Flag, _ call: Call) -> Bool? {
        depth += 1
        defer { depth -= 1 }
        guard depth < Self.greatestDepth else { return nil }
        if take("!") { return operand(flag, call).map { !$0 } }
        if take("(") {
            let value = alternatives(flag, call)
            return take(")") ? value : nil
        }
        let name = take { !"!&|();".utf8.contains($0) }
        guard !name.isEmpty else { return nil }
        guard take("(") else { return flag(name) }
        let argument = take { $0 != UInt8(ascii: ")") }
        return take(")") ? call(name, argument) : nil
    }

    private mutating func take(_ text: String) -> Bool {
        guard rest.starts(with: text.utf8) else { return false }
        rest.removeFirst(text.utf8.count)
        return true
    }

    private mutating func take(while isWanted: (UInt8) -> Bool) -> String {
        let taken = rest.prefix(while: isWanted)
        rest.removeFirst(taken.count)
        return String(decoding: taken, as: UTF8.self)
    }
}
