open class Timer: NSObject, @unchecked Sendable {
    public private(set) var timeInterval: TimeInterval
    public private(set) var isValid: Bool = true
    public package(set) var userInfo: Any?
    open var tolerance: TimeInterval = 0

    private var block: ((Timer) -> Void)?
    private var due: Nanoseconds
    /// Where it fires, once a run loop that is running has it.
    private var queue: DispatchQueue?
    private var next: WorkQueue.Piece?

    public init(fire date: Date, interval: TimeInterval, repeats: Bool, block: @escaping (Timer) -> Void) {
        timeInterval = repeats ? max(interval, Self.shortestInterval) : 0
        due = VirtualClock.reading + Nanoseconds(until: date)
        self.block = block
    }

    public convenience init(timeInterval: TimeInterval, repeats: Bool, block: @escaping (Timer) -> Void) {
        self.init(fire: .distantPast, interval: timeInterval, repeats: repeats, block: block)
        due += Nanoseconds(seconds: max(timeInterval, Self.shortestInterval))
    }

    @discardableResult
    open class func scheduledTimer(
        withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping (Timer) -> Void
    ) -> Timer {
        let timer = Timer(timeInterval: interval, repeats: repeats, block: block)
        RunLoop.current.add(timer, forMode: .default)
        return timer
    }

    open var fireDate: Date {
        get { Date() + (due - VirtualClock.reading).seconds }
        set {
            due = VirtualClock.reading + Nanoseconds(until: newValue)
            schedule()
        }
    }

    open func fire() {
        block?(self)
        if timeInterval == 0 { invalidate() }
    }

    open func invalidate() {
        isValid = false
        block = nil
        userInfo = nil
        next?.cancel()
    }

    func start(on queue: DispatchQueue) {
        guard self.queue == nil else { return }
        self.queue = queue
        schedule()
    }

    private static let shortestInterval: TimeInterval = 0.0001

    private func schedule() {
        next?.cancel()
        guard isValid, let queue else { return }
        next = WorkQueue.add(on: queue, after: due - VirtualClock.reading) { [self] in
            if timeInterval > 0 {
                // Firings that were missed while the thread was blocked are not made up for.
                let period = Nanoseconds(seconds: timeInterval)
                due += (max(0, VirtualClock.reading - due) / period + 1) * period
                schedule()
            }
            fire()
        }
    }
}
