import TesseraLayout

/// The languages of one bundle, and the order in which a phone would search them.
final class Localizations {
    private unowned let bundle: BundleResources
    private var orders: [String: [String]] = [:]

    init(of bundle: BundleResources) { self.bundle = bundle }

    /// The languages that have a folder or strings, and "Base" if it has a folder.
    private(set) lazy var all: [String] = {
        let files = bundle.files.compiledPaths(endingIn: [""]).filter { $0.containsBytes(".lproj/") }
        let folders = Set(files.compactMap(\.languageOfFolder)).subtracting(["mul"])
        return bundle.strings.catalogs.reduce(folders) { $0.union($1.languages) }.sorted()
    }()

    /// The language of the keys and of Base.lproj, which needs no table of its own.
    private(set) lazy var development: String = {
        let region = bundle.info["CFBundleDevelopmentRegion"] as? String
        if let region, !region.isEmpty, !region.contains("$") { return region }
        return bundle.strings.catalogs.first?.sourceLanguage ?? "en"
    }()

    /// The language that the bundle is asked for. A library follows the app, so that no screen mixes two.
    var wanted: String {
        guard let app = leader else { return platform.scene.realLanguage ?? "en-US" }
        return app.current
    }

    /// The language that the bundle's strings are in.
    var current: String { searchOrder(for: nil).first { $0 != "Base" } ?? development }

    /// Whether the scene names a language that this bundle should have, and lacks.
    var lacksSceneLanguage: Bool {
        guard let language = platform.scene.realLanguage, leader == nil else { return false }
        return matches(for: language).isEmpty
    }

    /// The `.lproj` folders to try, for the app's own choice of language or else the phone's.
    func searchOrder(for chosen: String?) -> [String] {
        let language = chosen ?? wanted
        if let known = orders[language] { return known }
        let own = all.contains(language) && chosen != nil ? [language] : matches(for: language)
        let fallback = all.contains(development) ? [development] : matches(for: development)
        let order = own.isEmpty ? fallback + ["Base"] : own + ["Base"] + fallback
        orders[language] = order
        return order
    }

    /// Of files with one name, the one outside any `.lproj` folder, or else the one in the best.
    func best(of files: [String], for chosen: String?) -> String? {
        if let first = files.first, first.languageOfFolder == nil { return first }
        let localized = searchOrder(for: chosen).lazy.compactMap { language in
            files.first { $0.languageOfFolder == language }
        }
        return localized.first ?? files.first { $0.languageOfFolder == nil }
    }

    /// The main bundle's languages, if they decide this one's.
    private var leader: Localizations? {
        guard let app = bundle.host, !app.localizations.all.isEmpty else { return nil }
        return app.info["CFBundleAllowMixedLocalizations"] as? Bool == true ? nil : app.localizations
    }

    private func matches(for language: String) -> [String] {
        let available = all.filter { $0 != "Base" }
        // Most scenes are in English, of an app that has nothing else. They need not load ICU's tables.
        if development == "en", available.allSatisfy({ $0 == "en" }), ["en", "en-US"].contains(language) {
            return ["en"]
        }
        // A development region such as "en_US" or "English" names a folder that is spelt otherwise.
        let isListed =
            available.contains(development)
            || !ICU.localizations(toUseOf: available, for: [development]).isEmpty
        return ICU.localizations(toUseOf: available + (isListed ? [] : [development]), for: [language])
    }
}
