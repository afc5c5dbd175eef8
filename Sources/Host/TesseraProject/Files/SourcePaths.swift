import TesseraSystem

/// The paths that the user gave as sources, by which every other path is written for them.
package struct SourcePaths: Sendable {
    /// Each source as it was given, and as an absolute path.
    package let roots: [(given: String, absolute: String)]
    /// The deepest folder that holds them all. The names above it say nothing of the app.
    let commonFolder: String
    private let workingDirectory: String = Path.workingDirectory

    package init(_ sources: [String]) {
        roots = sources.map { ($0, Path.absolute($0)) }
        let folders = roots.map { Files.isDirectory($0.absolute) ? $0.absolute : Path.directory($0.absolute) }
        var common = folders.first ?? "/"
        while !folders.allSatisfy({ $0.isUnder(common) }) { common = Path.directory(common) }
        commonFolder = common
    }

    /// An absolute path as the user would write it.
    package func userPath(of path: String) -> String {
        if let root = roots.first(where: { path.isUnder($0.absolute) }) {
            let rest = path.utf8.dropFirst(root.absolute.utf8.count).drop { $0 == UInt8(ascii: "/") }
            return rest.isEmpty ? root.given : Path.join(root.given, String(decoding: rest, as: UTF8.self))
        }
        let isNear =
            path.isUnder(Path.directory(commonFolder)) && !roots.contains { Path.isAbsolute($0.given) }
        return isNear ? Path.relative(path, from: workingDirectory) : path
    }
}
