import Synchronization

/// Keeps the contents of any number of files in one temporary file, until they can be put in their places.
package final class Spool: Sendable {
    private let file: Mutex<OpenFile?> = Mutex(nil)

    package init() {}

    /// A copy of `contents` that takes no memory.
    package func add(_ contents: Contents) throws -> Contents {
        try file.withLock { slot in
            let file = try slot ?? OpenFile.temporary()
            slot = file
            let start = file.length
            for part in contents.parts { try file.append(contents.read(part)) }
            return Contents(start..<start + contents.count, of: file)
        }
    }
}
