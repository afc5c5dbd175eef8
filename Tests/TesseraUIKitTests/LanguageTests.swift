import TesseraLayout
import Testing

@testable import TesseraUIKit

private func table(_ language: String, _ value: String? = nil) -> [String: [UInt8]] {
    ["\(language).lproj/Localizable.strings": "\"key\" = \"\(value ?? language)\";".bytes]
}

private func tables(_ languages: String) -> [String: [UInt8]] {
    languages.split(separator: " ").reduce(into: [:]) { $0.merge(table(String($1))) { $1 } }
}

@MainActor struct LanguageTests {
    @Test(arguments: [
        ("zh-TW", "en zh-Hans zh-Hant", "zh-Hant"), ("zh", "en zh-Hans zh-Hant", "zh-Hans"),
        ("zh-TW", "en zh-Hans", "en"), ("es-MX", "en es es-419", "es-419"), ("no", "en nb", "nb"),
        ("pt", "en pt-BR", "pt-BR"), ("en-AU", "en en-GB", "en-GB"), ("de", "English German", "German"),
        ("de", "en de-DE", "de-DE"), ("fi", "Base de", "Base"), ("en", "de", "key"),
    ])
    func theLanguageIsMatchedAsOnAPhone(language: String, available: String, expected: String) throws {
        try withApp(tables(available), language: language) { _ in
            #expect(NSLocalizedString("key", comment: "") == expected)
        }
    }

    @Test func theDevelopmentLanguageIsTheFallback() throws {
        try withApp(tables("de fr")) { platform in
            platform.bundles[0].isInferred = false
            platform.bundles[0].info = ["CFBundleDevelopmentRegion": "fr"]
            #expect(NSLocalizedString("key", comment: "") == "fr")
            #expect(Bundle.main.preferredLocalizations == ["fr"])
            let german = Bundle.main.path(forResource: "de", ofType: "lproj").flatMap(Bundle.init(path:))
            #expect(german?.localizedString(forKey: "key", value: nil, table: nil) == "de")
            #expect(platform.standIns.isEmpty)
        }
    }

    // From CLDR's chart of plural rules.
    @Test(arguments: [
        ("ro", [1, 19, 20, 101], "one few other few"), ("lt", [21, 11, 9], "one other few"),
        ("sl", [101, 2, 4, 5], "one two few other"), ("he", [1, 2, 3], "one two other"),
        ("pt-PT", [0, 1], "other one"), ("hr", [21, 22, 25], "one few other"), ("ja", [1], "other"),
    ])
    func pluralsFollowTheirLanguage(language: String, counts: [Int], expected: String) throws {
        let forms = ["one", "two", "few", "many", "other"].map {
            #""\#($0)": {"stringUnit": {"value": "\#($0)"}}"#
        }
        let unit = #"{"variations": {"plural": {\#(forms.joined(separator: ","))}}}"#
        let catalog = #"{"strings": {"%@ %lld": {"localizations": {"\#(language)": \#(unit)}}}}"#
        try withApp(["Localizable.xcstrings": catalog.bytes], language: language) { _ in
            #expect(counts.map { String(localized: "\("x") \($0)") }.joined(separator: " ") == expected)
        }
    }

    @Test func substitutionsAndDevicesAreChosen() throws {
        let catalog = """
            {"strings": {"k": {"localizations": {"en": {
              "variations": {"device": {"iphone": {"stringUnit": {"value": "Tap %1$@'s %#@n@"}},
                "other": {"stringUnit": {"value": "Click"}}}},
              "substitutions": {"n": {"argNum": 2, "formatSpecifier": "lld", "variations": {"plural": {
                "one": {"stringUnit": {"value": "%arg cat"}}, "other": {"stringUnit": {"value": "%arg cats"}}}}}}}}}}}
            """
        try withApp(["mul.lproj/Localizable.xcstrings": catalog.bytes]) { _ in
            #expect(String(format: NSLocalizedString("k", comment: ""), "Ada", 1) == "Tap Ada's 1 cat")
            #expect(Bundle.main.localizations == ["en"])
        }
    }

    @Test func onlyALocaleGroupsDigits() throws {
        try withApp { _ in
            let german = Locale(identifier: "de_DE")
            #expect(
                String(localized: "\(8443) \(1234.5, specifier: "%.1f")", locale: german) == "8.443 1.234,5")
            #expect(String(format: "%d", 8443) == "8443")
        }
    }

    @Test(arguments: [
        ("de", "de_DE", false), ("zh-Hant", "zh_TW", false), ("sr-Latn", "sr-Latn_RS", false),
        ("en-GB", "en_GB", false),
        ("he", "he_IL", true), ("pseudo", "en_US", false),
    ])
    func theLanguageGivesTheLocaleAndTheDirection(language: String, locale: String, isRightToLeft: Bool) {
        var scene = Scene()
        scene.language = language
        var given = scene
        given.layoutDirection = .leftToRight
        given.locale = "fr-CH"
        scene.takeDirectionFromLanguage()
        given.takeDirectionFromLanguage()
        #expect(scene.localeIdentifier == locale && (scene.layoutDirection == .rightToLeft) == isRightToLeft)
        #expect(given.localeIdentifier == "fr_CH" && given.layoutDirection == .leftToRight)
    }

    /// The locale is the whole process's, so this runs in one of its own.
    @Test func theLocaleReachesFoundation() async {
        await #expect(processExitsWith: .success) {
            CurrentLocale.set(to: "de_DE")
            let formatter = NumberFormatter()
            formatter.numberStyle = .decimal
            #expect(formatter.string(from: 1234.5) == "1.234,5" && 1234.5.formatted() == "1.234,5")
            #expect(
                Calendar.autoupdatingCurrent.monthSymbols[2] == "März" && Calendar.current.firstWeekday == 2)
        }
    }
}
