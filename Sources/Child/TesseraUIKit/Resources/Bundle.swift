/// One of the app's bundles. It takes the place of Foundation's class.
open class Bundle: NSObject, @unchecked Sendable {
    public static let main: Bundle = Bundle()

    public static var allBundles: [Bundle] { all.filter { !$0.isFramework } }
    public static var allFrameworks: [Bundle] { all.filter(\.isFramework) }

    /// The name of its folder, or `nil` for the main bundle.
    private var name: String?
    /// Set in the bundle of one `.lproj` folder, with which apps choose a language themselves.
    private var language: String?

    public override init() {}

    init(_ resources: BundleResources) { name = resources.host == nil ? nil : resources.name }

    public convenience init(for aClass: AnyClass) {
        let module = typeName(of: aClass, withModule: true).prefix { $0 != "." }
        self.init(AppResources.current.bundle(ofModule: String(module)))
    }

    public convenience init?(identifier: String) {
        let app = AppResources.current
        let found = app.bundles.first { $0.info["CFBundleIdentifier"] as? String == identifier }
        guard let resources = mayBeAbsent(found ?? Self.standInForAnyBundle) else { return nil }
        self.init(resources)
    }

    public convenience init?(url: URL) { self.init(path: url.path) }

    /// A bundle is known by its folder's name, since how it is linked decides where a phone has it.
    public convenience init?(path: String) {
        var names = path.split(separator: "/")
        let language = names.last?.hasSuffix(".lproj") == true ? String(names.removeLast().dropLast(6)) : nil
        let found = AppResources.current.bundle(named: String(names.last ?? ""))
        guard let resources = mayBeAbsent(found ?? Self.standInForAnyBundle) else { return nil }
        if let language, !resources.localizations.all.contains(language) { return nil }
        self.init(resources)
        self.language = language
    }

    /// Not Foundation's: the bundle of a module's resources, for the code that Xcode or a tool would generate.
    public static func _named(_ module: String) -> Bundle {
        let app = AppResources.current
        return Bundle(
            app.bundles.first { $0.description.resourceModule == module } ?? app.bundle(ofModule: module))
    }

    var resources: BundleResources {
        name.flatMap(AppResources.current.bundle(named:)) ?? AppResources.current.main
    }

    private static var all: [Bundle] { AppResources.current.bundles.map(Bundle.init) }

    private static var standInForAnyBundle: BundleResources? {
        AppResources.current.main.description.isInferred ? AppResources.current.main : nil
    }

