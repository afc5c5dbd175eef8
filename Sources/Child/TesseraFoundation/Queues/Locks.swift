// The system's locks would block the one thread for good. These run other work while they wait.

/// The locks that are held, in the order of taking them.
package enum HeldLocks {
    /// How many times a lock has been taken.
    nonisolated(unsafe) package private(set) static var takings: Int = 0
    nonisolated(unsafe) private static var held: [(lock: NSObject, taking: Int)] = []

    /// Frees the locks of code that was left by a jump, which passes over its `defer` and its `unlock()`.
    package static func release(takenAfter taking: Int) { held.removeAll { $0.taking > taking } }

    fileprivate static func release(_ lock: NSObject) { held.removeAll { $0.lock === lock } }

    /// Takes a lock if it is free.
    fileprivate static func take(_ lock: NSObject) -> Bool {
        guard !held.contains(where: { $0.lock === lock }) else { return false }
        takings += 1
        held.append((lock, takings))
        return true
    }

    /// Takes a lock as soon as it is free and `isReady`. Gives `false` if the limit comes first.
    @discardableResult
    fileprivate static func take(_ lock: NSObject, before limit: Date, when isReady: () -> Bool = { true })
        -> Bool
    {
        block(before: limit) { isReady() && take(lock) }
    }
}

/// Leaves the clock and the queue alone if there is nothing to wait for.
@discardableResult private func block(before limit: Date, until isDone: () -> Bool) -> Bool {
    isDone() || WorkQueue.wait(for: Nanoseconds(until: limit), until: isDone)
}

open class NSLock: NSObject, NSLocking, @unchecked Sendable {
    open var name: String?

    public override init() {}

    open func lock() { HeldLocks.take(self, before: .distantFuture) }
    open func lock(before limit: Date) -> Bool { HeldLocks.take(self, before: limit) }
    open func `try`() -> Bool { HeldLocks.take(self) }
    open func unlock() { HeldLocks.release(self) }
}

open class NSCondition: NSObject, NSLocking, @unchecked Sendable {
    open var name: String?
    private var signals: Int = 0

    public override init() {}

    open func lock() { HeldLocks.take(self, before: .distantFuture) }
    open func unlock() { HeldLocks.release(self) }
    open func wait() { _ = wait(until: .distantFuture) }

    open func wait(until limit: Date) -> Bool {
        let seen = signals
        unlock()
        let isSignalled = WorkQueue.wait(for: Nanoseconds(until: limit)) { signals > seen }
        lock()
        return isSignalled
    }

    /// It wakes every waiter, as a condition may.
    open func signal() { broadcast() }
    open func broadcast() { WorkQueue.whenAwake { self.signals += 1 } }
}

open class NSConditionLock: NSObject, NSLocking, @unchecked Sendable {
    open var name: String?
    open private(set) var condition: Int

    public init(condition: Int) { self.condition = condition }
    public convenience override init() { self.init(condition: 0) }

    open func lock() { HeldLocks.take(self, before: .distantFuture) }
    open func lock(before limit: Date) -> Bool { HeldLocks.take(self, before: limit) }
    open func lock(whenCondition wanted: Int) { _ = lock(whenCondition: wanted, before: .distantFuture) }

    open func lock(whenCondition wanted: Int, before limit: Date) -> Bool {
        HeldLocks.take(self, before: limit) { condition == wanted }
    }

    open func `try`() -> Bool { HeldLocks.take(self) }
    open func tryLock(whenCondition wanted: Int) -> Bool { condition == wanted && HeldLocks.take(self) }
    open func unlock() { HeldLocks.release(self) }

    open func unlock(withCondition new: Int) {
        condition = new
        unlock()
    }
}

/// A jump leaves this lock held, since its pointer may be valid only for the call.
@discardableResult public func pthread_mutex_lock(_ mutex: UnsafeMutablePointer<pthread_mutex_t>) -> Int32 {
    var status: Int32 = 0
    block(before: .distantFuture) {
        status = pthread_mutex_trylock(mutex)
        return status != EBUSY
    }
    return status
}
