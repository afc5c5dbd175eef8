#if canImport(FoundationEssentials)
    internal import FoundationEssentials
#else
    internal import Foundation
#endif

/// The files of a build's folder. All but the program hold one JSON value a line, so that a reader can decode
/// only the lines that it needs.
package enum BuildFile: String {
    /// One `BuildRequest`, from the host.
    case request = "request.jsonl"
    /// One `Refusal`, if there is no program.
    case refusal = "refusal.jsonl"
    case program
    /// Each `Site`, by its number.
    case sites = "sites.jsonl"
    /// Each `Routine`, by its number.
    case routines = "routines.jsonl"
    /// The numbers of the sites that count as skipped from the start, because UIKit would have called them.
    case alwaysSkipped = "always-skipped.jsonl"

    package func path(in folder: String) -> String { folder + "/" + rawValue }

    package static func encode(_ values: [some Encodable]) throws -> [UInt8] {
        let encoder = JSONEncoder()
        return try values.flatMap { Array(try encoder.encode($0)) + [UInt8(ascii: "\n")] }
    }

    package static func decode<Value: Decodable>(line: some Sequence<UInt8>) throws -> Value {
        try JSONDecoder().decode(Value.self, from: Data(line))
    }
}
