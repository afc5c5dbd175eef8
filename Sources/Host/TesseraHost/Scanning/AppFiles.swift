import TesseraLayout
import TesseraSystem

/// The files that a layout's `sources` name, less those that it excludes.
package struct AppFiles: Sendable {
    package struct File: Equatable, Sendable {
        /// The path as the user gave it, for messages.
        package let path: String
        /// The path that is compiled in, so that the program does not depend on the working directory.
        let absolutePath: String
        /// Whether the user named this very file, so that it is an error if it cannot be used.
        let isNamed: Bool
        /// Changes when an editor replaces the file. The right to read one is given to the file, and not to its path.
        let inode: ino_t?
    }

    /// Never empty.
    let swift: [File]
    /// Storyboards and xibs.
    let interface: [File]
    let headers: [File]
    /// The app's bundle: every file but code.
    let resources: [File]
    /// The sources that are folders.
    let folders: [String]

    package init(sources: [String], exclude: [String]) throws {
        folders = sources.filter(Files.isDirectory)
        let patterns = exclude.map(ExcludePattern.init)
        var (all, seen) = ([File](), Set<String>())
        for source in sources {
            let root = Path.absolute(source)
            guard Files.isDirectory(source) else {
                all.append(
                    File(
                        path: source, absolutePath: root, isNamed: true,
                        inode: Files.status(of: source)?.st_ino))
                continue
            }
            try Self.walk(source, at: root, from: Path.directory(root), excluding: patterns, into: &all)
        }
        all = all.filter { seen.insert($0.isNamed ? Path.resolved($0.path) : $0.absolutePath).inserted }
        let kinds = Dictionary(grouping: all) { file in
            let kind = file.path.hasSuffix(".swift") ? "swift" : Path.fileExtension(file.path)
            return kind == "storyboard" ? "xib" : ["m", "mm", "c", "cpp"].contains(kind) ? "code" : kind
        }
        swift = (kinds["swift"] ?? []).filter { $0.isNamed || !Self.isManifest(Path.name($0.path)) }
        (interface, headers) = (kinds["xib"] ?? [], kinds["h"] ?? [])
        resources = kinds.filter { !["swift", "h", "code"].contains($0.key) }.flatMap(\.value).sorted {
            $0.path < $1.path
        }
        guard !swift.isEmpty else {
            throw TesseraError(
                sources.isEmpty
                    ? "a Swift layout needs `sources`"
                    : "there is no Swift file in \(sources.joined(separator: ", "))"
                        + (exclude.isEmpty ? "" : " that is not excluded"))
        }
    }

    /// A path that the compiler or the program has given, as the user would write it.
    func userPath(of absolutePath: String) -> String {
        swift.first { $0.isNamed && $0.absolutePath == absolutePath }?.path ?? withUserPaths(absolutePath)
    }

    /// Folders of what tools have built or fetched, which hold nothing of the app's own.
    private static let skippedFolders: Set<String> = [
        "DerivedData", "node_modules", "__Snapshots__", "xcuserdata",
    ]
    private static let skippedPackages: Set<String> = [
        "xcodeproj", "xcworkspace", "framework", "xcframework", "dsym", "xcarchive", "playground", "docc",
    ]

    private static func isManifest(_ name: String) -> Bool {
        name == "Package.swift" || name.hasPrefix("Package@")
    }

    private static func walk(
        _ folder: String, at absolute: String, from base: String, excluding patterns: [ExcludePattern],
        into files: inout [File]
    ) throws {
        for name in try Files.names(in: folder) where !name.hasPrefix(".") {
            let (path, absolutePath) = (Path.join(folder, name), Path.join(absolute, name))
            guard !patterns.contains(where: { $0.matches(absolutePath, under: base) }),
                let status = Files.status(of: path)
            else { continue }
            if status.st_mode & S_IFMT == S_IFREG {
                files.append(
                    File(path: path, absolutePath: absolutePath, isNamed: false, inode: status.st_ino))
            } else if status.st_mode & S_IFMT == S_IFDIR, !Files.isLink(path), !skippedFolders.contains(name),
                !skippedPackages.contains(Path.fileExtension(name))
            {
                try walk(path, at: absolutePath, from: base, excluding: patterns, into: &files)
            }
        }
    }
}

/// A path or a glob pattern in which `*` also matches `/`.
private struct ExcludePattern {
    /// The part that exists as it is written, whatever brackets or stars its names have; `nil` after a leading star.
    private var folder: String?
    private var pattern: String

    init(_ text: String) {
        guard !text.hasPrefix("*") else {
            pattern = text.hasSuffix("/") ? String(text.dropLast()) : text
            return
        }
        let whole = Path.absolute(text)
        let existing =
            sequence(first: whole) { $0 == "/" ? nil : Path.directory($0) }.first(where: Files.exists) ?? "/"
        (folder, pattern) = (existing, String(whole.dropFirst(existing.count)))
    }

    /// The folders above `base` are not the app's, so a pattern that starts with a star does not see their names.
    func matches(_ path: String, under base: String) -> Bool {
        let start = folder ?? base
        return path.hasPrefix(start) && fnmatch(pattern, String(path.dropFirst(start.count)), 0) == 0
    }
}
