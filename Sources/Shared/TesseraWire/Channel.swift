#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// One end of the socket between Tessera and the app's process.
package struct Channel: Sendable {
    /// The end that the app's process is born with. Its standard output is left to the user's `print`.
    package static let inherited: Channel = Channel(descriptor: 3)

    package let descriptor: Int32

    package init(descriptor: Int32) { self.descriptor = descriptor }

    /// Sends one message. If the other end has gone, the next `receive` says so.
    package func send<each Part: WireValue>(_ part: repeat each Part) {
        var body = Wire()
        body.write(repeat each part)
        send(body)
    }

    package func send(_ kind: MessageKind, followedBy payload: Wire) {
        var body = Wire()
        body.write(kind)
        send(Wire(body.bytes + payload.bytes))
    }

    package func send(_ body: Wire) {
        let bytes = withUnsafeBytes(of: body.bytes.count, Array.init) + body.bytes
        bytes.withUnsafeBytes { buffer in
            _ = transfer(buffer.count) {
                sendto(descriptor, buffer.baseAddress! + $0, $1, Int32(MSG_NOSIGNAL), nil, 0)
            }
        }
    }

    /// The next message, or `nil` if the other end has gone.
    package func receive() -> Wire? { receive {} }

    /// The same, with `wait` run before each read.
    package func receive(waiting wait: () throws -> Void) rethrows -> Wire? {
        guard let heading = try receive(MemoryLayout<Int>.size, waiting: wait) else { return nil }
        let count = heading.withUnsafeBytes { $0.loadUnaligned(as: Int.self) }
        return (0...1 << 32).contains(count) ? try receive(count, waiting: wait).map(Wire.init) : nil
    }

    private func receive(_ count: Int, waiting wait: () throws -> Void) rethrows -> [UInt8]? {
        var bytes = [UInt8](repeating: 0, count: count)
        let isWhole = try bytes.withUnsafeMutableBytes { buffer in
            try transfer(count) { done, left in
                try wait()
                return recv(descriptor, buffer.baseAddress! + done, left, 0)
            }
        }
        return isWhole ? bytes : nil
    }

    private func transfer(_ count: Int, step: (_ done: Int, _ left: Int) throws -> Int) rethrows -> Bool {
        var done = 0
        while done < count {
            let moved = try step(done, count - done)
            guard moved > 0 || (moved < 0 && errno == EINTR) else { return false }
            done += max(0, moved)
        }
        return true
    }
}
