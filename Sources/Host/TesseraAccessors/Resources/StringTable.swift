import TesseraBase
import TesseraSystem

#if canImport(FoundationEssentials)
    internal import FoundationEssentials
#else
    internal import Foundation
#endif

/// The keys of the `.strings` and `.stringsdict` files of one name.
struct StringTable {
    struct Entry {
        let key: String
        /// The text to show in a language that lacks the key.
        let fallback: String
        let parameters: [FormatParameter]
    }

    private static let byteLimit: Int = 32 << 20

    let name: String
    let entries: [Entry]

    static func isTable(_ path: String) -> Bool {
        path.hasSuffix(".strings") || path.hasSuffix(".stringsdict")
    }

    /// The tables among these files. Where there are several languages, English or the base one gives the keys.
    static func tables(among files: [String]) throws -> [StringTable] {
        let tables = Dictionary(grouping: files.filter(isTable).sorted(), by: Path.stem)
        return try tables.sorted { $0.key < $1.key }.map { name, paths in
            let folders = paths.map { Path.name(Path.directory($0)) }
            let folder = ["en.lproj", "Base.lproj"].first(where: folders.contains) ?? folders[0]
            // A plural takes the place of a plain string with its key, and its file sorts last.
            let rules = try paths.filter { Path.name(Path.directory($0)) == folder }.reduce(
                into: [String: Rule]()
            ) {
                $0.merge(try read($1)) { $1 }
            }
            let entries = rules.sorted { $0.key < $1.key }.map { key, rule in
                Entry(
                    key: key, fallback: rule.isPlain ? rule.format : key,
                    parameters: FormatParameter.all(in: rule.format, variables: rule.variables))
            }
            return StringTable(name: name, entries: entries)
        }
    }

    private static func read(_ path: String) throws -> [String: Rule] {
        let bytes = try Files.read(path, limit: byteLimit)
        guard !bytes.isEmpty else { return [:] }
        do {
            return try PropertyListDecoder().decode([String: Rule].self, from: Data(bytes))
        } catch {
            throw TesseraError(
                "the strings file is malformed, so its accessors cannot be generated",
                at: FilePosition(file: path))
        }
    }

    /// A string, or an entry of a `.stringsdict`.
    private struct Rule: Decodable {
        /// Text, or a dictionary of such values.
        private struct Property: Decodable {
            var text: String?
            var children: [String: Property] = [:]

            init(from decoder: any Decoder) throws {
                text = try? String(from: decoder)
                if text == nil { children = (try? [String: Property](from: decoder)) ?? [:] }
            }
        }

        let isPlain: Bool
        let format: String
        /// The specifier of each plural's count, such as "d".
        let variables: [String: String]

        init(from decoder: any Decoder) throws {
            let property = try Property(from: decoder)
            isPlain = property.text != nil
            format = property.text ?? property.children["NSStringLocalizedFormatKey"]?.text ?? ""
            variables = property.children.compactMapValues { $0.children["NSStringFormatValueTypeKey"]?.text }
        }
    }
}
