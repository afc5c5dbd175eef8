/// A property of `UIColor` or `UIImage` that Xcode generates from an asset catalog.
struct AssetSymbol: Codable, Hashable {
    private var type: String
    private var name: String

    /// The symbol that a compiler's error misses, if one of `sets` would give it.
    init?(missingIn message: String, sets: [String]) {
        guard let match = message.firstMatch(of: #/^type 'UI(Color|Image)\??' has no member '(\w+)'/#) else {
            return nil
        }
        let (kind, wanted) = (match.1.lowercased(), match.2.lowercased().filter { $0 != "_" })
        // Xcode leaves out spaces and marks, and a final "Color" or "Image".
        let spellings = [wanted + kind + "set", wanted + kind + kind + "set"]
        guard
            sets.contains(where: { spellings.contains($0.lowercased().filter { $0.isLetter || $0.isNumber }) }
            )
        else { return nil }
        (type, name) = ("UI" + match.1, String(match.2))
    }

    var declaration: String {
        "extension \(type) { static var `\(name)`: \(type) { \(type)(resource: .init(name: \(name.debugDescription), bundle: .main)) } }"
    }
}
