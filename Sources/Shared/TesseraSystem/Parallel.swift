import Dispatch
import Synchronization

/// `transform` of each index, computed on all cores and returned in order.
///
/// If any fail, the error of the lowest index is thrown, so that the outcome is the same on any machine.
package func parallelMap<Output: Sendable>(
    count: Int, _ transform: @Sendable (Int) throws -> Output
) throws -> [Output] {
    guard count > 1 else { return try (0..<count).map(transform) }
    let results = Mutex([Result<Output, any Error>?](repeating: nil, count: count))
    DispatchQueue.concurrentPerform(iterations: count) { index in
        let result = Result { try transform(index) }
        results.withLock { $0[index] = result }
    }
    return try results.withLock { $0 }.compactMap { try $0?.get() }
}
