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
    /// Each `Site`, in the order of their numbers.
    case sites = "sites.jsonl"
    /// Each `Routine`, by its number.
    case routines = "routines.jsonl"
    /// One `SiteIndex`.
    case siteIndex = "site-index.jsonl"
    /// The `ScreenFacts` of each screen that was asked for, or of the layout alone.
    case screens = "screens.jsonl"
    /// One `[Int: Refusal]`, by the screens' places in the request, if the program lacks any.
    case screenRefusals = "screen-refusals.jsonl"
    /// One list of the places of the screens that the host's scan has not found.
    case unknownScreens = "unknown-screens.jsonl"
    /// One list of the names of the classes that are left for a later build.
    case deferredClasses = "deferred-classes.jsonl"
    /// What the rewriter is doing, as plain text, for as long as it runs.
    case progress = "progress.txt"

    package func path(in folder: String) -> String { folder + "/" + rawValue }

    package static func encode(_ values: [some Encodable]) throws -> [UInt8] {
        let encoder = JSONEncoder()
        return try values.flatMap { Array(try encoder.encode($0)) + [UInt8(ascii: "\n")] }
    }

    package static func decode<Value: Decodable>(line: some Sequence<UInt8>) throws -> Value {
        try JSONDecoder().decode(Value.self, from: Data(line))
    }
}
