import TesseraLayout

/// An `.xcstrings` file. Only the entries that are asked for are decoded, since the whole would take fifty times
/// the file's size.
final class StringCatalog: Decodable {
    let sourceLanguage: String
    private let entries: KeyedDecodingContainer<Name>

    init(from decoder: any Decoder) throws {
        let root = try decoder.container(keyedBy: Name.self)
        sourceLanguage = try root.decodeIfPresent(String.self, forKey: Name("sourceLanguage")) ?? "en"
        entries = try root.nestedContainer(keyedBy: Name.self, forKey: Name("strings"))
    }

    static func read(_ path: String) throws -> StringCatalog {
        let data = try ResourceFile.contents(of: path)
        guard let catalog = try? Foundation.JSONDecoder().decode(StringCatalog.self, from: data) else {
            throw TesseraError("\(path.fileName) is not a string catalog")
        }
        return catalog
    }

    private(set) lazy var languages: Set<String> = entries.allKeys.reduce(into: [sourceLanguage]) {
        found, key in
        for language in localizations(of: key)?.allKeys ?? [] { found.insert(language.stringValue) }
    }

    /// The format of a key in the first of `languages` that has one, or else in the source language.
    func format(forKey key: String, languages: [String]) -> String? {
        guard let localizations = localizations(of: Name(key)) else { return nil }
        for language in languages + [sourceLanguage] {
            let unit = try? localizations.decodeIfPresent(Unit.self, forKey: Name(language))
            if let format = unit?.format(in: language) { return format }
            // A key that is its own text has no entry in the source language.
            if language == sourceLanguage { break }
        }
        return nil
    }

    private func localizations(of key: Name) -> KeyedDecodingContainer<Name>? {
        guard entries.contains(key) else { return nil }
        return try? entries.nestedContainer(keyedBy: Name.self, forKey: key)
            .nestedContainer(keyedBy: Name.self, forKey: Name("localizations"))
    }

    private struct Name: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(_ name: String) { stringValue = name }
        init(stringValue: String) { self.stringValue = stringValue }
        init?(intValue: Int) { nil }
    }

    /// One language's entry, or a variation or substitution within it.
    private struct Unit: Decodable {
        struct Text: Decodable { let value: String }

        let stringUnit: Text?
        /// By the kind of variation, and then by the case.
        let variations: [String: [String: Unit]]?
        let substitutions: [String: Unit]?
        let argNum: Int?
        let formatSpecifier: String?

        func format(in language: String) -> String? {
            (substitutions ?? [:]).reduce(ownFormat(in: language)) { format, substitution in
                let position = substitution.value.argNum.map { "%\($0)$" } ?? "%"
                let specifier = substitution.value.ownFormat(in: language) ?? "%@"
                return format?
                    .replacingOccurrences(
                        of: "%#@\(substitution.key)@", with: position + specifier.dropFirst()
                    )
                    .replacingOccurrences(of: "#@\(substitution.key)@", with: specifier.dropFirst())
            }
        }

        private func ownFormat(in language: String) -> String? {
            if let devices = variations?["device"] {
                return variationForDevice(in: devices)?.format(in: language)
            }
            guard let plural = variations?["plural"] else { return stringUnit?.value }
            let formats = plural.compactMapValues {
                $0.format(in: language)?.replacingOccurrences(
                    of: "%arg", with: "%" + (formatSpecifier ?? "lld"))
            }
            let isSubstitution = formatSpecifier != nil || argNum != nil
            return "%"
                + PluralForms(formats: formats, language: language, takesAllArguments: !isSubstitution)
                .register()
        }
    }
}
