import Foundation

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
        try JSONEncoder().encode(value).write(to: url(of: name), options: .atomic)
    }

    /// A folder for what is named `name`. It has the form of the host's entries, and so expires with them.
    func entry(named name: String) throws -> URL {
        let entry = URL(fileURLWithPath: folder).appendingPathComponent(fingerprint([Array(name.utf8)]))
        try FileManager.default.createDirectory(at: entry, withIntermediateDirectories: true)
        utimes(entry.path, nil)
        return entry
    }

    private func url(of name: String) throws -> URL {
        try entry(named: name).appendingPathComponent("value.json")
    }
}

/// A 128-bit hash of the inputs and their lengths, in hexadecimal.
///
/// The rewriter is not optimized, so this leans on the standard library's SipHash. The host makes that
/// deterministic, through the environment.
func fingerprint(_ inputs: [[UInt8]]) -> String {
    (0..<2).map { half in
        var hasher = Hasher()
        hasher.combine(half)
        for bytes in inputs {
            hasher.combine(bytes.count)
            bytes.withUnsafeBytes { hasher.combine(bytes: $0) }
        }
        let digits = String(UInt(bitPattern: hasher.finalize()), radix: 16)
        return String(repeating: "0", count: 16 - digits.count) + digits
    }.joined()
}
