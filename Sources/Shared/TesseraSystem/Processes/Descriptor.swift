/// An open file or socket, which is closed with this object. No other program inherits it.
package final class Descriptor {
    /// -1 once it is closed.
    package private(set) var number: Int32

    init(_ number: Int32) { self.number = number }

    convenience init(opening path: String, flags: Int32) throws {
        let number = open(path, flags | O_CLOEXEC)
        guard number >= 0 else { throw Files.failure(to: "open", path) }
        self.init(number)
    }

    deinit { close() }

    /// Two connected ends.
    package static func socketPair() throws -> (Descriptor, Descriptor) {
        #if canImport(Glibc)
            let type = Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue)
        #else
            let type = SOCK_STREAM
        #endif
        var ends: [Int32] = [-1, -1]
        guard socketpair(AF_UNIX, type, 0, &ends) == 0 else {
            throw Files.failure(to: "open", "a socket")
        }
        return (Descriptor(ends[0]), Descriptor(ends[1]))
    }

    package func close() {
        if number >= 0 { systemClose(number) }
        number = -1
    }

    package func readToEnd(limit: Int) throws -> [UInt8] {
        try Files.read(descriptor: number, name: "a program's output", limit: limit)
    }
}

private func systemClose(_ number: Int32) { close(number) }
