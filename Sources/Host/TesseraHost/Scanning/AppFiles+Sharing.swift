import Synchronization

extension AppFiles {
    /// The files of each pair of `sources` and `exclude`. It is `nil` while every scene lists its own.
    private static let shared: Mutex<[[[String]]: AppFiles]?> = Mutex(nil)

    /// From now on, scenes with the same sources share one listing. This is for a command that ends before the
    /// user's next edit.
    package static func shareBetweenScenes() { shared.withLock { $0 = $0 ?? [:] } }

    static func listing(sources: [String], exclude: [String]) throws -> AppFiles {
        if let known = shared.withLock({ $0?[[sources, exclude]] }) { return known }
        let files = try AppFiles(sources: sources, exclude: exclude)
        shared.withLock { $0?[[sources, exclude]] = files }
        return files
    }
}
