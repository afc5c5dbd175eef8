open class Operation: NSObject, @unchecked Sendable {
    public enum QueuePriority: Int, Sendable {
        case veryLow = -8
        case low = -4
        case normal = 0
        case high = 4
        case veryHigh = 8
    }

    open var name: String?
    open var queuePriority: QueuePriority = .normal
    open var qualityOfService: QualityOfService = .default
    open var completionBlock: (() -> Void)?
    public private(set) var dependencies: [Operation] = []
    /// Whether a queue has it, and has yet to see it finish.
    var isQueued: Bool = false

    private var wasCancelled: Bool = false
    private var isRunningMain: Bool = false
    private var hasRunMain: Bool = false

    public override init() {}

    open var isCancelled: Bool { wasCancelled }
    open var isExecuting: Bool { isRunningMain }
    open var isFinished: Bool { hasRunMain }
    open var isAsynchronous: Bool { false }
    open var isConcurrent: Bool { isAsynchronous }
    open var isReady: Bool { isCancelled || dependencies.allSatisfy { $0.isFinished && !$0.isQueued } }

    open func main() {}
    open func cancel() { wasCancelled = true }
    open func addDependency(_ operation: Operation) { dependencies.append(operation) }
    open func removeDependency(_ operation: Operation) { dependencies.removeAll { $0 === operation } }
    open func waitUntilFinished() { WorkQueue.wait { isFinished } }

    open func start() {
        isRunningMain = !isCancelled
        if isRunningMain { main() }
        isRunningMain = false
        hasRunMain = true
        if !isQueued { complete() }
    }

    // A queue looks at its operations after every piece of work, so it needs no word of their changes.
    #if !canImport(ObjectiveC)
        public func willChangeValue(forKey key: String) {}
        public func didChangeValue(forKey key: String) {}
    #endif

    func complete() {
        isQueued = false
        if let completionBlock { WorkQueue.add(on: .global(), completionBlock) }
        completionBlock = nil
    }
}

#if !canImport(ObjectiveC)
    extension NSObjectProtocol where Self: Operation {
        public func willChangeValue<Value>(for keyPath: KeyPath<Self, Value>) {}
        public func didChangeValue<Value>(for keyPath: KeyPath<Self, Value>) {}
    }
#endif

open class BlockOperation: Operation, @unchecked Sendable {
    public private(set) var executionBlocks: [() -> Void] = []

    public override init() {}

    public convenience init(block: @escaping () -> Void) {
        self.init()
        executionBlocks = [block]
    }

    open func addExecutionBlock(_ block: @escaping () -> Void) { executionBlocks.append(block) }
    open override func main() { for block in executionBlocks { block() } }
}
