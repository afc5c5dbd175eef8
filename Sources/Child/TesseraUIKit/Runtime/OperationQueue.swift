/// Takes the place of Foundation's in the app's code, whose threads would race the picture.
open class OperationQueue: Foundation.OperationQueue, @unchecked Sendable {
    private static let mainQueue: OperationQueue = OperationQueue()
    private var pending: [Operation] = []

    open override class var main: OperationQueue { mainQueue }
    open override var isSuspended: Bool { didSet { schedule() } }

    open override func addOperation(_ block: @Sendable @escaping () -> Void) {
        addOperation(BlockOperation(block: block))
    }

    open override func addBarrierBlock(_ barrier: @Sendable @escaping () -> Void) { addOperation(barrier) }

    open override func addOperation(_ operation: Operation) {
        pending.append(operation)
        schedule()
    }

    open override func addOperations(_ operations: [Operation], waitUntilFinished wait: Bool) {
        for operation in operations { addOperation(operation) }
        if wait { waitUntilAllOperationsAreFinished() }
    }

    open override func cancelAllOperations() {
        for operation in pending { operation.cancel() }
    }

    open override func waitUntilAllOperationsAreFinished() { waitForQueuedWork { pending.isEmpty } }

    private func schedule() { WorkQueue.add { self.startNext() } }

    private func startNext() {
        guard !isSuspended, let index = pending.firstIndex(where: \.isReady) else { return }
        let operation = pending.remove(at: index)
        // Foundation would call the completion block on a thread of its own.
        let completion = operation.completionBlock
        operation.completionBlock = nil
        WorkQueue.add {
            if operation.isFinished { completion?() }
            self.startNext()
        }
        operation.start()
    }
}
