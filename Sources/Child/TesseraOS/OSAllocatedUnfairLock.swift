/// Only one thread runs at a time, so it never waits. A real lock would stay taken after a trap in its closure.
public struct OSAllocatedUnfairLock<State>: @unchecked Sendable {
    public enum Ownership: Sendable { case owner, notOwner }

    private final class Storage {
        var state: State
        var isLocked: Bool = false

        init(_ state: State) { self.state = state }
    }

    private let storage: Storage

    public init(initialState: State) { storage = Storage(initialState) }
    public init(uncheckedState: State) { storage = Storage(uncheckedState) }

    public func withLock<Result>(_ body: (inout State) throws -> Result) rethrows -> Result {
        try body(&storage.state)
    }

    public func withLockUnchecked<Result>(_ body: (inout State) throws -> Result) rethrows -> Result {
        try withLock(body)
    }

    public func withLockIfAvailable<Result>(_ body: (inout State) throws -> Result) rethrows -> Result? {
        storage.isLocked ? nil : try withLock(body)
    }

    public func precondition(_ condition: Ownership) {}
}

extension OSAllocatedUnfairLock where State == Void {
    public init() { self.init(initialState: ()) }

    public func lock() { storage.isLocked = true }
    public func unlock() { storage.isLocked = false }
    public func withLock<Result>(_ body: () throws -> Result) rethrows -> Result { try body() }
    public func withLockUnchecked<Result>(_ body: () throws -> Result) rethrows -> Result { try body() }

    public func lockIfAvailable() -> Bool {
        defer { storage.isLocked = true }
        return !storage.isLocked
    }
}
