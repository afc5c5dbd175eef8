import TesseraSystem

/// R.swift's `R`, with its images, colours, strings, fonts and files.
struct RSwift: Generator {
    static let dependencyFiles: [String] = [
        "Podfile", "Package.resolved", "Mintfile", "project.yml",
    ]
    private static let sections: Set<String> = ["image", "color", "string", "font", "file"]

    private let request: AccessorRequest
    /// Whether the project says that this very module has the file, and not only that something uses the tool.
    private let isListed: Bool

    var settingsFiles: [String] { [] }

    init?(for request: AccessorRequest) {
        self.request = request
        isListed =
            request.missingFiles.contains { $0.hasSuffix("R.generated.swift") }
            || request.plugins.contains { $0.hasPrefix("Rswift") }
        guard isListed || (!request.resources.isEmpty && request.otherFiles.contains(where: Self.namesTool))
        else {
            return nil
        }
    }

    private static func namesTool(_ path: String) -> Bool {
        guard dependencyFiles.contains(Path.name(path)), let bytes = try? Files.read(path) else {
            return false
        }
        return bytes.firstRange(of: Array("R.swift".utf8)) != nil
    }

    func sources(for code: ModuleCode) throws -> [GeneratedSource] {
        guard !code.declares("R"), isListed || !Self.sections.isDisjoint(with: code.members["R"] ?? []) else {
            return []
        }
        let root = Namespace(isPublic: request.plugins.contains { $0.contains("Public") })
        for catalog in AssetGroup.catalogs(among: request.resources) { add(catalog, to: root, within: []) }
        for path in request.resources where !path.contains(".xcassets/") {
            addLooseFile(Path.name(path), to: root)
        }
        for table in try StringTable.tables(among: request.resources) {
            for entry in table.entries { add(entry, of: table, to: root["string"][table.name.rSwiftName]) }
        }
        for font in FontNames.fonts(among: request.resources) {
            let value =
                "_RFont(name: \(font.postScriptName.swiftLiteral), filename: \(font.fileName.swiftLiteral))"
            root["font"].addProperty(font.postScriptName.rSwiftName, type: "_RFont", value: value)
        }
        // Apps call this at launch, to check that every resource can be loaded.
        root.addFunction("validate", parameters: [], type: "Void", value: "")
        let alias = code.declares("StringResource") ? [] : ["typealias StringResource = _RString\n"]
        return [
            GeneratedSource(typeName: "R", declarations: [root.declaration(named: "R"), support] + alias)
        ]
    }

    private func add(_ group: AssetGroup, to root: Namespace, within namespaces: [String]) {
        for asset in group.assets where asset.kind != .data {
            let (section, type) = asset.kind == .color ? ("color", "_RColor") : ("image", "_RImage")
            namespaces.reduce(root[section]) { $0[$1] }
                .addProperty(
                    asset.name.rSwiftName, type: type, value: "\(type)(name: \(asset.fullName.swiftLiteral))")
        }
        for inner in group.groups {
            add(inner, to: root, within: namespaces + (inner.isNamespace ? [inner.name.rSwiftName] : []))
        }
    }

    private func addLooseFile(_ fileName: String, to root: Namespace) {
        let ending = Path.fileExtension(fileName).lowercased()
        guard !["strings", "stringsdict", "xcstrings", "xib", "storyboard"].contains(ending) else { return }
        root["file"].addProperty(
            fileName.rSwiftName, type: "_RFile", value: "_RFile(filename: \(fileName.swiftLiteral))")
        guard ["png", "jpg", "jpeg", "gif"].contains(ending) else { return }
        let stem = Path.stem(fileName).prefix { $0 != "@" && $0 != "~" }
        let name = stem + (ending == "png" ? "" : "." + Path.fileExtension(fileName))
        root["image"].addProperty(
            String(name).rSwiftName, type: "_RImage", value: "_RImage(name: \(String(name).swiftLiteral))")
    }

