import TesseraLayout
import TesseraSystem

/// A YAML or JSON file, told apart by what it holds rather than by its name.
package enum InputFile: Sendable {
    case scene(SceneFile)
    case attributeList(AttributeList)

    /// Reads a file. With no `checkPhoto`, the photos that it names need not exist.
    package init(path: String, checkPhoto: PhotoCheck?) throws {
        // An outsize scene is refused before it takes up memory.
        let size = Files.status(of: path).map { Int($0.st_size) } ?? 0
        if size > Limits.sceneBytes,
            try !Self.opensAsList(Files.readStart(of: path, count: Self.openingLength))
        {
            throw Self.tooLarge(path)
        }
        try self.init(
            bytes: Files.read(path), name: path, directory: Path.directory(path), checkPhoto: checkPhoto)
    }

    /// Reads text that is called `name` in messages, and whose paths start from `directory`.
    package init(bytes: [UInt8], name: String, directory: String, firstLine: Int = 1, checkPhoto: PhotoCheck?)
        throws
    {
        let isLarge = bytes.count > Limits.sceneBytes
        if isLarge, !Self.opensAsList(Array(bytes.prefix(Self.openingLength))) { throw Self.tooLarge(name) }
        let text = try SourceText(bytes, name: name, directory: directory, firstLine: firstLine)
        let reader = Reader(sources: [text], checkPhoto: checkPhoto)
        let list = AttributeListDecoder(reader: reader)
        let root = try reader.orThrow { try reader.parse(source: 0, takeElement: list.take) }
        if AttributeListDecoder.recognizes(root) {
            self = .attributeList(try reader.finish { try list.decode(root) })
        } else {
            guard !isLarge else { throw Self.tooLarge(name) }
            self = .scene(try SceneFile(root, reader: reader, checkPhoto: checkPhoto))
        }
    }

    private static let openingLength: Int = 1 << 16

    /// Whether the first bytes of a file are JSON with one of the keys that mark an attribute list.
    private static func opensAsList(_ opening: [UInt8]) -> Bool {
        // Without its zeros, the ASCII in UTF-16 reads as it does in UTF-8.
        let words = opening.filter { $0 != 0 }.split { $0 == "\"" }
        let marks = Set((AttributeListDecoder.markingKeys + ["frame"]).map(Word.init))
        return words.contains { marks.contains(Word(String(decoding: $0, as: UTF8.self))) }
    }

    private static func tooLarge(_ name: String) -> TesseraError {
        TesseraError(
            "the scene is over the limit of \(Limits.sceneBytes >> 20) MB", at: FilePosition(file: name))
    }
}

extension AttributeList {
    /// Reads an attribute list. Its photos, whose paths start from `directory`, need not exist.
    package init(json: [UInt8], name: String, directory: String = ".") throws {
        let reader = Reader(sources: [try SourceText(json, name: name, directory: directory)])
        let list = AttributeListDecoder(reader: reader)
        self = try reader.finish {
            try list.decode(JSONParser.parse(source: 0, reader: reader, takeElement: list.take))
        }
    }
}

extension Value {
    /// Reads any JSON text, which is called `name` in messages.
    package init(json: [UInt8], name: String) throws {
        let reader = Reader(sources: [try SourceText(json, name: name, directory: ".")])
        self = try reader.finish {
            Field(node: try JSONParser.parse(source: 0, reader: reader), key: name, reader: reader).value()
        }
    }
}
