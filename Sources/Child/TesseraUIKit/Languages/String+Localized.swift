extension String {
    public struct LocalizationValue: ExpressibleByStringInterpolation, Equatable, @unchecked Sendable {
        public struct StringInterpolation: StringInterpolationProtocol {
            fileprivate var value: LocalizationValue = LocalizationValue("")

            public init(literalCapacity: Int, interpolationCount: Int) {}

            public mutating func appendLiteral(_ literal: String) {
                value.key += literal.replacingOccurrences(of: "%", with: "%%")
            }

            /// The key has the specifier that Xcode extracts for the argument's type.
            public mutating func appendInterpolation<Argument>(_ argument: Argument) {
                switch argument {
                case let number as any BinaryInteger & CVarArg:
                    let length = MemoryLayout<Argument>.size == 8 ? "%ll" : "%"
                    appendInterpolation(number, specifier: length + (number is any SignedInteger ? "d" : "u"))
                case let number as any BinaryFloatingPoint:
                    appendInterpolation(Double(number), specifier: argument is Float ? "%f" : "%lf")
                case let resource as LocalizedStringResource:
                    appendInterpolation(String(localized: resource), specifier: "%@")
                default: appendInterpolation("\(argument)", specifier: "%@")
                }
            }

            public mutating func appendInterpolation(_ argument: any CVarArg, specifier: String) {
                value.key += specifier
                value.arguments.append(argument)
            }

            public mutating func appendInterpolation<Style: FormatStyle>(
                _ input: Style.FormatInput, format: Style
            )
            where Style.FormatOutput: StringProtocol {
                appendInterpolation(String(format.format(input)), specifier: "%@")
            }
        }

        fileprivate var key: String
        fileprivate var arguments: [any CVarArg] = []

        public init(_ value: String) { key = value }
        public init(stringLiteral value: String) { key = value }
        public init(stringInterpolation: StringInterpolation) { self = stringInterpolation.value }

        public static func == (first: LocalizationValue, second: LocalizationValue) -> Bool {
            first.key == second.key && first.arguments.map { "\($0)" } == second.arguments.map { "\($0)" }
        }

        /// `locale` writes the numbers. It does not choose the language.
        fileprivate func localized(key explicitKey: String?, table: String?, bundle: Bundle?, locale: Locale)
            -> String
        {
            let format = (bundle ?? .main).localizedString(
                forKey: explicitKey ?? key, value: key, table: table)
            return arguments.isEmpty ? format : String(format: format, locale: locale, arguments: arguments)
        }
    }

    public init(
        localized value: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale = .current,
        comment: StaticString? = nil
    ) {
        self = value.localized(key: nil, table: table, bundle: bundle, locale: locale)
    }

    public init(
        localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil,
        bundle: Bundle? = nil,
        locale: Locale = .current, comment: StaticString? = nil
    ) {
        self = defaultValue.localized(key: key.description, table: table, bundle: bundle, locale: locale)
    }

    @_disfavoredOverload public init(localized resource: LocalizedStringResource) {
        self = resource.defaultValue.localized(
            key: resource.key, table: resource.table, bundle: resource.bundleInItsLanguage,
            locale: resource.locale)
    }
}

public struct LocalizedStringResource: ExpressibleByStringInterpolation, Equatable, Sendable {
    public enum BundleDescription: Sendable {
        case main
        case forClass(AnyClass)
        case atURL(URL)

        fileprivate var bundle: Bundle {
            switch self {
            case .main: .main
            case .forClass(let type): Bundle(for: type)
            case .atURL(let url): Bundle(url: url) ?? .main
            }
        }
    }

    public let key: String
    public let defaultValue: String.LocalizationValue
    public let table: String?
    /// Unlike the locale of `String(localized:)`, this chooses the language.
    public var locale: Locale
    private let bundle: Bundle

    public init(
        _ value: String.LocalizationValue, table: String? = nil, locale: Locale = .current,
        bundle: BundleDescription = .main, comment: StaticString? = nil
    ) {
        self.init(key: value.key, value: value, table: table, locale: locale, bundle: bundle.bundle)
    }

    public init(
        _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil,
        locale: Locale = .current,
        bundle: BundleDescription = .main, comment: StaticString? = nil
    ) {
        self.init(
            key: key.description, value: defaultValue, table: table, locale: locale, bundle: bundle.bundle)
    }

    @_disfavoredOverload public init(
        _ value: String.LocalizationValue, table: String? = nil, locale: Locale = .current, bundle: Bundle,
        comment: StaticString? = nil
    ) {
        self.init(key: value.key, value: value, table: table, locale: locale, bundle: bundle)
    }

    public init(stringLiteral value: String) { self.init(String.LocalizationValue(value)) }

    public init(stringInterpolation: String.LocalizationValue.StringInterpolation) {
        self.init(String.LocalizationValue(stringInterpolation: stringInterpolation))
    }

    private init(key: String, value: String.LocalizationValue, table: String?, locale: Locale, bundle: Bundle)
    {
        self.key = key
        defaultValue = value
        self.table = table
        self.locale = locale
        self.bundle = bundle
    }

    fileprivate var bundleInItsLanguage: Bundle {
        guard locale.identifier != Locale.current.identifier else { return bundle }
        let language = Bundle.preferredLocalizations(
            from: bundle.localizations, forPreferences: [locale.identifier])
        return language.first.flatMap { bundle.path(forResource: $0, ofType: "lproj") }.flatMap(
            Bundle.init(path:))
            ?? bundle
    }
}
