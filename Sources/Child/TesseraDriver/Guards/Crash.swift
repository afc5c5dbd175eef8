internal import CProcessControl
import Foundation
import TesseraLayout
import TesseraWire

/// A trap of the Swift runtime's, a signal, or one of UIKit's exceptions.
struct Crash {
    enum Origin {
        /// The app's code, or the standard library on its behalf.
        case app
        /// The headless UIKit, where the real one throws.
        case exception
        /// Something that works on a phone and not here, such as a part of Foundation that Linux lacks.
        case system
    }

    var origin: Origin
    /// `nil` if the runtime trapped without a word, as it does when arithmetic overflows.
    var cause: String?
    /// The app's line, if the runtime or a storyboard gave one.
    var position: FilePosition?
    /// Where each call under way was, the innermost first.
    var addresses: [UInt]
    /// Whether a guard has caught it. The box of a property raises it again at every read.
    var isCaught: Bool = false
    /// The statement that it stopped first.
    var site: Int?
    /// A property that the statement had just found `nil` or empty.
    var emptyProperty: Int?

    init(_ origin: Origin, cause: String?, at position: FilePosition? = nil, instruction: UInt? = nil) {
        self.origin = origin
        self.cause = cause
        self.position = position
        addresses = Array(unsafeUninitializedCapacity: 64) { buffer, count in
            count = Int(tessera_return_addresses(buffer.baseAddress, Int32(buffer.count)))
        }
        // A call returns to the instruction after it, which may be of the next line.
        addresses = addresses.map { $0 == instruction ? $0 : $0 &- 1 }
    }

    /// The addresses as places in the program's file, from which the host finds lines.
    var offsetsInProgram: [Int] {
        // The libraries lie further from the program than any program is long.
        addresses.map { $0 &- tessera_start_of_program() }.filter { $0 < 1 << 30 }.map { Int($0) }
    }
}

/// Turns signals into crashes. The runtime prints their causes, so standard error goes to a file to be read back.
enum CrashSignals {
    nonisolated(unsafe) private static var topOfStack: UInt = 0

    static func startCatching() {
        dup2(tessera_anonymous_file(), STDERR_FILENO)
        topOfStack = withUnsafePointer(to: 0) { UInt(bitPattern: $0) }
        tessera_catch_crashes { signal, details, _ in
            Traps.raise(.crash(CrashSignals.crash(for: signal, at: tessera_fault_address(details))))
        }
    }

    /// Passes on what the app has written to standard error, as what it prints is.
    static func forwardErrorOutput() { print(takeErrorOutput(), terminator: "") }

    private static func takeErrorOutput() -> String {
        let length = lseek(STDERR_FILENO, 0, SEEK_END)
        guard length > 0 else { return "" }
        var bytes = [UInt8](repeating: 0, count: min(Int(length), 1 << 14))
        let count = pread(STDERR_FILENO, &bytes, bytes.count, length - off_t(bytes.count))
        ftruncate(STDERR_FILENO, 0)
        lseek(STDERR_FILENO, 0, SEEK_SET)
        return String(decoding: bytes.prefix(max(0, count)), as: UTF8.self)
    }

    private static func crash(for signal: Int32, at address: UInt) -> Crash {
        let output = takeErrorOutput()
        if output.contains("failed to allocate") || output.contains("bad_alloc") {
            endRun(Failure(.memory, "the app's code ran out of memory"))
        }
        if signal == SIGSEGV || signal == SIGBUS {
            let cause =
                isEndOfStack(address) ? "it recursed until its stack overflowed" : "it reached invalid memory"
            return Crash(.app, cause: cause)
        }
        let openings = ["Fatal error", "Precondition failed", "Assertion failed", "Could not cast"]
        guard let start = openings.compactMap({ output.range(of: $0, options: .backwards)?.lowerBound }).max()
        else {
            return Crash(.app, cause: signal == SIGABRT ? "it called abort" : nil, instruction: address)
        }
        // The runtime writes `File.swift:12: Fatal error: cause`, or only the last part.
        let place = (output[..<start].split(separator: "\n", omittingEmptySubsequences: false).last ?? "")
            .split(separator: ":").dropLast()
        let file = place.dropLast().joined(separator: ":")
        let module = file.prefix { $0 != "/" }
        let isSystems =
            !ScreenProgram.modules.contains(String(module))
            && (module.hasPrefix("Foundation") || module.hasPrefix("Tessera"))
        let line = module == "Swift" || isSystems ? nil : place.last.flatMap { Int($0) }
        return Crash(
            isSystems ? .system : .app, cause: withoutAddresses(output[start...].prefix { $0 != "\n" }),
            at: line.map { FilePosition(file: file, line: $0) }, instruction: address)
    }

    /// A stack that overflows meets unmapped memory at its limit. Frames are far smaller than the slack.
    private static func isEndOfStack(_ address: UInt) -> Bool {
        var limit = rlimit()
        #if canImport(Glibc)
            getrlimit(__rlimit_resource_t(RLIMIT_STACK.rawValue), &limit)
        #else
            getrlimit(RLIMIT_STACK, &limit)
        #endif
        return address < topOfStack
            && abs(Double(topOfStack - address) - Double(limit.rlim_cur)) < Double(1 << 20)
    }

    /// Addresses differ from run to run, and messages are stored in references.
    private static func withoutAddresses(_ text: Substring) -> String {
        // The first regular expression of a run is slow to compile.
        guard text.contains("0x") || text.contains("TesseraUIKit") else { return String(text) }
        return text.replacingOccurrences(
            of: #" ?\(?0x[0-9a-f]+\)?|TesseraUIKit\."#, with: "", options: .regularExpression
        )
    }
}
