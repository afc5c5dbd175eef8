/// The declarations that a module's own build would have brought in from elsewhere: its bundle, the symbols of its asset
/// catalogs, its headers' constants, and a placeholder for each class that is not among the sources.
struct SupportFile {
    private let text: ModuleText
    private var app: App { text.app }
    /// The superclass of each placeholder.
    private var placeholders: [String: String] = [:]
    private var headerConstants: Set<String> = []
    /// The names that may be those of assets.
    private var memberNames: Set<String> = []
    /// Code of the program's own that belongs to none of the module's files.
    var additions: [String] = []

    init(of text: ModuleText) { self.text = text }

    mutating func supplyNames(in unit: Unit) {
        for mention in unit.mentions {
            guard mention.receiver == .none else {
                memberNames.insert(mention.name)
                continue
            }
            if let constant = app.headerConstant(named: mention.name) { headerConstants.insert(constant) }
            if let base = text.losses.placeholderBase(for: mention.name, in: unit.declaration) {
                placeholders[mention.name] = base
            }
        }
    }

    var code: String {
        let ownsBundle = app.extensionMembers(named: "module", of: "Bundle", near: text.files.first).contains
        { $0.file.module == text.module.name && text.includes($0) }
        let bundle = ownsBundle ? [] : ["extension Bundle { static var module: Bundle { \(ownBundle) } }"]
        return
            (bundle + placeholderClasses + assetSymbols + headerConstants.sorted() + [
                PropertiesByName.extensionSetter(in: text)
            ] + additions).joined(separator: "\n")
    }

    private var ownBundle: String { "Bundle._named(\(text.module.name.debugDescription))" }

    private var placeholderClasses: [String] {
        var bases = placeholders
        if text.module.name == app.target.name, let scope = text.selection.kept.first {
            for name in text.selection.loadedScenes.flatMap({ app.request.interfaceScenes[$0].classes })
            where !app.declares(name) {
                bases[name] = text.losses.placeholderBase(for: name, in: scope) ?? bases[name]
            }
        }
        return bases.sorted { $0.key < $1.key }.map { name, base in
            let isView = app.uiKit.ancestry(of: base).contains("UIView")
            // Nobody knows which outlets the real class has.
            return "open class \(name): \(base), KeyValueSettable\(isView ? ", UnavailableView" : "") "
                + "{ open func _setValue(_ value: Any, forKey key: String) -> Bool { true } }"
        }
    }

    /// What Xcode generates from the asset catalogs, as far as the code names it.
    private var assetSymbols: [String] {
        func folded(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }
        let sets = Set(
            (app.request.assetSets[text.module.name] ?? []).map {
                folded($0.replacing(".symbolset", with: ".imageset"))
            })
        guard !sets.isEmpty else { return [] }
        let names = memberNames.filter { $0.first?.isLowercase == true || $0.first == "_" }.sorted()
        return ["Color", "Image"].flatMap { kind in
            // Xcode leaves out spaces and marks, and a final "Color" or "Image".
            names.filter { name in [name, name + kind].contains { sets.contains(folded($0 + kind + "set")) } }
                .flatMap { name in
                    let resource = "\(kind)Resource(name: \(name.debugDescription), bundle: \(ownBundle))"
                    return [("\(kind)Resource", resource), ("UI\(kind)", "UI\(kind)(resource: \(resource))")]
                        .filter { type, _ in !hasStaticMember(name, in: type) }
                        .map { "extension \($0) { static var `\(name)`: \($0) { \($1) } }" }
                }
        }
    }

    private func hasStaticMember(_ name: String, in type: String) -> Bool {
        app.uiKit.staticMembers.contains(type + "." + name)
            || app.extensionMembers(named: name, of: type, near: text.files.first).contains {
                $0.isStatic && text.includes($0)
            }
    }
}
