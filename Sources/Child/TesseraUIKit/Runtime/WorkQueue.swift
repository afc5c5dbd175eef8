/// All the work that the app has queued, on any queue or in any task. It runs in order and one piece at a
/// time, when the driver says so, and so a picture is the same on every run. Nothing that waits for a time
/// to pass ever runs.
package enum WorkQueue {
    /// How many pieces run before the app is taken to queue work without end.
    private static let mostPieces: Int = 5000
    private static let lock: NSLock = NSLock()
    nonisolated(unsafe) private static var pieces: [() -> Void] = []
    nonisolated(unsafe) private static var runGuarded: (() -> Void) -> Void = { $0() }
    nonisolated(unsafe) private static var isInstalled: Bool = false
    /// Takes the jobs of the task that `run` is starting, in place of the queue.
    nonisolated(unsafe) private static var takeNextJob: ((UnownedJob) -> Void)?

    /// Takes over Swift's tasks. `guarding` runs each piece of work.
    package static func install(guarding: @escaping (() -> Void) -> Void) {
        typealias Hook = @convention(c) (UnsafeRawPointer, UnsafeRawPointer) -> Void
        runGuarded = guarding
        isInstalled = true
        symbol("swift_task_enqueueGlobal_hook")?.assumingMemoryBound(to: Hook?.self).pointee = { pointer, _ in
            let job = unsafeBitCast(pointer, to: UnownedJob.self)
            if let take = WorkQueue.takeNextJob { return take(job) }
            WorkQueue.add { job.runSynchronously(on: MainActor.sharedUnownedExecutor) }
        }
    }

    static func add(_ work: @escaping () -> Void) { lock.withLock { pieces.append(work) } }

    /// Runs everything that is waiting, and `afterEachRound` whenever something may have run.
    package static func drain(afterEachRound: () -> Void = {}) {
        var count = 0
        repeat {
            let waiting = lock.withLock { pieces.count }
            for _ in 0..<waiting { runNext() }
            if isInstalled { run(drainSystemMainQueue) }
            afterEachRound()
            count += waiting
        } while count < mostPieces && lock.withLock({ !pieces.isEmpty })
        guard count >= mostPieces else { return }
        lock.withLock { pieces = [] }
        reportStandIn(
            .unsupported, for: "endless work", affects: .items,
            "the app queues work without end, and the rest of it is not run")
    }

    /// Runs one piece, and says whether there was one.
    @discardableResult static func runNext() -> Bool {
        guard let work = lock.withLock({ pieces.isEmpty ? nil : pieces.removeFirst() }) else { return false }
        run(work)
        return true
    }

    /// Runs work inside a task of its own.
    ///
    /// A jump out of a trap leaves the runtime with a record of the task that trapped. Returning from the job
    /// around it puts that record right. Until then, the outer task must not go on: it would free its own memory
    /// as the other's.
    private static func run(_ work: @escaping () -> Void) {
        guard isInstalled else { return work() }
        nonisolated(unsafe) let work = work
        var outer: UnownedJob?
        nonisolated(unsafe) let take: (UnownedJob) -> Void = { outer = $0 }
        takeNextJob = take
        Task.detached {
            await withUnsafeContinuation { (rest: UnsafeContinuation<Void, Never>) in
                let task = withUnsafeCurrentTask { $0?.hashValue }
                takeNextJob = nil
                runGuarded(work)
                takeNextJob = take
                if withUnsafeCurrentTask(body: { $0?.hashValue }) == task { rest.resume() }
            }
        }
        // The task is enqueued again each time that it leaves the main actor.
        while let job = outer.take() { job.runSynchronously(on: MainActor.sharedUnownedExecutor) }
        takeNextJob = nil
    }

    /// A task that resumes on the main actor passes no hook. Running the run loop would fire timers too.
    private static func drainSystemMainQueue() {
        typealias Drain = @convention(c) (UnsafeRawPointer?) -> Void
        symbol("_dispatch_main_queue_callback_4CF").map { unsafeBitCast($0, to: Drain.self) }?(nil)
    }

    private static func symbol(_ name: String) -> UnsafeMutableRawPointer? {
        dlsym(dlopen(nil, RTLD_NOW), name)
    }
}

/// Suspends a task for good, as waiting for a time or for the network does here.
package func neverResume() async {
    await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in }
}
