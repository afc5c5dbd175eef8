import TesseraLayout

/// The app's `.strings`, `.stringsdict` and `.xcstrings` files.
final class LocalizedStrings {
    private typealias Entry = [String: Any]
    private static let pseudoFiller: String = " one two three four five six seven eight nine ten"

    private let paths: [String]
    /// By language and table name.
    private var tables: [[String]: [String: String]] = [:]
    private var catalogs: [String: Entry] = [:]
    private var checkedLanguages: Set<String> = []
    /// The forms of each plural, by category. A format refers to one by its place here, as `%#@3@`.
    private(set) var plurals: [[String: String]] = []

    init(paths: [String]) {
        self.paths = paths.filter {
            $0.hasSuffix(".xcstrings") || $0.folder.hasSuffix(".lproj") || $0.hasSuffix(".strings")
                || $0.hasSuffix(".stringsdict")
        }
    }

    var language: String { platform.scene.language.flatMap { $0 == "pseudo" ? nil : $0 } ?? "en" }

    private(set) lazy var languages: [String] = {
        var found = Set(paths.compactMap(Self.language(ofFile:)))
        for path in paths where path.hasSuffix(".xcstrings") {
            found.insert(catalog(at: path)["sourceLanguage"] as? String ?? "en")
            for entry in (catalog(at: path)["strings"] as? [String: Entry] ?? [:]).values {
                found.formUnion((entry["localizations"] as? Entry ?? [:]).keys)
            }
        }
        return found.sorted()
    }()

    func string(forKey key: String, fallback: String, table name: String?, language chosen: String? = nil)
        -> String
    {
        let string =
            table(name?.isEmpty == false ? name ?? "" : "Localizable", in: chosen ?? language)[key]
            ?? fallback
        guard platform.scene.language == "pseudo", !string.isEmpty else { return string }
        let added = (string.count + 1) / 2
        return string
            + String(repeating: Self.pseudoFiller, count: added / Self.pseudoFiller.count + 1).prefix(
                added + 1
            ).replacingOccurrences(of: " $", with: "s", options: .regularExpression)
    }

    /// Of files with one name, the one in the best `.lproj` folder, or in none.
    func bestLocalization(among files: [String], for chosen: String? = nil) -> String? {
        guard files.count > 1 else { return files.first }
        let best = Self.best(of: files.compactMap(Self.language(ofFile:)), for: chosen ?? language)
        return files.first { Self.language(ofFile: $0) == best } ?? files.first
    }

    private static func language(ofFile path: String) -> String? {
        path.folder.hasSuffix(".lproj") ? String(path.folder.fileName.dropLast(6)) : nil
    }

    /// The language itself, else one of the same tongue, such as `pt-BR` for `pt`.
    private static func match(in available: [String], for language: String) -> String? {
        func parts(_ code: String) -> [Substring] { code.lowercased().split { $0 == "-" || $0 == "_" } }
        let wanted = parts(language)
        return available.first { parts($0) == wanted } ?? available.first { wanted.starts(with: parts($0)) }
            ?? available.sorted().first { parts($0).first == wanted.first }
    }

    private static func best(of available: [String], for language: String) -> String? {
        match(in: available, for: language) ?? match(in: available, for: "Base")
            ?? match(in: available, for: "en")
    }

    private func table(_ name: String, in language: String) -> [String: String] {
        if let known = tables[[language, name]] { return known }
        if language != "en", checkedLanguages.insert(language).inserted,
            Self.match(in: languages, for: language) == nil
        {
            let known = languages.isEmpty ? "" : "; it has " + languages.joined(separator: ", ")
            reportStandIn(
                .placeholder, for: "language \(language)", affects: .frames,
                "the app has no strings in the language \"\(language)\", so its default ones are used" + known
            )
        }
        var table: [String: String] = [:]
        // Each target of the app may have a table of this name, and the nearest comes first.
        for ending in [".xcstrings", ".stringsdict", ".strings"] {
            let files = paths.filter { $0.fileName == name + ending }
            func target(_ path: String) -> String {
                Self.language(ofFile: path) == nil ? path.folder : path.folder.folder
            }
            var seen: Set<String> = []
            for folder in files.map(target) where seen.insert(folder).inserted {
                guard let path = bestLocalization(among: files.filter { target($0) == folder }, for: language)
                else { continue }
                // A storyboard has no table in its own language, and must not take another's.
                let own = Self.language(ofFile: path).map { [$0] }
                if name != "Localizable", let own, Self.best(of: own, for: language) == nil { continue }
                table.merge(strings(inFile: path, language: language)) { nearer, _ in nearer }
            }
        }
        tables[[language, name]] = table
        return table
    }

    private func strings(inFile path: String, language: String) -> [String: String] {
        guard path.hasSuffix(".xcstrings") else {
            return read(path, with: AppResources.propertyList).compactMapValues {
                $0 as? String ?? ($0 as? Entry).flatMap(format(ofRule:))
            }
        }
        let source = catalog(at: path)["sourceLanguage"] as? String ?? "en"
        let own = Self.match(in: languages, for: language) ?? source
        return (catalog(at: path)["strings"] as? [String: Entry] ?? [:]).compactMapValues { entry in
            let localizations = entry["localizations"] as? [String: Entry]
            return (localizations?[own] ?? localizations?[source]).flatMap(format(ofUnit:))
        }
    }

    /// An entry of a `.stringsdict`.
    private func format(ofRule rule: Entry) -> String? {
        rule.reduce(rule["NSStringLocalizedFormatKey"] as? String) { format, variable in
            guard let forms = variable.value as? [String: String] else { return format }
            return format?.replacingOccurrences(of: "#@\(variable.key)@", with: reference(to: forms))
        }
    }

    /// One language's entry in a string catalog.
    private func format(ofUnit unit: Entry) -> String? {
        let variations = unit["variations"] as? [String: [String: Entry]]
        if let forms = variations?["plural"] {
            return "%" + reference(to: forms.compactMapValues(format(ofUnit:)))
        }
        if let devices = variations?["device"] {
            return (devices["iphone"] ?? devices["other"]).flatMap(format(ofUnit:))
        }
        let value = (unit["stringUnit"] as? Entry)?["value"] as? String
        return (unit["substitutions"] as? [String: Entry] ?? [:]).reduce(value) { value, variable in
            let place = (variable.value["argNum"] as? Int).map { "%\($0)$" } ?? "%"
            return value?.replacingOccurrences(
                of: "%#@\(variable.key)@", with: place + (format(ofUnit: variable.value) ?? "%@").dropFirst())
        }
    }

    private func reference(to forms: [String: String]) -> String {
        plurals.append(forms.mapValues { $0.replacingOccurrences(of: "%arg", with: "%lld") })
        return "#@\(plurals.count - 1)@"
    }

    private func catalog(at path: String) -> Entry {
        if catalogs[path] == nil { catalogs[path] = read(path, with: AppResources.json) }
        return catalogs[path] ?? [:]
    }

    private func read(_ path: String, with parse: (String) throws -> Entry) -> Entry {
        do {
            return try parse(path)
        } catch {
            reportStandIn(
                .placeholder, for: "strings", affects: .frames,
                "keys are shown in place of their strings: \(error.firstMessage)", file: path)
            return [:]
        }
    }
}
