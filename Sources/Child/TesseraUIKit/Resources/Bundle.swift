/// The files among the app's sources. It takes the place of Foundation's, and every bundle is the main one.
open class Bundle: NSObject, @unchecked Sendable {
    public static let main: Bundle = Bundle()
    public static var module: Bundle { main }
    public static var allBundles: [Bundle] { [main] }

    /// Set in the bundle of one `.lproj` folder, with which apps choose a language themselves.
    private var language: String?

    public override init() {}
    public init(for aClass: AnyClass) {}
    public init?(identifier: String) {}
    public convenience init?(url: URL) { self.init(path: url.path) }
    public init?(path: String) {
        language = path.hasSuffix(".lproj") ? String(path.fileName.dropLast(6)) : nil
    }

    open var bundlePath: String { AppResources.current.path(ofFile: "Info.plist")?.folder ?? "/" }
    open var bundleURL: URL { URL(fileURLWithPath: bundlePath) }
    open var resourcePath: String? { bundlePath }
    open var resourceURL: URL? { bundleURL }
    open var appStoreReceiptURL: URL? { nil }
    open var bundleIdentifier: String? { object(forInfoDictionaryKey: "CFBundleIdentifier") as? String }
    open var localizations: [String] { AppResources.current.strings.languages }
    open var preferredLocalizations: [String] { [language ?? AppResources.current.strings.language] }
    open var developmentLocalization: String? { "en" }
    open var localizedInfoDictionary: [String: Any]? { infoDictionary }

    /// Values that only a build fills in, such as `$(PRODUCT_NAME)`, are plain samples.
    open var infoDictionary: [String: Any]? {
        // A build adds keys of its own.
        platform.noteAbsence()
        let list = AppResources.current.path(ofFile: "Info.plist").flatMap {
            try? AppResources.propertyList(at: $0)
        }
        let samples: [String: Any] = [
            "CFBundleIdentifier": "com.example.app", "CFBundleName": "App", "CFBundleDisplayName": "App",
            "CFBundleShortVersionString": "1.0", "CFBundleVersion": "1",
        ]
        return (list ?? [:]).merging(samples) { own, sample in
            (own as? String)?.contains("$") == true ? sample : own
        }
    }

    open func object(forInfoDictionaryKey key: String) -> Any? { infoDictionary?[key] }

    open func path(forResource name: String?, ofType ending: String?) -> String? {
        let ending = (ending ?? "").drop { $0 == "." }
        guard let name, !name.isEmpty else {
            return paths(forResourcesOfType: String(ending), inDirectory: nil).first
        }
        if ending == "lproj" { return localizations.contains(name) ? "/\(name).lproj" : nil }
        let file = ending.isEmpty ? name : name + "." + ending
        if let path = AppResources.current.path(ofFile: file) { return path }
        AppResources.failIfMisspelt("file", file, spelling: AppResources.current.otherSpelling(ofFile: file))
        return mayBeAbsent(nil)
    }

    open func path(forResource name: String?, ofType ending: String?, inDirectory folder: String?) -> String?
    {
        path(forResource: name.map { (folder.map { $0 + "/" } ?? "") + $0 }, ofType: ending)
    }

    open func paths(forResourcesOfType ending: String?, inDirectory folder: String?) -> [String] {
        AppResources.current.paths.filter { path in
            path.hasSuffix(ending ?? "") && (folder.map { path.folder.hasSuffix("/" + $0) } ?? true)
        }
    }

    open func url(forResource name: String?, withExtension ending: String?) -> URL? {
        url(forResource: name, withExtension: ending, subdirectory: nil)
    }

    open func url(forResource name: String?, withExtension ending: String?, subdirectory: String?) -> URL? {
        path(forResource: name, ofType: ending, inDirectory: subdirectory).map { URL(fileURLWithPath: $0) }
    }

    open func urls(forResourcesWithExtension ending: String?, subdirectory: String?) -> [URL]? {
        paths(forResourcesOfType: ending, inDirectory: subdirectory).map { URL(fileURLWithPath: $0) }
    }

    open func localizedString(forKey key: String, value: String?, table: String?) -> String {
        AppResources.current.strings.string(
            forKey: key, fallback: value?.isEmpty == false ? value ?? key : key, table: table,
            language: language)
    }

    open override func isEqual(_ object: Any?) -> Bool {
        (object as? Bundle).map { $0.language == language } ?? false
    }
    open override var hash: Int { language.hashValue }
}

public func NSLocalizedString(
    _ key: String, tableName: String? = nil, bundle: Bundle = .main, value: String = "", comment: String
) -> String {
    bundle.localizedString(forKey: key, value: value, table: tableName)
}

/// Hides Foundation's function, with which a call that names no bundle would be ambiguous.
@_disfavoredOverload public func NSLocalizedString(
    _ key: String, tableName: String? = nil, bundle: Foundation.Bundle = .main, value: String = "",
    comment: String
) -> String {
    Bundle.main.localizedString(forKey: key, value: value, table: tableName)
}
