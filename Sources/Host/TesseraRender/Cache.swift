import Synchronization

/// Results that every thread shares. It starts afresh when their cost passes a budget.
final class Cache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
    private let budget: Int
    private let cost: @Sendable (Value) -> Int
    private let state: Mutex<(values: [Key: Value], cost: Int)> = Mutex(([:], 0))

    init(budget: Int, cost: @escaping @Sendable (Value) -> Int) {
        self.budget = budget
        self.cost = cost
    }

    /// `make` runs outside the lock, so two threads may both run it for one key.
    func value(for key: Key, make: () throws -> Value) rethrows -> Value {
        if let known = state.withLock({ $0.values[key] }) { return known }
        let value = try make()
        let added = cost(value)
        state.withLock {
            if $0.cost + added > budget { $0 = ([:], 0) }
            $0.values[key] = value
            $0.cost += added
        }
        return value
    }
}
