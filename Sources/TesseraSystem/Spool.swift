import Synchronization

/// Keeps bytes on disk until they can be put in their place. Its file has no name, so no ending leaves it behind.
package final class Spool: Sendable {
    /// Bytes that were added.
    package struct Entry: Equatable, Sendable {
        fileprivate let spool: Spool
        fileprivate let range: Range<Int>

        package func read() throws -> [UInt8] {
            try spool.file.withLock { file in
                lseek(file.descriptor, off_t(range.lowerBound), SEEK_SET)
                return try Files.readBytes(
                    from: file.descriptor, name: Spool.name, expecting: range.count, atMost: range.count)
            }
        }

        package static func == (first: Entry, second: Entry) -> Bool {
            first.spool === second.spool && first.range == second.range
        }
    }

    private static let name: String = "a temporary file"
    private let file: Mutex<(descriptor: Int32, length: Int)> = Mutex((-1, 0))

    package init() {}

    deinit { file.withLock { if $0.descriptor >= 0 { close($0.descriptor) } } }

    package func add(_ bytes: [UInt8]) throws -> Entry {
        let range = try file.withLock { file in
            if file.descriptor < 0 { file.descriptor = try Self.openUnnamedFile() }
            lseek(file.descriptor, off_t(file.length), SEEK_SET)
            try Files.write(bytes, toDescriptor: file.descriptor, name: Self.name)
            file.length += bytes.count
            return file.length - bytes.count..<file.length
        }
        return Entry(spool: self, range: range)
    }

    private static func openUnnamedFile() throws -> Int32 {
        let folder = try Files.makeTemporaryDirectory()
        defer { try? Files.remove(folder) }
        let descriptor = open(Path.join(folder, "spool"), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw Files.failure(to: "write", name) }
        return descriptor
    }
}
