extension String {
    // These hide Foundation's, which know nothing of the app's plurals, and crash on an argument of the wrong type.

    public init(format: __shared String, _ arguments: any CVarArg...) {
        self.init(format: format, locale: nil, arguments: arguments)
    }

    public init(format: __shared String, arguments: __shared [any CVarArg]) {
        self.init(format: format, locale: nil, arguments: arguments)
    }

    public init(format: __shared String, locale: __shared Locale?, _ arguments: any CVarArg...) {
        self.init(format: format, locale: locale, arguments: arguments)
    }

    public init(format: __shared String, locale: __shared Locale?, arguments: __shared [any CVarArg]) {
        self = FormatFiller(arguments: arguments, locale: locale).fill(format)
    }

    public static func localizedStringWithFormat(_ format: String, _ arguments: any CVarArg...) -> String {
        String(format: format, locale: .current, arguments: arguments)
    }
}

/// Fills in a format one specifier at a time, choosing the forms of plurals on the way.
private struct FormatFiller {
    /// A form may hold a plural of its own, and a faulty one may hold itself.
    private static let deepest: Int = 4

    let arguments: [any CVarArg]
    let locale: Locale?

    func fill(_ format: String, firstIndex: Int = 0, depth: Int = 0) -> String {
        var result = ""
        var rest = format[...]
        var next = firstIndex
        while let percent = rest.firstIndex(of: "%") {
            result += rest[..<percent]
            rest = rest[percent...].dropFirst()
            let position = Self.takePosition(from: &rest)
            var flags = String(rest.prefix { "#0123456789-+ '.*hlqztjL".contains($0) })
            rest = rest.dropFirst(flags.count)
            guard let conversion = rest.popFirst() else { break }
            guard conversion != "%" else {
                result += "%"
                continue
            }
            while let star = flags.firstIndex(of: "*") {
                flags.replaceSubrange(star...star, with: String(Int(exactly: number(at: next) ?? 0) ?? 0))
                next += 1
            }
            let index = position ?? next
            if position == nil { next += 1 }
            guard flags == "#", conversion == "@" else {
                result += text(at: index, specifier: "%" + flags + String(conversion))
                continue
            }
            let reference = rest.prefix { $0 != "@" }
            rest = rest.dropFirst(reference.count + 1)
            if depth < Self.deepest { result += plural(reference, at: index, depth: depth) }
        }
        return result + rest
    }

    private static func takePosition(from rest: inout Substring) -> Int? {
        let digits = rest.prefix(while: \.isNumber)
        guard let number = Int(digits), number > 0, rest.dropFirst(digits.count).first == "$" else {
            return nil
        }
        rest = rest.dropFirst(digits.count + 1)
        return number - 1
    }

    private func plural(_ reference: Substring, at index: Int, depth: Int) -> String {
        let plurals = AppResources.current.plurals
        guard let place = Int(reference), plurals.indices.contains(place) else { return "" }
        let forms = plurals[place]
        let count =
            forms.takesAllArguments ? arguments.indices.lazy.compactMap(number).first : number(at: index)
        return fill(forms.format(for: count ?? 0), firstIndex: index, depth: depth + 1)
    }

    private func number(at index: Int) -> Double? {
        CGFloat(anyNumber: arguments.dropFirst(index).first).map { Double($0) }
    }

    private func text(at index: Int, specifier: String) -> String {
        guard let argument = arguments.dropFirst(index).first else { return "" }
        guard !specifier.hasSuffix("@") else { return "\(argument)" }
        let isNumber = specifier.last.map("diufFeEgG".contains) == true
        let numberLocale = isNumber ? locale.map { NSLocale(localeIdentifier: $0.identifier) } : nil
        return withVaList([argument]) {
            NSString(format: specifier, locale: numberLocale, arguments: $0).description
        }
    }
}
