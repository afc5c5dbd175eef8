import Foundation
import TesseraSystem

/// Results that are kept between runs. Each is written whole, so runs may share them at once.
struct Store {
    let folder: String

    func value<Value: Decodable>(named name: String) -> Value? {
        (try? Data(contentsOf: url(of: name))).flatMap { try? JSONDecoder().decode(Value.self, from: $0) }
    }

    func value<Value: Codable>(named name: String, orMake make: () throws -> Value) throws -> Value {
        if let stored: Value = value(named: name) { return stored }
        let made = try make()
        try save(made, named: name)
        return made
    }

    func save(_ value: some Encodable, named name: String) throws {
        try Files.write(Array(JSONEncoder().encode(value)), to: url(of: name).path)
    }

    /// A folder for what is named `name`. It has the form of the host's entries, and so expires with them.
    func entry(named name: String) throws -> URL {
        let entry = URL(fileURLWithPath: folder).appendingPathComponent(fingerprint([Array(name.utf8)]))
        try Files.makeDirectory(entry.path)
        utimes(entry.path, nil)
        return entry
    }

    private func url(of name: String) throws -> URL {
        try entry(named: name).appendingPathComponent("value.json")
    }
}
