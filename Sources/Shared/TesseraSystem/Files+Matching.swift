extension Files {
    /// The path of the file that a Mac would open for `path`, where letter case and Unicode form do not count.
    package static func matching(_ path: String) -> String? {
        guard !exists(path) else { return path }
        let parent = Path.directory(path)
        guard parent != path, path.utf8.count < PATH_MAX, let folder = matching(parent) else { return nil }
        // Swift's strings are equal if they differ only in Unicode form.
        let name = Path.name(path).lowercased()
        return (try? names(in: folder))?.first { $0.lowercased() == name }.map { Path.join(folder, $0) }
    }
}
