import TesseraLayout
import TesseraSystem

extension Reader {
    /// A scene's tree on top of those of the files that it extends.
    func extended(_ root: Node) throws -> Node {
        var chain = [root]
        var names = [sources[root.place.source].name]
        while let entry = chain[chain.count - 1].entry("extends"), !entry.value.isNull {
            let field = Field(node: entry.value, key: "extends", reader: self)
            guard let path = field.existingFile() else { throw error }
            if names.contains(where: { Path.resolved($0) == Path.resolved(path) }) {
                let circle = (names + [path]).joined(separator: " extends ")
                throw Fault("'extends' goes in a circle: \(circle)", at: entry.value.place)
            }
            guard chain.count < Limits.nesting else { throw Fault.tooDeep(at: entry.value.place) }
            guard let base = field.tree(ofFile: path), base.isScene(reader: self) else { throw error }
            chain.append(base)
            names.append(path)
        }
        return chain.dropLast().reversed().reduce(chain[chain.count - 1]) {
            $0.overridden(by: $1, reader: self)
        }
    }
}

extension Node {
    /// Whether this can be the top of a scene. If not, that is reported.
    func isScene(reader: Reader) -> Bool {
        guard entries == nil else { return true }
        let found = isNull ? "the file is empty" : "the file holds \(summary)"
        reader.report("\(found), but a scene is a map of keys, such as 'sections: [{items: 12}]'", at: place)
        return false
    }
}
