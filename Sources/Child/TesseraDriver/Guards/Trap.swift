internal import CProcessControl
import Foundation
import TesseraLayout
import TesseraUIKit

/// Why a piece of the app's code stopped short.
enum Trap: Error, Hashable {
    /// It reached code that could not be compiled.
    case lost(site: Int)
    /// It read a property or argument that has a value only in the running app.
    case unset(site: Int)
    /// It crashed, or did what UIKit refuses.
    case crash(String, at: FilePosition?)
}

/// Catches traps by jumping out of them. What was half done stays so, and what was allocated leaks, which a
/// process that draws one screen can afford.
enum Traps {
    /// Where the innermost guard resumes. Only one thread runs the app's code at a time.
    nonisolated(unsafe) private static var place: UnsafeMutableRawPointer?
    nonisolated(unsafe) private static var guardedThread: pthread_t = pthread_self()
    nonisolated(unsafe) private static var caught: Trap = .crash("", at: nil)
    /// What to do with a trap that no guard is waiting for.
    nonisolated(unsafe) static var whenUnguarded: (Trap) -> Never = { fatalError("\($0)") }

    /// Runs `body`, and gives the trap that stopped it, if any.
    static func attempt(_ body: () -> Void) -> Trap? {
        let outer = (place, guardedThread)
        guardedThread = pthread_self()
        let isFinished = withoutActuallyEscaping(body) { body in
            withUnsafePointer(to: Closure(body: body)) { tessera_call_escapable($0, &place) }
        }
        (place, guardedThread) = outer
        return isFinished ? nil : caught
    }

    static func raise(_ trap: Trap) -> Never {
        guard let place, pthread_equal(guardedThread, pthread_self()) != 0 else { whenUnguarded(trap) }
        caught = trap
        tessera_escape(place)
    }

    /// Turns crashes into traps. The runtime prints their causes, so standard error goes to a file to be read back.
    static func catchCrashes() {
        dup2(tessera_anonymous_file(), STDERR_FILENO)
        tessera_catch_crashes { signal in Traps.raise(Traps.lastWords(signal: signal)) }
    }

    private struct Closure {
        var body: () -> Void
    }

    private static func lastWords(signal: Int32) -> Trap {
        var bytes = [UInt8](repeating: 0, count: 1 << 14)
        let count = pread(
            STDERR_FILENO, &bytes, bytes.count, max(0, lseek(STDERR_FILENO, 0, SEEK_END) - off_t(bytes.count))
        )
        ftruncate(STDERR_FILENO, 0)
        lseek(STDERR_FILENO, 0, SEEK_SET)
        let lines = String(decoding: bytes.prefix(max(0, count)), as: UTF8.self).split(separator: "\n")
        guard let line = lines.last(where: { $0.contains("Fatal error") || $0.contains(" failed") }) else {
            let causes = [
                SIGSEGV: "it reached invalid memory, or recursed without end", SIGABRT: "it aborted",
            ]
            return .crash(
                lines.last { $0.hasPrefix("Could not cast") }.map(withoutAddresses) ?? causes[signal]
                    ?? "a number overflowed, or a check failed", at: nil)
        }
        let parts = line.split(separator: ":", maxSplits: 2)
        guard parts.count == 3, let number = Int(parts[1]) else {
            return .crash(withoutAddresses(line), at: nil)
        }
        // A line of the standard library tells the user nothing.
        let position = parts[0].hasPrefix("Swift/") ? nil : FilePosition(file: String(parts[0]), line: number)
        return .crash(withoutAddresses(parts[2].dropFirst()), at: position)
    }

    /// Addresses differ from run to run, and messages are stored in references.
    private static func withoutAddresses(_ text: Substring) -> String {
        text.replacingOccurrences(
            of: #" ?\(?0x[0-9a-f]+\)?|TesseraProgram\.|TesseraUIKit\."#, with: "", options: .regularExpression
        )
    }
}
