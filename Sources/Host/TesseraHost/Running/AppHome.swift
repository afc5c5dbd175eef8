import Synchronization
import TesseraSystem

/// The empty folders that one run of the app's code has for its own. They are deleted with this object.
final class AppHome {
    let path: String

    /// Each comes after the one that holds it.
    private static let folders: [String] = [
        "Documents", "Library", "Library/Application Support", "Library/Caches", "tmp",
    ]

    init() throws {
        path = try Self.parent.withLock { parent in
            if parent.map({ Files.exists($0.path) }) != true { parent = try Parent() }
            parent?.count += 1
            return Path.join(parent?.path ?? "", "\(parent?.count ?? 0)")
        }
        for folder in [path] + Self.folders.map({ Path.join(path, $0) }) where mkdir(folder, 0o700) != 0 {
            throw Files.failure(to: "make the folder", folder)
        }
    }

    deinit { try? Files.remove(path) }

    /// The variables from which Foundation learns of the folders. It ignores `HOME` on Linux.
    var environment: [String: String] {
        #if os(Linux)
            // The app starts here and cannot leave. This name is the same in every run, so a picture may show it.
            let home = "/proc/self/cwd"
        #else
            let home = path
        #endif
        return [
            "HOME": home, "CFFIXED_USER_HOME": home, "TMPDIR": home + "/tmp",
            "XDG_CACHE_HOME": home + "/Library/Caches",
            "XDG_DATA_HOME": home + "/Library/Application Support",
        ]
    }

    /// Whether the app has left nothing here that another scene could find.
    var isUntouched: Bool {
        let found = ([""] + Self.folders).flatMap { folder in
            ((try? Files.names(in: Path.join(path, folder))) ?? ["?"]).map { Path.join(folder, $0) }
        }
        return found.sorted() == Self.folders
    }

    /// The folder that holds every home of this run.
    private struct Parent: @unchecked Sendable {
        let path: String
        let watchdog: Watchdog
        var count: Int = 0

        init() throws {
            path = Path.resolved(try Files.makeTemporaryDirectory())
            watchdog = try Watchdog.deleting(path)
        }
    }

    private static let parent: Mutex<Parent?> = {
        // Left to the watchdog, the folder would still be there for a moment after the command has returned.
        atexit {
            Subprocess.endAll()
            AppHome.parent.withLock { parent in
                if let path = parent?.path, (try? Files.remove(path)) != nil { parent = nil }
            }
        }
        return Mutex(nil)
    }()
}
