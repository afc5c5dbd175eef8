open class RunLoop: NSObject, @unchecked Sendable {
    public typealias Mode = Foundation.RunLoop.Mode

    private static let mainLoop: RunLoop = RunLoop(queue: .main)

    package let queue: DispatchQueue
    /// A background thread's timers fire only if the app runs its loop.
    private var waitingTimers: [Timer] = []

    private init(queue: DispatchQueue) { self.queue = queue }

    open class var main: RunLoop { mainLoop }

    open class var current: RunLoop {
        guard !Thread.isMainThread else { return mainLoop }
        let loop = WorkQueue.context.runLoop ?? RunLoop(queue: .global())
        WorkQueue.context.runLoop = loop
        return loop
    }

    open var currentMode: Mode? { .default }

    open func add(_ timer: Timer, forMode mode: Mode) {
        // Nobody drags a scroll view here, so the loop is never in another mode.
        guard mode == .default || mode == .common else { return }
        if self === Self.mainLoop { timer.start(on: queue) } else { waitingTimers.append(timer) }
    }

    open func perform(_ block: @escaping () -> Void) { WorkQueue.add(on: queue, block) }
    open func perform(inModes modes: [Mode], block: @escaping () -> Void) { perform(block) }

    open func run() {
        startWaitingTimers()
        guard self !== Self.mainLoop else { return run(until: .distantFuture) }
        World.current.abandonWork()
    }

    open func run(until limit: Date) {
        startWaitingTimers()
        WorkQueue.wait(for: Nanoseconds(until: limit), servingOwnQueue: true) { false }
    }

    /// Returns once one piece of work has run.
    @discardableResult open func run(mode: Mode, before limit: Date) -> Bool {
        startWaitingTimers()
        let count = WorkQueue.piecesRun
        WorkQueue.wait(for: Nanoseconds(until: limit), servingOwnQueue: true) { WorkQueue.piecesRun > count }
        return true
    }

    private func startWaitingTimers() {
        for timer in waitingTimers { timer.start(on: queue) }
        waitingTimers = []
    }
}

#if !canImport(Darwin)
    extension RunLoop.Mode {
        public static let tracking: RunLoop.Mode = RunLoop.Mode("UITrackingRunLoopMode")
    }

    public typealias CFAbsoluteTime = Double
    public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { Date().timeIntervalSinceReferenceDate }
#endif