    private func add(_ entry: StringTable.Entry, of table: StringTable, to namespace: Namespace) {
        let resource =
            "_RString(key: \(entry.key.swiftLiteral), tableName: \(table.name.swiftLiteral), "
            + "developmentValue: \(entry.fallback.swiftLiteral))"
        guard !entry.parameters.isEmpty else {
            return namespace.addProperty(entry.key.rSwiftName, type: "_RString", value: resource)
        }
        let parameters = entry.parameters.enumerated().map { index, parameter in
            "\(parameter.name?.rSwiftName.declarableName ?? "_") p\(index): \(Self.type(of: parameter.kind))"
        }
        let arguments = parameters.indices.map { "p\($0)" }.joined(separator: ", ")
        namespace.addFunction(
            entry.key.rSwiftName, parameters: parameters + ["preferredLanguages: [Swift.String]? = nil"],
            type: "Swift.String", value: "\(resource).filled(with: [\(arguments)], in: preferredLanguages)")
    }

    private static func type(of kind: FormatParameter.Kind) -> String {
        switch kind {
        case .object: "Swift.String"
        case .integer: "Swift.Int"
        case .unsignedInteger: "Swift.UInt"
        case .floatingPoint: "Swift.Double"
        case .character: "Swift.CChar"
        case .cString: "Swift.UnsafePointer<Swift.CChar>"
        }
    }

    /// What R.swift's library would declare. Each resource can be called, or passed to an initializer.
    private var support: String {
        """
        public struct _RImage {
            public let name: String
            public func callAsFunction(compatibleWith traits: UITraitCollection? = nil) -> UIImage? {
                UIImage(named: name, in: \(request.bundleExpression), compatibleWith: traits)
            }
        }

        public struct _RColor {
            public let name: String
            public func callAsFunction(compatibleWith traits: UITraitCollection? = nil) -> UIColor? {
                UIColor(named: name, in: \(request.bundleExpression), compatibleWith: traits)
            }
        }

        public struct _RFont {
            public let name: String
            public let filename: String
            public var fontName: String { name }
            public func callAsFunction(size: CGFloat) -> UIFont? { UIFont(name: name, size: size) }
        }

        public struct _RFile {
            public let filename: String
            public func url() -> URL? { \(request.bundleExpression).url(forResource: filename, withExtension: nil) }
            public func path() -> String? { url()?.path }
            public func callAsFunction() -> URL? { url() }
        }

        public struct _RString {
            public let key: String
            public let tableName: String
            public let developmentValue: String
            public func callAsFunction(preferredLanguages: [String]? = nil) -> String {
                filled(with: [], in: preferredLanguages)
            }
            func filled(with arguments: [CVarArg], in languages: [String]?) -> String {
                let own = \(request.bundleExpression)
                let language = languages.flatMap { Bundle.preferredLocalizations(from: own.localizations, forPreferences: $0).first }
                let bundle = language.flatMap { own.path(forResource: $0, ofType: "lproj") }.flatMap { Bundle(path: $0) } ?? own
                let format = bundle.localizedString(forKey: key, value: developmentValue, table: tableName)
                return arguments.isEmpty ? format : String(format: format, locale: Locale.current, arguments: arguments)
            }
        }

        extension UIImage {
            convenience init?(resource: _RImage, compatibleWith traits: UITraitCollection? = nil) {
                self.init(named: resource.name, in: \(request.bundleExpression), compatibleWith: traits)
            }
        }

        extension UIColor {
            convenience init?(resource: _RColor, compatibleWith traits: UITraitCollection? = nil) {
                self.init(named: resource.name, in: \(request.bundleExpression), compatibleWith: traits)
            }
        }

        extension UIFont {
            convenience init?(resource: _RFont, size: CGFloat) { self.init(name: resource.name, size: size) }
        }

        extension String {
            init(resource: _RString) { self = resource() }
        }

        """
    }
}
