/// Packages through which apps place their views. A cell shows nothing without the whole of such a package, so its
/// code is followed to any depth.
enum LayoutLibrary {
    /// By the property that each adds to a view.
    private static let names: [String: String] = ["snp": "SnapKit", "pin": "PinLayout"]

    static func holds(fileAt path: String) -> Bool { names.values.contains { path.contains("/\($0)/") } }

    /// The one of these packages that `unit` needs, if the sources lack it.
    static func name(missingFor unit: Unit, in app: App) -> String? {
        for mention in unit.mentions where mention.receiver == .value && mention.labels == nil {
            // A file may use a package that only another file imports, but `pin` is too common a name to go by.
            guard let name = names[mention.name], app.typesExtended(with: mention.name).isEmpty,
                mention.name == "snp" || unit.declaration.file.imports.contains(name)
            else { continue }
            return name
        }
        return nil
    }
}
