// These take the place of Dispatch's types in the app's code. Every queue is the one WorkQueue.

public final class DispatchQueue: NSObject, @unchecked Sendable {
    public typealias Attributes = Dispatch.DispatchQueue.Attributes
    public typealias AutoreleaseFrequency = Dispatch.DispatchQueue.AutoreleaseFrequency

    public static let main: DispatchQueue = DispatchQueue(label: "com.apple.main-thread")
    public let label: String

    public init(
        label: String, qos: DispatchQoS = .unspecified, attributes: Attributes = [],
        autoreleaseFrequency: AutoreleaseFrequency = .inherit, target: DispatchQueue? = nil
    ) { self.label = label }

    public static func global(qos: DispatchQoS.QoSClass = .default) -> DispatchQueue {
        DispatchQueue(label: "global")
    }

    public static func concurrentPerform(iterations: Int, execute work: (Int) -> Void) {
        for index in 0..<max(0, iterations) { work(index) }
    }

    public func async(
        group: DispatchGroup? = nil, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
        execute work: @escaping () -> Void
    ) {
        group?.enter()
        WorkQueue.add {
            work()
            group?.leave()
        }
    }

    public func async(execute item: DispatchWorkItem) { WorkQueue.add(item.perform) }

    public func sync<Value>(flags: DispatchWorkItemFlags = [], execute work: () throws -> Value) rethrows
        -> Value
    {
        try work()
    }

    public func asyncAfter(
        deadline: DispatchTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
        execute work: @escaping () -> Void
    ) {
        // Apps write `.now()` for the next turn of the run loop.
        guard deadline > .now() else { return WorkQueue.add(work) }
        reportStandIn(
            .unsupported, for: "delayed work", affects: .look,
            "no time passes here, so work that is put off until later does not run")
    }

    public func asyncAfter(deadline: DispatchTime, execute item: DispatchWorkItem) {
        asyncAfter(deadline: deadline, execute: item.perform)
    }
}

public final class DispatchWorkItem: @unchecked Sendable {
    public private(set) var isCancelled: Bool = false
    private let block: () -> Void

    public init(
        qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], block: @escaping () -> Void
    ) {
        self.block = block
    }

    public func cancel() { isCancelled = true }

    public func perform() {
        if !isCancelled { block() }
    }
}

public final class DispatchGroup: NSObject, @unchecked Sendable {
    private var entered: Int = 0
    private var waiting: [() -> Void] = []

    public override init() {}

    public func enter() { entered += 1 }

    public func leave() {
        entered -= 1
        releaseIfEmpty()
    }

    public func notify(
        qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], queue: DispatchQueue,
        execute work: @escaping () -> Void
    ) {
        waiting.append(work)
        releaseIfEmpty()
    }

    public func wait() { waitForQueuedWork { entered <= 0 } }

    private func releaseIfEmpty() {
        guard entered <= 0 else { return }
        for work in waiting { WorkQueue.add(work) }
        waiting = []
    }
}

public final class DispatchSemaphore: NSObject, @unchecked Sendable {
    private var value: Int

    public init(value: Int) { self.value = value }

    @discardableResult public func signal() -> Int {
        value += 1
        return 0
    }

    public func wait() {
        waitForQueuedWork { value > 0 }
        value -= 1
    }
}

/// Waiting means running the queued work that would end the wait.
func waitForQueuedWork(until isDone: () -> Bool) {
    while !isDone() {
        guard WorkQueue.runNext() else {
            fail(.cannotRun, "the code waits for something that never comes here, such as the network")
        }
    }
}

public enum DispatchPredicate {
    case onQueue(DispatchQueue)
    case onQueueAsBarrier(DispatchQueue)
    case notOnQueue(DispatchQueue)
}

/// With one queue for all, no such condition can be judged.
public func dispatchPrecondition(condition: @autoclosure () -> DispatchPredicate) {}
