/// The accessors of SwiftGen's default templates. Tuist's differ only in their names.
struct Templates {
    /// The parameters that the templates take, such as `enumName`.
    var parameters: [String: String]
    /// The Swift expression for the bundle.
    var bundle: String
    /// Whether each catalog or table has an enum of its own. By default, it has if there are several.
    var nestsFiles: Bool?

    private var isPublic: Bool { isSet("publicAccess") }
    private var access: String { isPublic ? "public " : "" }

    private func isSet(_ parameter: String) -> Bool {
        parameters[parameter].map { !["false", "no", "0"].contains($0.lowercased()) } ?? false
    }

    private func typeName(_ parameter: String, or standard: String) -> String {
        parameters[parameter].flatMap { $0.declarableName == $0 ? $0 : nil } ?? standard
    }

    /// Where each file's members go: in an enum of the file's name if there are several files, else in `root`.
    private func namespace(forFile name: String, of count: Int, in root: Namespace) -> Namespace {
        let isNested = nestsFiles ?? (count > 1 || isSet("forceFileNameEnum"))
        return isNested ? root[name.swiftGenTypeName] : root
    }

    // MARK: Strings

    /// With a `separator`, each part of a key but the last is an enum.
    func strings(_ tables: [StringTable], separator: String?) -> (source: GeneratedSource, names: Set<String>)
    {
        let root = Namespace(isPublic: isPublic)
        for table in tables {
            let top = namespace(forFile: table.name, of: tables.count, in: root)
            for entry in table.entries {
                let parts = separator.map { entry.key.split(separator: $0).map(String.init) } ?? [entry.key]
                // No compiler takes enums that are nested without end.
                guard let last = parts.last, parts.count <= 64 else { continue }
                add(
                    entry, of: table, named: last,
                    to: parts.dropLast().reduce(top) { $0[$1.swiftGenTypeName] })
            }
        }
        let lookUp =
            parameters["lookupFunction"].map { "\($0)(key, table, fallback)" }
            ?? "\(bundle).localizedString(forKey: key, value: fallback, table: table)"
        let helper = """
            private func _localized(_ table: String, _ key: String, _ fallback: String, _ arguments: [CVarArg]) -> String {
                String(format: \(lookUp), locale: Locale.current, arguments: arguments)
            }

            """
        let name = typeName("enumName", or: "L10n")
        return (
            GeneratedSource(typeName: name, declarations: [root.declaration(named: name), helper]), root.names
        )
    }

    private func add(
        _ entry: StringTable.Entry, of table: StringTable, named name: String, to namespace: Namespace
    ) {
        let numbered = entry.parameters.enumerated()
        let arguments = numbered.map { $1.kind == .object ? "Swift.String(describing: p\($0))" : "p\($0)" }
        let literals = [table.name, entry.key, entry.fallback].map(\.swiftLiteral).joined(separator: ", ")
        let value = "_localized(\(literals), [\(arguments.joined(separator: ", "))])"
        guard !arguments.isEmpty else {
            return namespace.addProperty(name.swiftGenMemberName, type: "Swift.String", value: value)
        }
        namespace.addFunction(
            name.swiftGenMemberName, parameters: numbered.map { "_ p\($0): \(Self.type(of: $1.kind))" },
            type: "Swift.String", value: value)
    }

    private static func type(of kind: FormatParameter.Kind) -> String {
        switch kind {
        case .object: "Any"
        case .integer, .unsignedInteger: "Swift.Int"
        case .floatingPoint: "Swift.Float"
        case .character: "Swift.CChar"
        case .cString: "Swift.UnsafePointer<Swift.CChar>"
        }
    }

    // MARK: Assets

