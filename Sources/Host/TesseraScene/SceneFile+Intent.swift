import TesseraLayout
import TesseraSystem

extension SceneFile {
    /// Whether a file that fails to load was meant as a scene, and is not some other YAML or JSON of a project.
    ///
    /// It was if most of its keys, with those of its first section, are a scene's or are slips for them.
    package static func isIntended(at path: String, hasSceneBeside: Bool) -> Bool {
        isIntended(at: path, hasSceneBeside: hasSceneBeside, depth: 0)
    }

    private static func isIntended(at path: String, hasSceneBeside: Bool, depth: Int) -> Bool {
        // A file that cannot be read may be anything, and saying so does no harm.
        guard let opening = try? Files.readStart(of: path, count: 1 << 16), depth < 8 else { return true }
        let bytes = (try? Files.read(path, limit: Limits.sceneBytes)) ?? opening
        guard let text = try? SourceText(bytes, name: path, directory: Path.directory(path)) else {
            return hasSceneBeside
        }
        let isLikelyPlace = hasSceneBeside && Path.fileExtension(path) != "json"
        let reader = Reader(sources: [text])
        let parsed = try? reader.parse(source: 0) { _ in }
        guard var entries = parsed == nil ? text.firstKeys : parsed?.entries else { return false }
        guard !entries.isEmpty else { return isLikelyPlace }
        if isLikelyPlace, entries.contains(where: { $0.word == Word("sections") }) { return true }

        entries.removeAll { $0.key == "$schema" || $0.key.lowercased().hasPrefix("x-") }
        var votes = 0
        // Many tools' settings have this key, so it counts by what it names.
        if let index = entries.firstIndex(where: { $0.word == Word("extends") }) {
            let name = entries.remove(at: index).value.scalar ?? ""
            let base = Path.join(text.directory, name)
            let namesScene =
                ["yaml", "yml", "json"].contains(Path.fileExtension(name)) && !name.hasPrefix("@")
            if namesScene, Files.status(of: base).map({ $0.st_mode & S_IFMT == S_IFREG }) == true {
                return isIntended(at: base, hasSceneBeside: hasSceneBeside, depth: depth + 1)
            }
            votes = parsed == nil ? 0 : namesScene ? 1 : -1
        }
        let root = Node(.map(entries), at: Place(source: 0, offset: 0))
        let section = root.entry("sections")?.value.elements?.first?.entries ?? []
        _ = reader.scene(from: root.keepingFirstSection)
        for entry in entries + section { votes += reader.unrelatedKeys.contains(entry.place) ? -1 : 1 }
        return votes > 0
    }
}

extension Node {
    /// The map with one section at most, so that the faults of a long list do not end the reading early.
    fileprivate var keepingFirstSection: Node {
        let kept = (entries ?? []).map { entry in
            var entry = entry
            if let elements = entry.value.elements { entry.value.content = .list(Array(elements.prefix(1))) }
            return entry
        }
        return Node(.map(kept), at: place)
    }
}

extension SourceText {
    /// For text that does not parse: the keys that start its lines, up to the first that opens a bracket if it is JSON.
    fileprivate var firstKeys: [Entry] {
        let isBracketed = JSONParser.recognizes(self)
        var keys: [Entry] = []
        for line in bytes.prefix(1 << 16).split(whereSeparator: \.isLineBreak) {
            let rest = line.drop { $0 == "\"" || (isBracketed && ($0 == "{" || $0.isBlank)) }
            let key = rest.prefix { $0.isLetter || $0.isDigit || $0 == "_" || $0 == "-" }
            guard !key.isEmpty,
                rest[key.endIndex...].first(where: { $0 != "\"" && !$0.isBlank }) == UInt8(ascii: ":")
            else { continue }
            let place = Place(source: 0, offset: key.startIndex)
            keys.append(Entry(key: text(key.indices), at: place, value: Node(.null, at: place)))
            if isBracketed, line.contains(where: { $0 == "{" || $0 == "[" }) { break }
        }
        return keys
    }
}