    private var isFramework: Bool { resources.name.hasSuffix(".framework") }

    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? Bundle else { return false }
        return other.name == name && other.language == language
    }

    open override var hash: Int { [name, language].hashValue }

    // MARK: The folder and Info.plist

    open var bundlePath: String { resources.install() + (language.map { "/\($0).lproj" } ?? "") }
    open var bundleURL: URL { URL(fileURLWithPath: bundlePath, isDirectory: true) }
    open var resourcePath: String? { bundlePath }
    open var resourceURL: URL? { bundleURL }
    open var privateFrameworksURL: URL? { bundleURL.appendingPathComponent("Frameworks") }
    open var builtInPlugInsURL: URL? { bundleURL.appendingPathComponent("PlugIns") }
    open var appStoreReceiptURL: URL? { nil }
    open var isLoaded: Bool { true }
    @discardableResult open func load() -> Bool { true }
    open var bundleIdentifier: String? { resources.info["CFBundleIdentifier"] as? String }

    open var infoDictionary: [String: Any]? {
        // A build adds keys of its own.
        platform.noteAbsence()
        return resources.info
    }

    open var localizedInfoDictionary: [String: Any]? {
        infoDictionary?.reduce(into: [:]) { $0[$1.key] = object(forInfoDictionaryKey: $1.key) }
    }

    open func object(forInfoDictionaryKey key: String) -> Any? {
        resources.strings.translation(of: key, table: "InfoPlist", language: language)
            ?? resources.sampleSetting(for: key) ?? mayBeAbsent(resources.info[key])
    }

    // MARK: Languages

    open var localizations: [String] { resources.localizations.all }
    open var preferredLocalizations: [String] { [language ?? resources.localizations.current] }
    open var developmentLocalization: String? { resources.localizations.development }

    open class func preferredLocalizations(from localizations: [String]) -> [String] {
        preferredLocalizations(from: localizations, forPreferences: nil)
    }

    open class func preferredLocalizations(
        from localizations: [String], forPreferences preferences: [String]?
    )
        -> [String]
    {
        let found = ICU.localizations(
            toUseOf: localizations, for: (preferences ?? Locale.preferredLanguages) + ["en"])
        return found.isEmpty ? Array(localizations.prefix(1)) : found
    }

    open func localizedString(forKey key: String, value: String?, table: String?) -> String {
        resources.strings.string(
            forKey: key, fallback: value.flatMap { $0.isEmpty ? nil : $0 } ?? key, table: table,
            language: language)
    }

    // MARK: Files

    open func path(forResource name: String?, ofType ending: String?) -> String? {
        path(forResource: name, ofType: ending, inDirectory: nil)
    }

    open func path(forResource name: String?, ofType ending: String?, inDirectory folder: String?) -> String?
    {
        path(forResource: name, ofType: ending, inDirectory: folder, forLocalization: nil)
    }

    open func path(
        forResource name: String?, ofType ending: String?, inDirectory folder: String?,
        forLocalization localization: String?
    ) -> String? {
        guard let name, !name.isEmpty else {
            return paths(forResourcesOfType: ending, inDirectory: folder).first
        }
        let file = (Self.trimmed(folder).map { $0 + "/" } ?? "") + name + Self.suffix(for: ending)
        if let path = resources.path(ofFile: file, language: localization ?? language) ?? builtPath(of: file)
        {
            return path
        }
        AppResources.failIfMisspelt("file", file, spelling: resources.files.otherSpelling(of: file))
        return mayBeAbsent(nil)
    }

    open func paths(forResourcesOfType ending: String?, inDirectory folder: String?) -> [String] {
        let suffix = Self.suffix(for: ending)
        return resources.files.paths(inFolder: Self.trimmed(folder)).filter { path in
            guard path.hasSuffix(suffix) else { return false }
            return path.languageOfFolder == nil
                || resources.path(ofFile: String(path.fileName), language: language) == path
        }
    }

    open func url(forResource name: String?, withExtension ending: String?) -> URL? {
        url(forResource: name, withExtension: ending, subdirectory: nil)
    }

    open func url(forResource name: String?, withExtension ending: String?, subdirectory: String?) -> URL? {
        url(forResource: name, withExtension: ending, subdirectory: subdirectory, localization: nil)
    }

    open func url(
        forResource name: String?, withExtension ending: String?, subdirectory: String?, localization: String?
    ) -> URL? {
        path(forResource: name, ofType: ending, inDirectory: subdirectory, forLocalization: localization)
            .map { URL(fileURLWithPath: $0) }
    }

    open func urls(forResourcesWithExtension ending: String?, subdirectory: String?) -> [URL]? {
        paths(forResourcesOfType: ending, inDirectory: subdirectory).map { URL(fileURLWithPath: $0) }
    }

    /// The path of something that only the build makes: a folder, another bundle, a nib or the Info.plist.
    private func builtPath(of file: String) -> String? {
        let stem = file.split(separator: ".").dropLast().joined(separator: ".")
        let source = ["nib": "xib", "storyboardc": "storyboard"][file.split(separator: ".").last ?? ""]
        if let source { return resources.path(ofFile: stem + "." + source) }
        if file.hasSuffix(".lproj") {
            return localizations.contains(stem) ? resources.location + "/" + file : nil
        }
        if file.hasSuffix(".bundle") {
            return (AppResources.current.bundle(named: String(file.fileName)) ?? Self.standInForAnyBundle)?
                .install()
        }
        let isBuilt = resources.files.hasFolder(file) || (file == "Info.plist" && !resources.files.isInferred)
        return isBuilt ? resources.install() + "/" + file : nil
    }

    private static func suffix(for ending: String?) -> String {
        let bare = (ending ?? "").drop { $0 == "." }
        return bare.isEmpty ? "" : "." + bare
    }

    private static func trimmed(_ folder: String?) -> String? {
        let names = (folder ?? "").split(separator: "/").filter { $0 != "." }
        return names.isEmpty ? nil : names.joined(separator: "/")
    }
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
