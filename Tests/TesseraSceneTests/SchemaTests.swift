import TesseraLayout
import TesseraScene
import TesseraSystem
import TestSupport
import Testing

/// Walks the schema and tries each part of it on the decoder. The decoder's messages list what it takes,
/// which shows whether the schema leaves anything out.
private struct SchemaWalk {
    typealias Schema = [String: Value]
    /// Makes a whole scene around a value.
    typealias Context = (Value) -> Value

    let root: Value
    let directory: String
    var visited: Set<String> = []
    var mismatches: [String] = []

    mutating func walk(_ value: Value?, in context: @escaping Context) {
        guard case .map(let schema) = value else { return }
        if case .string(let reference) = schema["$ref"] {
            // A definition is walked once, but tried wherever it is used.
            guard visited.insert(reference).inserted else {
                return expectValid(sample(of: value), in: context)
            }
            return walk(resolve(reference), in: context)
        }
        for part in schema["anyOf"].elements + schema["allOf"].elements { walk(part, in: context) }
        let values = schema["examples"].elements + schema["enum"].elements
        for value in values + [schema["const"], schema["default"]].compactMap({ $0 }) {
            expectValid(value, in: context)
        }
        if schema["enum"] != nil { compareNames(schema["enum"].elements, in: context) }
        if schema["type"] == "boolean" { expectValid(false, in: context) }
        checkBounds(of: schema, in: context)
        if schema["type"] == "array", case .map = schema["items"] {
            let count = max(1, Int(schema["minItems"].number ?? 1))
            walk(schema["items"]) { context(.list(Array(repeating: $0, count: count))) }
        }
        if case .map(let properties) = schema["properties"] { walk(properties, of: schema, in: context) }
    }

    private mutating func walk(_ properties: Schema, of schema: Schema, in context: @escaping Context) {
        let example = schema["examples"].elements.first.entries
        for (key, property) in properties.sorted(by: { $0.key < $1.key }) {
            walk(property) { context(.map(example.merging([key: $0]) { $1 })) }
        }
        guard schema["additionalProperties"] == false else { return }
        let message = errors(of: context(.map(example.merging(["qqqq": 1]) { $1 })))
        let keys = names(in: message, after: "; use ")
        if keys != Set(properties.keys) {
            mismatches.append("keys \(properties.keys.sorted()) against: \(message)")
        }
    }

    private mutating func compareNames(_ values: [Value], in context: Context) {
        let message = errors(of: context("qqqq"))
        let taken =
            message.contains("'device'")
            ? Set(Device.allCases.map(\.name)) : names(in: message, after: " takes ")
        if Set(taken.map(Value.string)) != Set(values) {
            mismatches.append("values \(values) against: \(message)")
        }
    }

    private mutating func checkBounds(of schema: Schema, in context: Context) {
        for (key, step) in [("minimum", -1.0), ("maximum", 1), ("exclusiveMinimum", 0)] {
            guard let bound = schema[key].number else { continue }
            if step != 0 { expectValid(.number(bound), in: context) }
            let outside = context(.number(bound + step))
            if errors(of: outside) == "no error" { mismatches.append("the decoder takes \(json(outside))") }
        }
    }

    private mutating func expectValid(_ value: Value, in context: Context) {
        let message = errors(of: context(value))
        if message != "no error" { mismatches.append("\(json(context(value))): \(message)") }
    }

    private func sample(of value: Value?) -> Value {
        let schema = value.entries
        if case .string(let reference) = schema["$ref"] { return sample(of: resolve(reference)) }
        if let first = schema["anyOf"].elements.first ?? schema["allOf"].elements.first {
            return sample(of: first)
        }
        if let first = schema["examples"].elements.first ?? schema["enum"].elements.first { return first }
        switch schema["type"] {
        case "array":
            return .list(
                Array(repeating: sample(of: schema["items"]), count: Int(schema["minItems"].number ?? 1)))
        case "object": return [:]
        default: return schema["type"] == "boolean" ? true : 1
        }
    }

    private func resolve(_ reference: String) -> Value? {
        reference.split(separator: "/").dropFirst().reduce(root) { (value: Value?, key) in
            value.entries[String(key)]
        }
    }

    private func names(in message: String, after marker: String) -> Set<String> {
        let line = message.split(separator: "\n").first { $0.contains("qqqq") } ?? ""
        let words = line.split(separator: marker).last?.split { $0 == " " || $0 == "," } ?? []
        return Set(words.prefix { $0 != "not" }.filter { $0 != "or" }.map(String.init))
    }

    private func errors(of scene: Value) -> String {
        TesseraSceneTests.errors(json(scene), name: "s.json", in: directory)
    }

    private func json(_ value: Value) -> String {
        switch value {
        case .null: "null"
        case .bool(let bool): "\(bool)"
        case .number(let number): "\(number)"
        case .string(let text): "\"\(text)\""
        case .list(let values): "[" + values.map(json).joined(separator: ", ") + "]"
        case .map(let values): "{" + values.map { "\"\($0)\": \(json($1))" }.joined(separator: ", ") + "}"
        }
    }
}

extension Value? {
    fileprivate var elements: [Value] { if case .list(let values) = self { values } else { [] } }
    fileprivate var entries: [String: Value] { if case .map(let values) = self { values } else { [:] } }
    fileprivate var number: Double? { if case .number(let number) = self { number } else { nil } }
}

@Test func schemaAndDecoderAgree() throws {
    let root = try Value(json: Files.read(projectPath("Schema/scene.schema.json")), name: "schema")
    let definitions = Optional(root).entries["definitions"].entries
    try withFiles(["Photos/beach.png": "", "items.json": "[]", "MyLayout.swift": "", "_base.yaml": "{}"]) {
        directory in
        var walk = SchemaWalk(root: root, directory: directory)
        walk.walk(root) { $0 }
        #expect(walk.mismatches == [])
        #expect(walk.visited.isSuperset(of: definitions.keys.map { "#/definitions/" + $0 }))
    }
    let layouts = definitions.keys.filter { $0.hasSuffix("Layout") }.map { String($0.dropLast(6)) }
    let offered = errors("layout: {}").split(separator: "'type': ")[1].split { $0 == " " || $0 == "," }
    #expect(Set(offered.map(String.init)) == Set(layouts + ["or"]))
}
