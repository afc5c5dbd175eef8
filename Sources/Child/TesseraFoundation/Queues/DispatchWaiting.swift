// Dispatch's ways of waiting for work.

public final class DispatchGroup: DispatchObject, @unchecked Sendable {
    private var entered: Int = 0
    private var waiting: [(queue: DispatchQueue, work: () -> Void)] = []

    public override init() {}

    public func enter() { entered += 1 }

    public func leave() {
        WorkQueue.whenAwake { [self] in
            guard entered > 0 else {
                World.current.fail(.crash, "a dispatch group was left more than entered")
            }
            entered -= 1
            releaseIfEmpty()
        }
    }

    public func notify(
        qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], queue: DispatchQueue,
        execute work: @escaping () -> Void
    ) {
        waiting.append((queue, work))
        releaseIfEmpty()
    }

    public func notify(queue: DispatchQueue, work: DispatchWorkItem) {
        notify(queue: queue, execute: work.perform)
    }

    public func wait() { WorkQueue.wait { entered == 0 } }

    @discardableResult public func wait(timeout: DispatchTime) -> DispatchTimeoutResult {
        WorkQueue.wait(for: Nanoseconds(until: timeout)) { entered == 0 } ? .success : .timedOut
    }

    @discardableResult public func wait(wallTimeout: DispatchWallTime) -> DispatchTimeoutResult {
        wait(timeout: .now() + Nanoseconds(until: wallTimeout).seconds)
    }

    private func releaseIfEmpty() {
        guard entered == 0 else { return }
        for (queue, work) in waiting { queue.add(work) }
        waiting = []
    }
}

public final class DispatchSemaphore: DispatchObject, @unchecked Sendable {
    private var value: Int

    public init(value: Int) { self.value = value }

    @discardableResult public func signal() -> Int {
        WorkQueue.whenAwake { self.value += 1 }
        return 0
    }

    public func wait() { wait(timeout: .distantFuture) }

    @discardableResult public func wait(timeout: DispatchTime) -> DispatchTimeoutResult {
        guard value > 0 || WorkQueue.wait(for: Nanoseconds(until: timeout), until: { value > 0 }) else {
            return .timedOut
        }
        value -= 1
        return .success
    }

    @discardableResult public func wait(wallTimeout: DispatchWallTime) -> DispatchTimeoutResult {
        wait(timeout: .now() + Nanoseconds(until: wallTimeout).seconds)
    }
}

public final class DispatchWorkItem: @unchecked Sendable {
    public private(set) var isCancelled: Bool = false
    private let block: () -> Void
    /// It is left when the item has first been performed, or passed over for being cancelled.
    private let completion: DispatchGroup = DispatchGroup()
    private var isComplete: Bool = false

    public init(
        qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], block: @escaping () -> Void
    ) {
        self.block = block
        completion.enter()
    }

    public func cancel() { isCancelled = true }

    public func perform() {
        if !isCancelled { block() }
        guard !isComplete else { return }
        isComplete = true
        completion.leave()
    }

    public func wait() { completion.wait() }

    @discardableResult public func wait(timeout: DispatchTime) -> DispatchTimeoutResult {
        completion.wait(timeout: timeout)
    }

    public func notify(
        qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], queue: DispatchQueue,
        execute work: @escaping () -> Void
    ) {
        completion.notify(queue: queue, execute: work)
    }

    public func notify(queue: DispatchQueue, execute item: DispatchWorkItem) {
        completion.notify(queue: queue, work: item)
    }
}
