import TesseraLayout

extension Scene {
    /// The scene's `language`, unless that is `pseudo`.
    var realLanguage: String? { language == "pseudo" ? nil : language }

    /// The identifier of `Locale.current`. A language goes with the region that has most of its speakers.
    package var localeIdentifier: String {
        if let locale { return Self.identifier(of: locale, addingRegion: false) }
        return realLanguage.map { Self.identifier(of: $0, addingRegion: true) } ?? "en_US"
    }

    /// The phone's language as its settings give it, with a region: "de-DE".
    var preferredLanguage: String {
        guard let realLanguage else { return "en-US" }
        let parts = Locale.Language.Components(identifier: realLanguage)
        let region = Locale.Language.Components(identifier: localeIdentifier).region
        return [
            parts.languageCode?.identifier, parts.script?.identifier, (parts.region ?? region)?.identifier,
        ]
        .compactMap { $0 }.joined(separator: "-")
    }

    /// Gives the scene its language's direction, unless it has one of its own.
    package mutating func takeDirectionFromLanguage() {
        guard givenLayoutDirection == nil, let realLanguage else { return }
        if Locale.Language(identifier: realLanguage).characterDirection == .rightToLeft {
            layoutDirection = .rightToLeft
        }
    }

    /// As a phone spells it: "de_DE", and "sr-Latn_RS" where the script is not the usual one.
    private static func identifier(of tag: String, addingRegion: Bool) -> String {
        func likely(_ tag: String) -> Locale.Language.Components {
            Locale.Language.Components(identifier: Locale.Language(identifier: tag).maximalIdentifier)
        }
        let given = Locale.Language.Components(identifier: tag)
        let region =
            (given.region ?? (addingRegion ? likely(tag).region : nil)).map { "_" + $0.identifier } ?? ""
        guard let code = given.languageCode?.identifier else { return tag }
        let script = given.script == likely(code + region).script ? nil : given.script
        return code + (script.map { "-" + $0.identifier } ?? "") + region + tag.drop { $0 != "@" }
    }
}

// These hide Foundation's, which give the same language on every machine.

extension Locale {
    public static var preferredLanguages: [String] { [platform.scene.preferredLanguage] }
}

extension NSLocale {
    public static var preferredLanguages: [String] { Locale.preferredLanguages }
}