    /// The enum comes first, and then the type of each kind of asset that it has.
    func assets(_ catalogs: [AssetGroup]) -> (sources: [GeneratedSource], names: Set<String>) {
        let root = Namespace(isPublic: isPublic)
        var kinds: Set<AssetGroup.Kind> = []
        func add(_ group: AssetGroup, to namespace: Namespace) {
            for asset in group.assets {
                kinds.insert(asset.kind)
                let type = typeName(of: asset.kind)
                namespace.addProperty(
                    asset.name.swiftGenMemberName, type: type,
                    value: "\(type)(name: \(asset.fullName.swiftLiteral))")
            }
            for inner in group.groups {
                let isNested = inner.isNamespace || isSet("forceProvidesNamespaces")
                add(inner, to: isNested ? namespace[inner.name.swiftGenTypeName] : namespace)
            }
        }
        for catalog in catalogs {
            add(catalog, to: namespace(forFile: catalog.name, of: catalogs.count, in: root))
        }
        let name = typeName("enumName", or: "Asset")
        let types = AssetGroup.Kind.allCases.filter(kinds.contains).map {
            GeneratedSource(typeName: typeName(of: $0), declarations: [declaration(of: $0)])
        }
        return (
            [GeneratedSource(typeName: name, declarations: [root.declaration(named: name)])] + types,
            root.names
        )
    }

    private func typeName(of kind: AssetGroup.Kind) -> String {
        switch kind {
        case .image: typeName("imageTypeName", or: "ImageAsset")
        case .color: typeName("colorTypeName", or: "ColorAsset")
        case .data: typeName("dataTypeName", or: "DataAsset")
        case .symbol: typeName("symbolTypeName", or: "SymbolAsset")
        }
    }

    private func declaration(of kind: AssetGroup.Kind) -> String {
        let type = typeName(of: kind)
        guard kind != .data else {
            return """
                \(access)struct \(type) {
                    \(access)let name: String
                    \(access)var data: NSDataAsset { NSDataAsset(name: name, bundle: \(bundle))! }
                }

                """
        }
        let (alias, member) = kind == .color ? ("Color", "color") : ("Image", "image")
        let resolved = kind == .color ? "color.resolvedColor(with: traits)" : "image"
        return """
            \(access)struct \(type) {
                \(access)typealias \(alias) = UI\(alias)
                \(access)let name: String
                \(access)var \(member): UI\(alias) { UI\(alias)(asset: self)! }
                \(access)func \(member)(compatibleWith traits: UITraitCollection) -> UI\(alias) { \(resolved) }
            }

            extension UI\(alias) {
                \(access)convenience init?(asset: \(type)) {
                    self.init(named: asset.name, in: \(bundle), compatibleWith: nil)
                }
            }

            """
    }

    // MARK: Fonts

    func fonts(_ fonts: [FontNames]) -> (source: GeneratedSource, names: Set<String>) {
        let type = typeName("fontTypeName", or: "FontConvertible")
        let root = Namespace(isPublic: isPublic)
        func value(_ font: FontNames) -> String {
            let literals = [font.postScriptName, font.family, font.fileName].map(\.swiftLiteral)
            return "\(type)(name: \(literals[0]), family: \(literals[1]), path: \(literals[2]))"
        }
        func list(_ fonts: [FontNames]) -> String { "[" + fonts.map(value).joined(separator: ", ") + "]" }
        for (family, members) in Dictionary(grouping: fonts, by: \.family.swiftGenTypeName) {
            for font in members {
                root[family].addProperty(font.style.swiftGenMemberName, type: type, value: value(font))
            }
            root[family].addProperty("all", type: "[\(type)]", value: list(members))
        }
        root.addProperty("allCustomFonts", type: "[\(type)]", value: list(fonts))
        root.addFunction(
            "registerAllCustomFonts", parameters: [], type: "Void",
            value: "for font in allCustomFonts { font.register() }")
        let support = """
            \(access)struct \(type) {
                \(access)typealias Font = UIFont
                \(access)let name: String
                \(access)let family: String
                \(access)let path: String
                \(access)func font(size: CGFloat) -> UIFont { UIFont(font: self, size: size)! }
                \(access)func register() { CTFontManagerRegisterFontsForURL(URL(fileURLWithPath: path), .process, nil) }
            }

            extension UIFont {
                \(access)convenience init?(font: \(type), size: CGFloat) {
                    font.register()
                    self.init(name: font.name, size: size)
                }
            }

            """
        let name = typeName("enumName", or: "FontFamily")
        return (
            GeneratedSource(typeName: name, declarations: [root.declaration(named: name), support]),
            root.names
        )
    }
}
