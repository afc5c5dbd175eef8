import TesseraLayout
import TesseraSystem
import TesseraWire

/// Why a layout's process gave no answer.
struct LayoutFailure: Error {
    /// What happened, such as "the layout crashed: Fatal error: Index out of range".
    var message: String
    /// The `path:line` of the code that was running and of its callers, as far as they are known.
    var places: [Substring] = []
}

/// One run of a layout's program, which answers one request at a time.
final class LayoutProcess {
    let program: String
    /// The warnings that the program has given since they were last taken.
    var warnings: [String] = []
    /// The end of what it has printed since that was last taken.
    private var printed: [UInt8] = []
    private let subprocess: Subprocess
    private let channel: Channel

    private static let mostPrinted: Int = 1 << 16

    init(program: String) throws {
        let (own, other) = try Subprocess.socketPair()
        let environment = [
            // Dictionaries and sets then keep one order, and so pictures repeat.
            "SWIFT_DETERMINISTIC_HASHING": "1",
            // Dates and numbers are then written alike on every machine.
            "TZ": "UTC", "LANG": "en_US.UTF-8", "LC_ALL": "en_US.UTF-8",
            // A heap in large pages saves some 700 page faults at the start.
            "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8388608",
            "SWIFT_BACKTRACE":
                "enable=yes,interactive=no,color=no,threads=crashed,registers=none,images=none,sanitize=no,limit=40,warnings=suppressed",
        ]
        do {
            subprocess = try Subprocess([program], environment: environment, socket: other)
        } catch {
            close(own)
            throw error
        }
        (self.program, channel) = (program, Channel(descriptor: own))
    }

    deinit { close(channel.descriptor) }

    /// Sends a request and serves the program's questions until it answers. After an error it is dead.
    func ask<Answer: WireValue>(
        timeout: Double, measure: (Reply, inout Wire) throws -> Wire, send: (Channel) -> Void
    ) throws -> Answer {
        let deadline = ContinuousClock.now + .seconds(timeout)
        let late = LayoutFailure(
            message:
                "the layout did not answer within \(timeout.shortDescription) s, so it may loop for ever; --timeout gives it longer"
        )
        send(channel)
        do {
            while var wire = try channel.receive(waiting: {
                guard waitForMessage(until: deadline) else { throw late }
            }) {
                switch try wire.read() as Reply {
                case .answer: return try wire.read()
                case .failure:
                    let (message, place): (String, String?) = try (wire.read(), wire.read())
                    throw LayoutFailure(message: message, places: place.map { [$0[...]] } ?? [])
                case .warning: warnings.append(try wire.read())
                case let question: channel.send(try measure(question, &wire))
                }
            }
            throw crash()
        } catch {
            _ = subprocess.end(killing: true)
            throw error
        }
    }

    /// What the program has printed since the last call.
    func takePrinted() -> String {
        defer { printed = [] }
        return String(decoding: printed.suffix(Self.mostPrinted), as: UTF8.self)
    }

    /// Gathers what the program prints until there is something to receive; `false` at the deadline.
    private func waitForMessage(until deadline: ContinuousClock.Instant) -> Bool {
        var sockets = [channel.descriptor, subprocess.output].map {
            pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
        }
        while .now < deadline {
            guard poll(&sockets, 2, 100) > 0 else { continue }
            if sockets[1].revents != 0 {
                if !readPrinted() { sockets[1].fd = -1 }
            } else if sockets[0].revents != 0 {
                return true
            }
        }
        return false
    }

    private func readPrinted() -> Bool {
        var chunk = [UInt8](repeating: 0, count: 4096)
        let count = read(subprocess.output, &chunk, chunk.count)
        if count > 0 { printed += chunk[..<count] }
        if printed.count > 2 * Self.mostPrinted { printed.removeFirst(Self.mostPrinted) }
        return count > 0
    }

    /// Reads the runtime's last words: its message, and then a backtrace.
    private func crash() -> LayoutFailure {
        let ending = subprocess.end(killing: true) ?? "called exit"
        let lines = takePrinted().split(separator: "\n")
        let report = lines.firstIndex { $0.hasPrefix("*** ") } ?? lines.count
        let fatal = lines[..<report].lastIndex {
            $0.text(after: "Fatal error") != nil || $0.text(after: " failed: ") != nil
                || $0.hasSuffix(" failed")
        }
        printed = lines[..<(fatal ?? report)].flatMap { ($0 + "\n").utf8 }

        let reason = lines[report...].lazy.compactMap {
            $0.text(after: "Program crashed: ") ?? $0.text(after: "Swift runtime failure: ")
        }.first
        let message =
            fatal.map { lines[$0].text(after: ": ") ?? lines[$0] } ?? reason?.text(before: " at 0x").text(
                before: " ***")
            ?? "it \(ending)"
        let frames = lines[report...].compactMap { $0.text(after: " at /").map { ("/" + $0)[...] } }
        return LayoutFailure(
            message: "the layout crashed: \(message)",
            places: frames + [fatal].compactMap { $0.map { lines[$0].text(before: ": ") } })
    }
}
