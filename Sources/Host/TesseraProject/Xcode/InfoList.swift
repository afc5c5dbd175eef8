import TesseraBase

/// An Info.plist, as the build writes it.
enum InfoList {
    private struct Entry: Decodable {
        let value: Value

        init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            if let text = try? container.decode(String.self) {
                value = .string(text)
            } else if let flag = try? container.decode(Bool.self) {
                value = .bool(flag)
            } else if let number = try? container.decode(Double.self) {
                value = .number(number)
            } else if decoder.codingPath.count > Limits.nesting {
                value = .null
            } else if let list = try? container.decode([Entry].self) {
                value = .list(list.map(\.value))
            } else {
                value =
                    (try? container.decode([String: Entry].self)).map { .map($0.mapValues(\.value)) } ?? .null
            }
        }
    }

    /// The entries of a target's file, with those that its settings add.
    static func entries(of file: ProjectText?, settings: BuildSettings) throws -> [String: Value] {
        var file = file
        if settings["INFOPLIST_PREPROCESS"] == "YES", let text = file {
            let lines = text.lines.map { $0.trimmed.hasPrefix("#") ? "" : $0 }
            file = try ProjectText(Array(lines.joined(separator: "\n").utf8), name: text.name)
        }
        let written: [String: Entry] = try file?.propertyList() ?? [:]
        var entries = written.mapValues { expanding($0.value, with: settings) }
        if settings["GENERATE_INFOPLIST_FILE"] == "YES" { generate(into: &entries, from: settings) }
        for (key, setting) in standardKeys where entries[key] == nil {
            entries[key] = settings[setting].map(Value.string)
        }
        return entries
    }

    /// Each with the setting that gives its value.
    private static let standardKeys: [String: String] = [
        "CFBundleDevelopmentRegion": "DEVELOPMENT_LANGUAGE", "CFBundleExecutable": "EXECUTABLE_NAME",
        "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER", "CFBundleName": "PRODUCT_NAME",
        "CFBundleShortVersionString": "MARKETING_VERSION", "CFBundleVersion": "CURRENT_PROJECT_VERSION",
        "MinimumOSVersion": "IPHONEOS_DEPLOYMENT_TARGET",
    ]

    private static func generate(into entries: inout [String: Value], from settings: BuildSettings) {
        for (key, setting) in standardKeys {
            entries[key] = settings[setting].map(Value.string) ?? entries[key]
        }
        let prefix = "INFOPLIST_KEY_"
        for name in settings.names(startingWith: prefix) {
            guard let text = settings[name] else { continue }
            let key = String(name.dropFirst(prefix.count)).replacing("_iPhone", with: "~iphone")
                .replacing("_iPad", with: "~ipad")
            if key.hasSuffix("_Generation") {
                let generated = String(key.dropLast("_Generation".count))
                if text == "YES", entries[generated] == nil { entries[generated] = .map([:]) }
            } else if key.hasPrefix("UISupportedInterfaceOrientations") {
                entries[key] = .list(settings.words(of: name).map(Value.string))
            } else {
                entries[key] = ["YES", "NO"].contains(text) ? .bool(text == "YES") : .string(text)
            }
        }
    }

    private static func expanding(_ value: Value, with settings: BuildSettings) -> Value {
        switch value {
        case .string(let text): .string(settings.expanding(text))
        case .list(let list): .list(list.map { expanding($0, with: settings) })
        case .map(let map): .map(map.mapValues { expanding($0, with: settings) })
        case .null, .bool, .number: value
        }
    }
}
