extension Selection {
    /// The declarations that Xcode generates from the asset catalogs, as far as the kept code names them.
    var assetSymbols: [String] {
        func folded(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }
        let sets = Set(app.request.assetSets.map { folded($0.replacing(".symbolset", with: ".imageset")) })
        guard !sets.isEmpty else { return [] }
        let names = uses.keys.filter { $0.first?.isLowercase == true || $0.first == "_" }.sorted()
        return ["Color", "Image"].flatMap { kind in
            // Xcode leaves out spaces and marks, and a final "Color" or "Image".
            names.filter { name in
                [name, name + kind].contains { sets.contains(folded($0 + kind + "set")) }
            }
            .flatMap { name in
                let resource = "\(kind)Resource(name: \(name.debugDescription), bundle: .main)"
                return [("\(kind)Resource", resource), ("UI\(kind)", "UI\(kind)(resource: \(resource))")]
                    .filter { type, _ in !hasStaticMember(name, in: type) }
                    .map { "extension \($0) { static var `\(name)`: \($0) { \($1) } }" }
            }
        }
    }

    private func hasStaticMember(_ name: String, in type: String) -> Bool {
        app.uiKit.staticMembers.contains(type + "." + name)
            || foreignMembers[type + "." + name]?.contains { $0.isStatic && isKept($0) } == true
    }
}
