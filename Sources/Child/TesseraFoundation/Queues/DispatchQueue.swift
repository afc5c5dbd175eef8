public class DispatchObject: NSObject, @unchecked Sendable {}

// swift-format-ignore: TypeNamesShouldBeCapitalized
public typealias dispatch_queue_t = DispatchQueue

public final class DispatchQueue: DispatchObject, @unchecked Sendable {
    public typealias Attributes = Dispatch.DispatchQueue.Attributes
    public typealias AutoreleaseFrequency = Dispatch.DispatchQueue.AutoreleaseFrequency

    public static let main: DispatchQueue = DispatchQueue(label: "com.apple.main-thread")
    private static let background: DispatchQueue = DispatchQueue(
        label: "com.apple.root.default-qos", attributes: .concurrent)

    public let label: String
    public let qos: DispatchQoS
    /// A serial queue whose work has slept starts no more until then.
    var asleepUntil: Nanoseconds = 0

    private let isSerial: Bool
    private var target: DispatchQueue?
    private var specifics: [(key: AnyObject, value: Any)] = []
    private var suspensions: Int
    private var heldWork: [() -> Void] = []

    public init(
        label: String, qos: DispatchQoS = .unspecified, attributes: Attributes = [],
        autoreleaseFrequency: AutoreleaseFrequency = .inherit, target: DispatchQueue? = nil
    ) {
        self.label = label
        self.qos = qos
        self.target = target
        isSerial = !attributes.contains(.concurrent)
        suspensions = attributes.contains(.initiallyInactive) ? 1 : 0
    }

    public static func global(qos: DispatchQoS.QoSClass = .default) -> DispatchQueue { background }

    public static func concurrentPerform(iterations: Int, execute work: (Int) -> Void) {
        for index in 0..<max(0, iterations) { work(index) }
    }

    /// The queue that keeps this one's work from running side by side, if any does.
    var serialQueue: DispatchQueue? { target?.serialQueue ?? (isSerial ? self : nil) }

    func isOrTargets(_ other: DispatchQueue) -> Bool { self === other || target?.isOrTargets(other) == true }

    public func setTarget(queue: DispatchQueue?) { if queue?.isOrTargets(self) != true { target = queue } }

    // MARK: Work

    public func async(
        group: DispatchGroup? = nil, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
        execute work: @escaping () -> Void
    ) {
        guard let group else { return add(after: 0, work) }
        group.enter()
        add(after: 0) {
            work()
            group.leave()
        }
    }

    public func async(execute item: DispatchWorkItem) { add(after: 0, item.perform) }

    public func async(group: DispatchGroup, execute item: DispatchWorkItem) {
        self.async(group: group, execute: item.perform)
    }

    public func asyncAfter(
        deadline: DispatchTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
        execute work: @escaping () -> Void
    ) {
        add(after: Nanoseconds(until: deadline), work)
    }

    public func asyncAfter(
        wallDeadline: DispatchWallTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
        execute work: @escaping () -> Void
    ) {
        add(after: Nanoseconds(until: wallDeadline), work)
    }

    public func asyncAfter(deadline: DispatchTime, execute item: DispatchWorkItem) {
        add(after: Nanoseconds(until: deadline), item.perform)
    }

    public func asyncAfter(wallDeadline: DispatchWallTime, execute item: DispatchWorkItem) {
        add(after: Nanoseconds(until: wallDeadline), item.perform)
    }

    public func sync<Value>(flags: DispatchWorkItemFlags = [], execute work: () throws -> Value) rethrows
        -> Value
    {
        let outer = WorkQueue.context
        if !outer.isOn(self), self !== Self.background { runEarlierWork() }
        WorkQueue.context.queues.append(self)
        if isOrTargets(.main) { WorkQueue.context.thread = .main }
        defer {
            WorkQueue.context.queues = outer.queues
            WorkQueue.context.thread = outer.thread
        }
        return try work()
    }

    public func sync(execute item: DispatchWorkItem) { sync(execute: item.perform) }
    public func asyncAndWait<Value>(execute work: () throws -> Value) rethrows -> Value {
        try sync(execute: work)
    }

    public func suspend() { suspensions += 1 }
    public func activate() { resume() }

    public func resume() {
        suspensions = max(0, suspensions - 1)
        guard suspensions == 0 else { return }
        for work in heldWork { add(after: 0, work) }
        heldWork = []
    }

    package func add(after delay: Nanoseconds = 0, _ work: @escaping () -> Void) {
        WorkQueue.add(on: self, after: delay) { [self] in
            if suspensions > 0 { heldWork.append(work) } else { work() }
        }
    }

    /// Apps write with `async` and read with `sync`, and count on the read coming second.
    private func runEarlierWork() {
        let end = WorkQueue.add(on: self) {}
        while end.work != nil, let piece = WorkQueue.schedule.takeReady(where: { $0.queue === self }) {
            guard piece !== end else { return }
            WorkQueue.run(piece)
        }
        // The queue, or the code that is running, has slept, so the mark lies in the future.
        end.cancel()
    }

    // MARK: Values by key

    public func setSpecific<Value>(key: DispatchSpecificKey<Value>, value: Value?) {
        specifics.removeAll { $0.key === key }
        if let value { specifics.append((key, value)) }
    }

    public func getSpecific<Value>(key: DispatchSpecificKey<Value>) -> Value? {
        specifics.first { $0.key === key }?.value as? Value
    }

    public static func getSpecific<Value>(key: DispatchSpecificKey<Value>) -> Value? {
        let chain = sequence(first: WorkQueue.context.queues.last ?? .main, next: \.target)
        return chain.lazy.compactMap { $0.getSpecific(key: key) }.first
    }
}

public enum DispatchPredicate {
    case onQueue(DispatchQueue)
    case onQueueAsBarrier(DispatchQueue)
    case notOnQueue(DispatchQueue)
}

/// In a task the queue is not known, and so every condition holds.
public func dispatchPrecondition(condition: @autoclosure () -> DispatchPredicate) {
    let context = WorkQueue.context
    guard context.thread != .task else { return }
    switch condition() {
    case .onQueue(let queue), .onQueueAsBarrier(let queue):
        // Every background queue ends in a global one.
        let isOnGlobal = queue === DispatchQueue.global() && context.thread == .background
        guard !context.isOn(queue), !isOnGlobal else { return }
        World.current.fail(.crash, "code that must run on the queue \(queue.label) ran on another")
    case .notOnQueue(let queue):
        guard context.isOn(queue) else { return }
        World.current.fail(.crash, "code that must not run on the queue \(queue.label) ran on it")
    }
}
