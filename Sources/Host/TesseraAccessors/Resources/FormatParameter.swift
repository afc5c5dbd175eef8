/// An argument that a format takes.
struct FormatParameter: Equatable {
    enum Kind {
        case object
        case integer
        case unsignedInteger
        case floatingPoint
        case character
        case cString

        fileprivate init?(conversion: Character) {
            switch conversion.lowercased() {
            case "@": self = .object
            case "d", "i": self = .integer
            case "u", "o", "x": self = .unsignedInteger
            case "a", "e", "f", "g": self = .floatingPoint
            case "c": self = .character
            case "s": self = .cString
            default: return nil
            }
        }
    }

    let kind: Kind
    /// The name of the plural that it counts.
    var name: String?

    /// The parameters of a format, in the order of their positions. `variables` has the specifier of each plural.
    static func all(in format: String, variables: [String: String] = [:]) -> [FormatParameter] {
        var found: [Int: FormatParameter] = [:]
        var next = 1
        var rest = format[...]
        while let percent = rest.firstIndex(of: "%") {
            rest = rest[percent...].dropFirst()
            let digits = rest.prefix(while: \.isNumber)
            let position = rest.dropFirst(digits.count).first == "$" ? Int(digits) : nil
            if position != nil { rest = rest.dropFirst(digits.count + 1) }
            guard let parameter = take(from: &rest, variables: variables) else { continue }
            found[position ?? next] = parameter
            if position == nil { next += 1 }
        }
        return found.sorted { $0.key < $1.key }.map(\.value)
    }

    private static func take(from rest: inout Substring, variables: [String: String]) -> FormatParameter? {
        if rest.hasPrefix("#@") {
            let name = String(rest.dropFirst(2).prefix { $0 != "@" })
            rest = rest.dropFirst(name.count + 3)
            return FormatParameter(kind: variables[name]?.last.flatMap(Kind.init) ?? .integer, name: name)
        }
        rest = rest.drop { "-+#0123456789.hlqztj".contains($0) }
        return rest.popFirst().flatMap(Kind.init).map { FormatParameter(kind: $0) }
    }
}
