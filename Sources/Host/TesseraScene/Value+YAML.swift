import TesseraLayout
import TesseraSystem

extension Value {
    /// Another tool's YAML file. Every scalar is a `string`, since only its key tells what it means.
    package init(yamlFile path: String) throws {
        try self.init(yaml: Files.read(path, limit: Limits.sceneBytes), path: path)
    }

    package init(yaml bytes: [UInt8], path: String) throws {
        let text = try SourceText(bytes, name: path, directory: Path.directory(path))
        let reader = Reader(sources: [text])
        do {
            self.init(untyped: try YAMLParser.parse(source: 0, reader: reader))
        } catch let fault as Fault {
            let line = 1 + text.bytes.prefix(fault.place.offset).count { $0 == UInt8(ascii: "\n") }
            throw TesseraError(fault.message, at: FilePosition(file: path, line: line))
        }
    }

    private init(untyped node: Node) {
        switch node.content {
        case .null: self = .null
        case .plain(let text), .quoted(let text): self = .string(text)
        case .list(let elements): self = .list(elements.map(Value.init(untyped:)))
        case .map(let entries):
            self = .map(Dictionary(entries.map { ($0.key, Value(untyped: $0.value)) }) { $1 })
        }
    }
}
