open class OperationQueue: NSObject, @unchecked Sendable {
    public static let defaultMaxConcurrentOperationCount: Int = -1

    private static let mainQueue: OperationQueue = {
        let queue = OperationQueue()
        queue.underlyingQueue = .main
        queue.maxConcurrentOperationCount = 1
        return queue
    }()

    /// The queues that have operations.
    nonisolated(unsafe) private static var active: [OperationQueue] = []
    nonisolated(unsafe) private static var isAdvancing: Bool = false

    open var name: String?
    open var qualityOfService: QualityOfService = .default
    open var maxConcurrentOperationCount: Int = defaultMaxConcurrentOperationCount
    open var underlyingQueue: DispatchQueue?
    open var isSuspended: Bool = false

    private var pending: [Operation] = []
    /// Those whose `start` has been queued and has not returned.
    private var starting: [Operation] = []
    /// Those whose `start` has returned, and that may go on working.
    private var started: [Operation] = []
    private var barrier: Operation?

    public override init() {}

    open class var main: OperationQueue { mainQueue }

    open class var current: OperationQueue? {
        WorkQueue.context.operationQueue ?? (Thread.isMainThread ? mainQueue : nil)
    }

    open var operations: [Operation] { started + starting + pending }
    open var operationCount: Int { started.count + starting.count + pending.count }

    open func addOperation(_ block: @escaping () -> Void) { addOperation(BlockOperation(block: block)) }

    open func addOperation(_ operation: Operation) {
        if let barrier, barrier.isQueued { operation.addDependency(barrier) }
        operation.isQueued = true
        WorkQueue.whenAwake { [self] in
            pending.append(operation)
            if !Self.active.contains(self) { Self.active.append(self) }
            startWhatIsReady()
        }
    }

    open func addOperations(_ operations: [Operation], waitUntilFinished wait: Bool) {
        for operation in operations { addOperation(operation) }
        if wait { WorkQueue.wait { !operations.contains(where: \.isQueued) } }
    }

    open func addBarrierBlock(_ block: @escaping () -> Void) {
        let operation = BlockOperation(block: block)
        for earlier in operations { operation.addDependency(earlier) }
        addOperation(operation)
        barrier = operation
    }

    open func cancelAllOperations() { for operation in operations { operation.cancel() } }
    open func waitUntilAllOperationsAreFinished() { WorkQueue.wait { operationCount == 0 } }

    /// Sees which operations have finished or become ready. Foundation learns that by key-value observing.
    static func advanceAll() {
        guard !active.isEmpty, !isAdvancing else { return }
        isAdvancing = true
        // An operation's state is the app's code, which may trap.
        World.current.run {
            for queue in active { queue.retireWhatHasFinished() }
            for queue in active { queue.startWhatIsReady() }
        }
        active.removeAll { $0.operationCount == 0 }
        isAdvancing = false
    }

    private func retireWhatHasFinished() {
        for operation in started where operation.isFinished { operation.complete() }
        started.removeAll { !$0.isQueued }
    }

    private func startWhatIsReady() {
        // The system would choose a limit of about this, and it keeps each look at a long queue short.
        let limit = maxConcurrentOperationCount < 0 ? 64 : maxConcurrentOperationCount
        while !isSuspended, starting.count + started.count < limit, let index = indexOfNext {
            let operation = pending.remove(at: index)
            starting.append(operation)
            WorkQueue.add(on: underlyingQueue ?? .global()) { [self] in
                WorkQueue.context.operationQueue = self
                World.current.run(operation.start)
                WorkQueue.whenAwake { [self] in
                    starting.removeAll { $0 === operation }
                    started.append(operation)
                }
            }
        }
    }

    /// The earliest of the most urgent operations that are ready.
    private var indexOfNext: Int? {
        var best: Int?
        for (index, operation) in pending.enumerated() {
            if let best, operation.queuePriority.rawValue <= pending[best].queuePriority.rawValue { continue }
            if operation.isReady { best = index }
        }
        return best
    }
}
