extension String {
    public struct LocalizationValue: ExpressibleByStringInterpolation, Equatable, Sendable {
        public struct StringInterpolation: StringInterpolationProtocol {
            fileprivate var value: LocalizationValue = LocalizationValue("")

            public init(literalCapacity: Int, interpolationCount: Int) {}

            public mutating func appendLiteral(_ literal: String) {
                value.key += literal.replacingOccurrences(of: "%", with: "%%")
            }

            public mutating func appendInterpolation<Argument>(_ argument: Argument) {
                value.key +=
                    argument is any BinaryInteger
                    ? "%lld" : argument is any BinaryFloatingPoint ? "%lf" : "%@"
                value.arguments.append("\(argument)")
            }
        }

        fileprivate var key: String
        fileprivate var arguments: [String] = []

        public init(_ value: String) { key = value }
        public init(stringLiteral value: String) { key = value }
        public init(stringInterpolation: StringInterpolation) { self = stringInterpolation.value }

        fileprivate func localized(key explicitKey: String? = nil, table: String?, bundle: Bundle?) -> String
        {
            let format = (bundle ?? .main).localizedString(
                forKey: explicitKey ?? key, value: key, table: table)
            guard !arguments.isEmpty else { return format }
            return LocalizedFormat.fill(
                format, count: { arguments.dropFirst($0).first.flatMap { Double($0) } },
                text: { _, index in
                    arguments.dropFirst(index).first ?? ""
                })
        }
    }

    public init(
        localized value: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale = .current,
        comment: StaticString? = nil
    ) {
        self = value.localized(table: table, bundle: bundle)
    }

    public init(
        localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil,
        bundle: Bundle? = nil,
        locale: Locale = .current, comment: StaticString? = nil
    ) {
        self = defaultValue.localized(key: key.description, table: table, bundle: bundle)
    }

    @_disfavoredOverload public init(localized resource: LocalizedStringResource) { self = resource.string }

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
        self = LocalizedFormat.fill(
            format, count: { CGFloat(anyNumber: arguments.dropFirst($0).first).map { Double($0) } },
            text: { specifier, index in
                guard let argument = arguments.dropFirst(index).first else { return "" }
                guard !specifier.hasSuffix("@") else { return "\(argument)" }
                return withVaList([argument]) {
                    NSString(format: specifier, locale: nil, arguments: $0).description
                }
            })
    }

    public static func localizedStringWithFormat(_ format: String, _ arguments: any CVarArg...) -> String {
        String(format: format, locale: nil, arguments: arguments)
    }
}

public struct LocalizedStringResource: ExpressibleByStringInterpolation, Equatable, Sendable {
    fileprivate let string: String

    public init(_ value: String.LocalizationValue, table: String? = nil, comment: StaticString? = nil) {
        string = value.localized(table: table, bundle: nil)
    }

    public init(stringLiteral value: String) { self.init(String.LocalizationValue(value)) }

    public init(stringInterpolation: String.LocalizationValue.StringInterpolation) {
        self.init(String.LocalizationValue(stringInterpolation: stringInterpolation))
    }
}

/// Fills in a format one specifier at a time, choosing the forms of plurals on the way.
private enum LocalizedFormat {
    /// `count` gives an argument as a number, and `text` gives it as a specifier without its position says.
    static func fill(
        _ format: String, firstIndex: Int = 0, depth: Int = 0, count: (Int) -> Double?,
        text: (String, Int) -> String
    ) -> String {
        var (result, rest, next) = ("", format[...], firstIndex)
        while let percent = rest.firstIndex(of: "%") {
            result += rest[..<percent]
            rest = rest[percent...].dropFirst()
            var position: Int?
            if let number = Int(rest.prefix(while: \.isNumber)), number > 0,
                rest.drop(while: \.isNumber).first == "$"
            {
                (position, rest) = (number - 1, rest.drop(while: \.isNumber).dropFirst())
            }
            var flags = String(rest.prefix { "#0123456789-+ '.*hlqztjL".contains($0) })
            rest = rest.dropFirst(flags.count)
            guard let conversion = rest.popFirst() else { break }
            guard conversion != "%" else {
                result += "%"
                continue
            }
            while let star = flags.firstIndex(of: "*") {
                flags.replaceSubrange(star...star, with: text("%d", next))
                next += 1
            }
            let index = position ?? next
            if position == nil { next += 1 }
            guard flags == "#", conversion == "@" else {
                result += text("%" + flags + String(conversion), index)
                continue
            }
            let name = rest.prefix { $0 != "@" }
            rest = rest.dropFirst(name.count + 1)
            guard depth < 4,
                let forms = Int(name).flatMap({
                    AppResources.current.strings.plurals.dropFirst(max(0, $0)).first
                })
            else { continue }
            let form = categories(of: count(index) ?? 0).lazy.compactMap { forms[$0] }.first ?? ""
            result += fill(form, firstIndex: index, depth: depth + 1, count: count, text: text)
        }
        return result + rest
    }

    /// The plural categories to try for a count, after Unicode CLDR's rules for the commonest languages.
    private static func categories(of count: Double) -> [String] {
        guard let number = Int(exactly: abs(count)) else { return ["other"] }
        let (units, hundreds) = (number % 10, number % 100)
        let isFew = (2...4).contains(units) && !(12...14).contains(hundreds)
        let category =
            switch AppResources.current.strings.language.prefix(2) {
            case "ja", "ko", "zh", "th", "vi", "id": "other"
            case "fr", "pt": number <= 1 ? "one" : "other"
            case "ru", "uk": units == 1 && hundreds != 11 ? "one" : isFew ? "few" : "many"
            case "pl": number == 1 ? "one" : isFew ? "few" : "many"
            case "cs", "sk": number == 1 ? "one" : (2...4).contains(number) ? "few" : "other"
            case "ar":
                number == 1
                    ? "one"
                    : number == 2
                        ? "two" : (3...10).contains(hundreds) ? "few" : hundreds > 10 ? "many" : "other"
            default: number == 1 ? "one" : "other"
            }
        return (number == 0 ? ["zero"] : []) + [category, "other"]
    }
}
