import TesseraBase

#if canImport(FoundationEssentials)
    internal import FoundationEssentials
#else
    internal import Foundation
#endif

// These ask no questions, so they are for Tessera's own folders. Among a user's files, use `OutputWriter`.
extension Files {
    /// Writes a file whole or not at all, and makes its folder if need be.
    ///
    /// The bytes go to a hidden neighbour that then takes the file's name. A link is followed, and a
    /// file that exists keeps its permissions. `Data` could do the same only with the whole file in memory, and a
    /// long picture is copied from disk in parts.
    package static func write(_ contents: Contents, to path: String) throws {
        let existing = status(of: path)
        if let existing, existing.st_mode & S_IFMT != S_IFREG {
            // Renaming would replace a device or a pipe instead of feeding it.
            return try fill(open(path, O_WRONLY | O_CLOEXEC), with: contents, name: path)
        }
        let target = isLink(path) ? Path.resolved(path) : path
        try makeDirectory(Path.directory(target))
        let draft = Path.join(Path.directory(target), ".tessera-\(UInt64.random(in: 0 ... .max)).tmp")
        do {
            try fill(open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666), with: contents, name: path)
            if let existing { chmod(draft, existing.st_mode & 0o777) }
            guard rename(draft, target) == 0 else { throw failure(to: "write", path) }
        } catch {
            unlink(draft)
            throw error
        }
    }

    package static func write(_ bytes: [UInt8], to path: String) throws {
        try write(Contents(bytes), to: path)
    }

    package static func write(_ text: String, to path: String) throws {
        try write(Array(text.utf8), to: path)
    }

    /// Copies the file called `name` from one folder to another.
    package static func copy(_ name: String, from source: String, to destination: String) throws {
        try write(read(Path.join(source, name)), to: Path.join(destination, name))
    }

    /// Sends all of `bytes` to an open file, pipe or socket.
    package static func write(_ bytes: [UInt8], toDescriptor descriptor: Int32, name: String) throws {
        var sent = 0
        while sent < bytes.count {
            let count = bytes[sent...].withUnsafeBytes { systemWrite(descriptor, $0) }
            if count < 0, errno == EINTR { continue }
            guard count > 0 else { throw failure(to: "write", name) }
            sent += count
        }
    }

    /// Makes a folder and those above it.
    package static func makeDirectory(_ path: String) throws {
        guard !isDirectory(path) else { return }
        try attempt(to: "make the folder", path) {
            try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        }
    }

    /// Makes a new folder, for this user alone, in the system's temporary one.
    package static func makeTemporaryDirectory() throws -> String {
        let parent = environmentVariable("TMPDIR") ?? "/tmp"
        let path = Path.join(parent, "tessera-\(UInt64.random(in: 0 ... .max))")
        guard mkdir(path, 0o700) == 0 else { throw failure(to: "make a folder in", parent) }
        return path
    }

    /// Deletes a file, or a folder with all that it holds. Links are deleted, never followed.
    package static func remove(_ path: String) throws {
        guard exists(path) || isLink(path) else { return }
        try attempt(to: "delete", path) { try FileManager.default.removeItem(atPath: path) }
    }

    private static func fill(_ descriptor: Int32, with contents: Contents, name: String) throws {
        guard descriptor >= 0 else { throw failure(to: "write", name) }
        do {
            for part in contents.parts {
                try write(contents.read(part), toDescriptor: descriptor, name: name)
            }
        } catch {
            close(descriptor)
            throw error
        }
        // Some file systems report a full disk only here.
        guard close(descriptor) == 0 else { throw failure(to: "write", name) }
    }
}

private func systemWrite(_ descriptor: Int32, _ buffer: UnsafeRawBufferPointer) -> Int {
    write(descriptor, buffer.baseAddress, buffer.count)
}
