// There is one thread, so code that blocks runs the other threads' work from where it stands.

extension WorkQueue {
    /// Runs other work, and lets time pass, until `isDone`. Gives `false` if the timeout comes first.
    ///
    /// The work of a serial queue that is blocked does not run, unless this is a run loop that serves it.
    @discardableResult
    static func wait(
        for timeout: Nanoseconds = VirtualClock.never, servingOwnQueue: Bool = false, until isDone: () -> Bool
    ) -> Bool {
        let start = VirtualClock.now
        let deadline = timeout < VirtualClock.never ? VirtualClock.reading + timeout : nil
        let holdsUpPicture = context.thread == .main || (context.thread == .task && deadline == nil)
        let latest = holdsUpPicture ? VirtualClock.never : max(mark + patience, start)
        let blocked = servingOwnQueue ? [] : waitingContexts.filter { $0.thread == .background } + [context]
        let lastPiece = piecesRun + mostPieces
        // The scene's wait starts only once the main thread is free.
        defer { if context.thread == .main { mark += VirtualClock.now - start } }

        OperationQueue.advanceAll()
        while !isDone() {
            guard piecesRun < lastPiece else { giveUpWaiting() }
            let piece = schedule.takeReady { piece in
                piece.queue?.serialQueue.map { queue in !blocked.contains { $0.isOn(queue) } } ?? true
            }
            if let piece {
                run(piece)
            } else if let due = schedule.nextDue, due <= min(deadline ?? latest, latest) {
                advance(to: due)
            } else if let deadline, deadline <= latest {
                advance(to: deadline)
                return false
            } else {
                giveUpWaiting()
            }
        }
        return true
    }

    /// A background thread goes on at once, with its clock ahead, so that whatever it queues next is as late
    /// as it would be. Threads that sleep side by side thus wake in the right order.
    static func sleep(for length: Nanoseconds) {
        guard context.thread != .main else {
            wait(for: length) { false }
            return
        }
        guard length < VirtualClock.never, admitDelay() else { World.current.abandonWork() }
        context.wakingTime = min(VirtualClock.reading + length, VirtualClock.never)
        for queue in context.queues { queue.serialQueue?.asleepUntil = context.wakingTime }
    }

    /// Does something that other threads can see, at the time that the running code believes it is.
    static func whenAwake(_ change: @escaping () -> Void) {
        if context.wakingTime > VirtualClock.now { add(on: .global(), change) } else { change() }
    }

    private static func giveUpWaiting() -> Never {
        guard context.thread == .background else {
            World.current.fail(.cannotRun, "the code waits for something that never comes here")
        }
        World.report(
            .unsupported, for: "blocked thread", affects: .items,
            "a background thread is still blocked at the end of the wait, and does not go on after it")
        World.current.abandonWork()
    }
}
