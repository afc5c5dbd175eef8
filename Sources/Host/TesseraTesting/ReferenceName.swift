import Synchronization
import TesseraSystem

/// Where a test's reference is, and what its report calls it.
struct ReferenceName {
    /// The reference's path, without its extension.
    let stem: String
    /// Safe as a relative path.
    let title: String

    /// For each test, the lines and columns of its unnamed assertions in the order first met.
    private static let places: Mutex<[String: [[UInt]]]> = Mutex([:])
    /// What each unnamed reference was first compared with.
    private static let contents: Mutex<[String: Int]> = Mutex([:])

    init(
        named name: String?, in directory: String?, testName: String, comparison: ComparisonMode,
        site: CallSite
    ) {
        let file = "\(site.filePath)"
        let folder = Path.normalized(
            Path.join(Path.directory(file), directory ?? "__Snapshots__/" + Path.stem(file)))
        // The file's name already says which suite it is, unless the file holds others.
        var parts = CallSite.suiteNames.filter { $0 != Path.stem(file) } + [Self.identifier(testName)]
        if let name {
            parts = directory == nil ? parts + [name] : [name]
        } else {
            // Counting places, not calls, gives the same names however tests are repeated or interleaved.
            let key = "\(folder)/\(parts).\(comparison)"
            let number = Self.places.withLock { places in
                let place = [site.line, site.column]
                if places[key]?.contains(place) != true { places[key, default: []].append(place) }
                return (places[key]?.firstIndex(of: place) ?? 0) + 1
            }
            if number > 1 { parts.append(String(number)) }
        }
        let fileName = Self.safe(parts.joined(separator: "."))
        stem = Path.join(folder, fileName)
        title = directory == nil ? Self.safe(Path.stem(file)) + "/" + fileName : fileName
    }

    /// Throws if one unnamed assertion is given different layouts, as in a loop, which would share a file.
    static func claim(_ path: String, for list: AttributeList) throws {
        let hash = list.json().hashValue
        let first = contents.withLock { contents in
            contents[path] = contents[path] ?? hash
            return contents[path]
        }
        guard first == hash else {
            throw TesseraError(
                "\(path) would be the reference of two different layouts; tell them apart with `named:`")
        }
    }

    /// "board(width:)" gives "board-width".
    private static func identifier(_ function: String) -> String {
        function.split { "(:)`".contains($0) }.filter { $0 != "_" }.joined(separator: "-")
    }

    /// A name that any system takes for a file. One that had to change gets a hash, so that no two become one.
    private static func safe(_ name: String) -> String {
        var kept = String(
            name.map { $0.isLetter || $0.isNumber || "._-@+=, ".contains($0) ? $0 : "-" }.drop { $0 == "." })
        while kept.utf8.count > 180 { kept.removeLast() }
        return kept == name && !kept.isEmpty ? name : kept + "-" + String(name.stableHash, radix: 16)
    }
}
