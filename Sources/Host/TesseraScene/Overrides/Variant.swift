/// A named way to draw a scene: one of its `variants`, or one combination from its `matrix`.
struct Variant: Sendable {
    /// Safe as part of a file name on any system.
    var name: String
    var place: Place
    /// What goes on top of the scene, in order.
    var overrides: [Node]

    static let limit: Int = 1000
    static let longestName: Int = 120

    /// The variants in the order written, then the matrix's.
    static func all(in scene: Node, reader: Reader) -> [Variant] {
        func field(_ key: String) -> Field? {
            scene.entry(key).flatMap {
                $0.value.isNull ? nil : Field(node: $0.value, key: key, reader: reader)
            }
        }
        let variants = (field("variants")?.variants() ?? []) + (field("matrix")?.matrix() ?? [])
        var names: Set<String> = []
        for variant in variants {
            // Names that differ only in letter case are one file on a Mac.
            if !names.insert(variant.name.lowercased()).inserted {
                reader.report(
                    "two variants would be named \(variant.name.quotedForMessage); make them differ",
                    at: variant.place)
            } else if variant.name.utf8.count > longestName {
                reader.report(
                    "this variant's name is past the limit of \(longestName) bytes; give it a short one under 'variants'",
                    at: variant.place)
            }
        }
        return variants
    }
}

extension Field {
    fileprivate func variants() -> [Variant]? {
        guard let entries = node.entries else {
            return reject("a map of names, such as {night: {appearance: dark}}")
        }
        guard entries.count <= Variant.limit else {
            return fail("is past the limit of \(Variant.limit.grouped) variants")
        }
        return entries.filter { !$0.value.isNull }.compactMap { entry in
            let isSafe = entry.key.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" || $0 == "_" }
            if !isSafe || entry.key.isEmpty || entry.key.hasPrefix("-") {
                reader.report(
                    "the variant \(entry.key.quotedForMessage) names a file, so it takes only letters, digits, - and _, "
                        + "as in \((entry.key.slug.isEmpty ? "wide" : entry.key.slug).quotedForMessage)",
                    at: entry.place)
            }
            guard let changes = entry.value.entries else {
                return part(entry.value).reject("a map of scene keys for each name")
            }
            guard canVary(changes) else { return nil }
            return Variant(name: entry.key, place: entry.place, overrides: [entry.value])
        }
    }

    /// Whether a variant may change all of `entries`. If not, that is reported.
    func canVary(_ entries: [Entry]) -> Bool {
        let fixed = ["extends", "variants", "matrix"].map(Word.init)
        guard let entry = entries.first(where: { fixed.contains($0.word) }) else { return true }
        reader.report(
            "\(entry.key.quotedForMessage) cannot be inside '\(key)'; move it to the top level",
            at: entry.place)
        return false
    }
}
