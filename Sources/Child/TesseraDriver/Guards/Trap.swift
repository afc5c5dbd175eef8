internal import CProcessControl
import TesseraFoundation

/// Why a piece of the app's code stopped short.
enum Trap: Error {
    /// It reached code that could not be compiled.
    case lost(site: Int)
    /// It read a property or argument that has a value only in the running app.
    case unset(site: Int)
    /// It crashed, or did what UIKit throws on.
    case crash(Crash)
}

/// Catches traps by jumping out of them. What was half done stays so, and what was allocated leaks, which a
/// process that draws one screen can afford.
enum Traps {
    /// Where the innermost guard resumes. Only one thread runs the app's code at a time.
    nonisolated(unsafe) private static var place: UnsafeMutableRawPointer?
    nonisolated(unsafe) private static var guardedThread: pthread_t = pthread_self()
    nonisolated(unsafe) private static var caught: Trap?

    /// Runs `body`, and gives the trap that stopped it, if any.
    static func attempt(_ body: () -> Void) -> Trap? {
        let outer = (place, guardedThread)
        let lockTakings = HeldLocks.takings
        guardedThread = pthread_self()
        let isFinished = withoutActuallyEscaping(body) { body in
            withUnsafePointer(to: Closure(body: body)) { tessera_call_escapable($0, &place) }
        }
        (place, guardedThread) = outer
        guard !isFinished else { return nil }
        HeldLocks.release(takenAfter: lockTakings)
        return caught
    }

    static func raise(_ trap: Trap) -> Never {
        guard let place, pthread_equal(guardedThread, pthread_self()) != 0 else { endRun(after: trap) }
        caught = trap
        tessera_escape(place)
    }

    private struct Closure {
        var body: () -> Void
    }
}
