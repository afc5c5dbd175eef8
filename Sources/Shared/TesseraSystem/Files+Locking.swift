extension Files {
    /// Runs `body` while no other process or thread does so for the same folder.
    ///
    /// A folder that is missing, or on a file system without locks, is used unlocked.
    package static func withLock<Result>(onFolder path: String, _ body: () throws -> Result) rethrows
        -> Result
    {
        let descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard descriptor >= 0 else { return try body() }
        defer { close(descriptor) }
        while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
        return try body()
    }
}
