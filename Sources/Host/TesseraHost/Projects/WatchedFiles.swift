import Synchronization
import TesseraProject
import TesseraSystem

/// The files that projects have led to. Links and references take them outside the folders that the user named.
package enum WatchedFiles {
    /// By the sources. It is `nil` unless something is watching.
    private static let noted: Mutex<[[String]: Set<String>]?> = Mutex(nil)

    /// Those that have been read since the first call, and the folders that hold them.
    package static var paths: [String] {
        noted.withLock { noted in
            noted = noted ?? [:]
            return noted?.values.flatMap { $0 } ?? []
        }
    }

    static func note(_ inputs: @autoclosure () -> [String], paths: SourcePaths) {
        noted.withLock { noted in
            noted?[paths.roots.map(\.absolute), default: []].formUnion(inputs().map(paths.userPath))
        }
    }

    static func note(_ files: AppFiles, paths: SourcePaths) {
        note(
            (files.swift + files.resources).filter { !$0.isGenerated }.flatMap { file in
                // A new file shows as a change to its folder. Among the sources, so would every picture that is written.
                let folder = Path.directory(file.absolutePath)
                let isWatched =
                    paths.roots.contains { Path.resolved(folder).isUnder($0.absolute) } || file.isNamed
                return isWatched ? [file.absolutePath] : [file.absolutePath, folder]
            }, paths: paths)
    }
}
