import TesseraBase

#if canImport(FoundationEssentials)
    internal import FoundationEssentials
#else
    internal import Foundation
#endif

/// Reading files and folders, with errors that name the path and the cause.
package enum Files {
    package static func exists(_ path: String) -> Bool { status(of: path) != nil }

    package static func isDirectory(_ path: String) -> Bool {
        status(of: path).map { $0.st_mode & S_IFMT == S_IFDIR } ?? false
    }

    /// What `stat` knows of `path`, following links; `nil` if it cannot be reached.
    package static func status(of path: String) -> stat? {
        var status = stat()
        return stat(path, &status) == 0 ? status : nil
    }

    /// The bytes of a file, which may have at most `limit` of them.
    package static func read(_ path: String, limit: Int = Limits.attributeListBytes) throws -> [UInt8] {
        try withDescriptor(of: path) { try read(descriptor: $0, name: path, limit: limit) }
    }

    /// The first `count` bytes of a file, or all of a shorter one.
    package static func readStart(of path: String, count: Int) throws -> [UInt8] {
        try withDescriptor(of: path) { try readBytes(from: $0, name: path, expecting: count, atMost: count) }
    }

    /// Everything that an open file or pipe holds, which may be at most `limit` bytes.
    ///
    /// `Data(contentsOf:)` has no limit, and would read a pipe or a device without end.
    package static func read(descriptor: Int32, name: String, limit: Int) throws -> [UInt8] {
        var status = stat()
        let size = fstat(descriptor, &status) == 0 ? Int(status.st_size) : 0
        if size <= limit {
            let bytes = try readBytes(from: descriptor, name: name, expecting: size, atMost: limit + 1)
            if bytes.count <= limit { return bytes }
        }
        throw TesseraError("the file is over the limit of \(limit >> 20) MB", at: FilePosition(file: name))
    }

    /// The names in a folder, sorted by their bytes so that no locale changes the order.
    package static func names(in directory: String) throws -> [String] {
        try attempt(to: "read the folder", directory) {
            try FileManager.default.contentsOfDirectory(atPath: directory)
        }
        .sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
    }

    /// The files under `directory`, sorted. Hidden names and links to folders are passed over.
    package static func files(under directory: String) throws -> [String] {
        try files(under: directory) { _ in true }
    }

    /// The files under `directory`, in only those folders whose path `searches` accepts.
    package static func files(under directory: String, searches: (String) -> Bool) throws -> [String] {
        try names(in: directory).filter { !$0.hasPrefix(".") }.flatMap { name -> [String] in
            let path = Path.join(directory, name)
            guard isDirectory(path) else { return [path] }
            return isLink(path) || !searches(path) ? [] : try files(under: path, searches: searches)
        }
    }

    /// The nearest folder at or above `directory` that holds `.git`, else `Package.swift`; else `nil`.
    package static func projectRoot(around directory: String) -> String? {
        let folders = sequence(first: Path.resolved(directory)) { $0 == "/" ? nil : Path.directory($0) }
        return folders.first { exists(Path.join($0, ".git")) }
            ?? folders.first { exists(Path.join($0, "Package.swift")) }
    }

    package static func isLink(_ path: String) -> Bool {
        var status = stat()
        return lstat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
    }

    /// The error for a system call on `path` that has just failed.
    package static func failure(to action: String, _ path: String) -> TesseraError {
        let isFull = errno == ENOSPC || errno == EDQUOT
        let cause = lastSystemError() + (isFull ? " (the disk is full)" : "")
        return TesseraError("cannot \(action) \(path): \(cause)", kind: isFull ? .limit : .badInput, at: nil)
    }

    /// Calls Foundation, and words its error as the system's own, which names the cause.
    static func attempt<Result>(to action: String, _ path: String, _ body: () throws -> Result) throws
        -> Result
    {
        do { return try body() } catch {
            if let cause = (error as? CocoaError)?.underlying as? POSIXError { errno = cause.code.rawValue }
            throw failure(to: action, path)
        }
    }

    private static func withDescriptor<Result>(
        of path: String, _ body: (Int32) throws -> Result
    ) throws -> Result {
        let descriptor = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw failure(to: "read", path) }
        defer { close(descriptor) }
        return try body(descriptor)
    }

    private static func readBytes(
        from descriptor: Int32, name: String, expecting size: Int, atMost limit: Int
    ) throws -> [UInt8] {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(size)
        try withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { chunk in
            while bytes.count < limit {
                let count = systemRead(descriptor, chunk.baseAddress, min(chunk.count, limit - bytes.count))
                if count == 0 { break }
                if count < 0, errno == EINTR { continue }
                guard count > 0 else { throw failure(to: "read", name) }
                bytes.append(contentsOf: chunk[..<count])
            }
        }
        return bytes
    }
}

private func systemRead(_ descriptor: Int32, _ buffer: UnsafeMutableRawPointer?, _ count: Int) -> Int {
    read(descriptor, buffer, count)
}
