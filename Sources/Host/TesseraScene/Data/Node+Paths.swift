extension Node {
    /// The value at a path such as `data.books`, `authors.0` or `authors[0].name`. A key with dots in it comes first.
    func field(named name: String) -> Node? {
        if let entry = closestEntry(to: name) { return entry.value }
        var node: Node? = self
        for step in name.split(whereSeparator: ".[]".contains) {
            if let elements = node?.elements {
                node = Int(step).flatMap { elements.indices.contains($0) ? elements[$0] : nil }
            } else if node?.isNull != true {
                node = node?.closestEntry(to: String(step))?.value
            }
        }
        return node
    }

    /// The entry with just this key, else with another spelling of it.
    func closestEntry(to key: String) -> Entry? { entries?.first { $0.key == key } ?? entry(key) }

    /// The paths of the first few lists within this map.
    var listPaths: [String] {
        var paths: [String] = []
        for entry in entries ?? [] where paths.count < 5 {
            paths +=
                entry.value.elements != nil ? [entry.key] : entry.value.listPaths.map { entry.key + "." + $0 }
        }
        return Array(paths.prefix(5))
    }

    var pathAdvice: String { listPaths.map { "path: " + $0.printable }.alternatives }
}
