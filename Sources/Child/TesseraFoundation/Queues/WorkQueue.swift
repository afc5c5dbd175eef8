/// All the work that the app has queued, on any queue, in any task and for any time. It runs in order and one
/// piece at a time, when the driver says so, and so a picture is the same on every run.
package enum WorkQueue {
    package final class Piece {
        let due: Nanoseconds
        /// `nil` for a job of a task.
        let queue: DispatchQueue?
        let isLaunchWork: Bool
        var work: (() -> Void)?

        init(due: Nanoseconds, queue: DispatchQueue?, isLaunchWork: Bool, work: (() -> Void)?) {
            self.due = due
            self.queue = queue
            self.isLaunchWork = isLaunchWork
            self.work = work
        }

        package func cancel() { work = nil }
    }

    /// How often work may queue more work for the same moment, and how many pieces that may come to.
    static let mostRounds: Int = 5000
    static let mostPieces: Int = 100_000
    /// How many delayed pieces may be queued in one wait.
    static let mostDelays: Int = 10_000

    /// Whether the app's launch is running, or work that it queued.
    nonisolated(unsafe) package static var isLaunchWork: Bool = false
    nonisolated(unsafe) static var context: WorkContext = WorkContext(thread: .main, queues: [.main])
    /// The contexts of the pieces further down the stack, which are waiting.
    nonisolated(unsafe) private(set) static var waitingContexts: [WorkContext] = []
    nonisolated(unsafe) package private(set) static var piecesRun: Int = 0
    nonisolated(unsafe) static var schedule: Schedule = Schedule()
    /// The moment from which the next `pass` counts.
    nonisolated(unsafe) static var mark: Nanoseconds = 0
    /// How long after `mark` the next picture is expected. A background thread that waits gets no further.
    nonisolated(unsafe) private(set) static var patience: Nanoseconds = 0
    nonisolated(unsafe) private static var delays: Int = 0
    nonisolated(unsafe) private static var hasMetEndlessWork: Bool = false

    static func start(expectingToPass seconds: Double) {
        schedule = Schedule()
        mark = 0
        patience = Nanoseconds(seconds: seconds)
        delays = 0
        hasMetEndlessWork = false
    }

    // MARK: Queuing

    /// Queues work for the main thread.
    package static func add(_ work: @escaping () -> Void) { add(on: .main, work) }

    /// Queues work for the main thread, some seconds from now.
    @discardableResult package static func add(after seconds: Double, _ work: @escaping () -> Void) -> Piece {
        add(on: .main, after: Nanoseconds(seconds: seconds), work)
    }

    @discardableResult
    package static func add(
        on queue: DispatchQueue?, after delay: Nanoseconds = 0, _ work: @escaping () -> Void
    )
        -> Piece
    {
        let due = VirtualClock.reading + min(max(0, delay), VirtualClock.never)
        let isRefused = delay > 0 && !admitDelay()
        let piece = Piece(due: due, queue: queue, isLaunchWork: isLaunchWork, work: isRefused ? nil : work)
        if !isRefused { schedule.add(piece) }
        return piece
    }

    /// Counts a delay, and says whether it is within the limit.
    static func admitDelay() -> Bool {
        delays += 1
        guard delays > mostDelays else { return true }
        World.report(
            .unsupported, for: "endless timer", affects: .look,
            "the app's timers and delays are past the limit of 10,000 in one wait, and the rest do not run")
        return false
    }

    // MARK: Running

    package static var hasWorkDue: Bool { schedule.readyCount > 0 }

    /// Runs all that is due, and `afterEachRound` whenever something may have run. It lets no time pass.
    package static func drain(afterEachRound: () -> Void = {}) {
        // Once work is known to be endless, each tick of a timer must not pay the whole limit again.
        var roundsLeft = hasMetEndlessWork ? 20 : mostRounds
        let lastPiece = piecesRun + mostPieces
        OperationQueue.advanceAll()
        repeat {
            for _ in 0..<schedule.readyCount {
                if let piece = schedule.takeReady() { run(piece) }
            }
            afterEachRound()
            OperationQueue.advanceAll()
            roundsLeft -= 1
        } while schedule.readyCount > 0 && roundsLeft > 0 && piecesRun < lastPiece
        guard schedule.readyCount > 0 else { return }
        schedule.dropReady()
        hasMetEndlessWork = true
        World.report(
            .unsupported, for: "endless work", affects: .items,
            "the app queues work without end, and the rest of it is not run")
    }

    /// Lets time pass: runs all that falls due, in order, and `afterEachRound` whenever something may have run.
    package static func pass(seconds: Double, afterEachRound: () -> Void = {}) {
        let usualPatience = patience
        patience = Nanoseconds(seconds: seconds)
        drain(afterEachRound: afterEachRound)
        while let due = schedule.nextDue, due <= mark + patience {
            advance(to: due)
            drain(afterEachRound: afterEachRound)
        }
        advance(to: min(mark + patience, VirtualClock.never))
        mark = VirtualClock.now
        patience = usualPatience
        delays = 0
    }

    static func advance(to moment: Nanoseconds) {
        VirtualClock.now = max(VirtualClock.now, moment)
        schedule.release(until: VirtualClock.now)
    }

    static func run(_ piece: Piece) {
        guard let work = piece.work else { return }
        if let serial = piece.queue?.serialQueue, serial.asleepUntil > VirtualClock.now {
            return schedule.add(piece, at: serial.asleepUntil)
        }
        piece.work = nil
        piecesRun += 1
        let wasLaunchWork = isLaunchWork
        let depth = waitingContexts.count
        waitingContexts.append(context)
        context = WorkContext(of: piece.queue)
        isLaunchWork = piece.isLaunchWork
        if piece.queue == nil { TaskJobs.run(work) } else { World.current.run(work) }
        // A jump out of a trap may have left contexts behind.
        context = waitingContexts[depth]
        waitingContexts.removeSubrange(depth...)
        isLaunchWork = wasLaunchWork
        OperationQueue.advanceAll()
    }
}
