import Synchronization

/// Changes to items, groups and configurations that come after UIKit has copied them, and so have no effect.
///
/// A change is not lost if the object is copied again afterwards, as when it goes into a second group.
package final class LostChanges: Sendable {
    private struct State {
        var isCopied: Bool = false
        var number: Int?
    }

    private static let pending: Mutex<(count: Int, changes: [Int: String])> = Mutex((0, [:]))
    private let state: Mutex<State> = Mutex(State())

    /// The changes that are lost so far, each once, which are then forgotten.
    package static func takeAll() -> [String] {
        pending.withLock { pending in
            defer { pending.changes = [:] }
            return Set(pending.changes.values).sorted()
        }
    }

    /// Notes that the owner has been copied as it now is.
    func noteCopy() {
        let number = state.withLock { state in
            state.isCopied = true
            return state.number.take()
        }
        if let number { Self.pending.withLock { $0.changes[number] = nil } }
    }

    func note(_ change: @autoclosure () -> String) {
        guard state.withLock({ $0.isCopied && $0.number == nil }) else { return }
        let text = change()
        let number = Self.pending.withLock { pending in
            pending.count += 1
            pending.changes[pending.count] = text
            return pending.count
        }
        state.withLock { $0.number = number }
    }
}
