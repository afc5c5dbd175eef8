import TesseraSystem

/// One package of a Package.resolved, at its revision.
package struct Pin: Hashable, Sendable {
    /// The last part of the location, in lower case.
    package let identity: String
    /// A URL or a path. It is empty for a registry's package.
    package let location: String
    /// The hash of a commit; `nil` for a registry's package.
    package let revision: String?
    /// The version or branch, for people to read.
    package let label: String?

    private struct Document: Decodable {
        struct Entry: Decodable {
            struct State: Decodable {
                let revision: String?
                let version: String?
                let branch: String?
            }

            let identity: String?
            let location: String?
            let repositoryURL: String?
            let state: State
        }

        struct Object: Decodable {
            let pins: [Entry]
        }

        let version: Int
        /// Where the first version has its pins.
        let object: Object?
        let pins: [Entry]?
    }

    static func all(in file: ProjectText) throws -> [Pin] {
        let document: Document = try file.json()
        guard let entries = document.pins ?? document.object?.pins else {
            throw file.error("the file is malformed: it has no `pins`, as versions 1 to 3 do")
        }
        return try entries.map { entry in
            let location = entry.location ?? entry.repositoryURL ?? ""
            if let revision = entry.state.revision, !isHash(revision) {
                throw file.error(
                    "the revision \(revision.debugDescription) is not the full hash of a commit",
                    line: file.line(at: file.offset(of: revision) ?? 0))
            }
            return Pin(
                identity: location.isEmpty ? entry.identity ?? "" : identity(of: location),
                location: location,
                revision: entry.state.revision?.lowercased(), label: entry.state.version ?? entry.state.branch
            )
        }
    }

    static func isHash(_ text: String) -> Bool {
        [40, 64].contains(text.utf8.count) && text.allSatisfy { $0.isASCII && $0.isHexDigit }
    }

    /// The name of a package's repository, such as "SnapKit".
    static func name(of location: String) -> String {
        let last = location.split { $0 == "/" || $0 == ":" }.last ?? ""
        return String(last.hasSuffix(".git") ? last.dropLast(4) : last)
    }

    static func identity(of location: String) -> String { name(of: location).lowercased() }

    package var name: String { location.isEmpty ? identity : Self.name(of: location) }

    /// Where its checkout is kept in `cache`. The name is safe whatever the file said.
    package func folder(in cache: String) -> String? {
        revision.map { Path.join(cache, "\(identity.asIdentifier.prefix(60))-\($0)") }
    }
}
