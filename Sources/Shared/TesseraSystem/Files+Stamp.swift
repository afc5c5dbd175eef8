extension Files {
    /// Numbers that change whenever the file at `path` is written or replaced; none if there is no file.
    package static func stamp(of path: String) -> [Int] { status(of: path).map(stamp) ?? [] }

    package static func stamp(from status: stat) -> [Int] {
        #if canImport(Glibc)
            let changed = status.st_ctim
        #else
            let changed = status.st_ctimespec
        #endif
        return [Int(truncatingIfNeeded: status.st_ino), Int(status.st_size), changed.tv_sec, changed.tv_nsec]
    }
}
