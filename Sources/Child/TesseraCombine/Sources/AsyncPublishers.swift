public struct AsyncPublisher<P: Publisher>: AsyncSequence where P.Failure == Never {
    public typealias Element = P.Output

    public struct Iterator: AsyncIteratorProtocol {
        fileprivate let reader: Reader<P.Output, Never>

        public mutating func next() async -> P.Output? { await reader.next().get() }
    }

    private let publisher: P

    public init(_ publisher: P) { self.publisher = publisher }
    public func makeAsyncIterator() -> Iterator { Iterator(reader: Reader(of: publisher)) }
}

public struct AsyncThrowingPublisher<P: Publisher>: AsyncSequence {
    public typealias Element = P.Output

    public struct Iterator: AsyncIteratorProtocol {
        fileprivate let reader: Reader<P.Output, P.Failure>

        public mutating func next() async throws -> P.Output? { try await reader.next().get() }
    }

    private let publisher: P

    public init(_ publisher: P) { self.publisher = publisher }
    public func makeAsyncIterator() -> Iterator { Iterator(reader: Reader(of: publisher)) }
}

extension Publisher {
    public var values: AsyncThrowingPublisher<Self> { AsyncThrowingPublisher(self) }
}

extension Publisher where Failure == Never {
    public var values: AsyncPublisher<Self> { AsyncPublisher(self) }
}

extension Future {
    public var value: Output { get async throws { try await result().get() } }

    fileprivate func result() async -> Result<Output, Failure> {
        let answer: Unchecked<Result<Output, Failure>> = await withUnsafeContinuation { continuation in
            subscribe(
                Subscribers.Sink(
                    receiveCompletion: {
                        if case .failure(let error) = $0 {
                            continuation.resume(returning: Unchecked(value: .failure(error)))
                        }
                    }, receiveValue: { continuation.resume(returning: Unchecked(value: .success($0))) }))
        }
        return answer.value
    }
}

extension Future where Failure == Never {
    public var value: Output { get async { await result().get() } }
}

/// Every task runs on the one thread, so any value may pass between them.
private struct Unchecked<Value>: @unchecked Sendable {
    let value: Value
}

/// Asks a publisher for one value at each `next`.
private final class Reader<Output, Failure: Error>: @unchecked Sendable {
    typealias Answer = Result<Output?, Failure>

    private var inlet: Inlet<Output, Failure>?
    private var waiting: UnsafeContinuation<Unchecked<Answer>, Never>?
    private var ending: Answer?

    init(of publisher: some Publisher<Output, Failure>) {
        let inlet = Inlet<Output, Failure>(
            value: takingNoMore { [weak self] in
                self?.waiting.take()?.resume(returning: Unchecked(value: .success($0)))
            },
            completion: { [weak self] in
                if case .failure(let error) = $0 {
                    self?.end(with: .failure(error))
                } else {
                    self?.end(with: .success(nil))
                }
            })
        self.inlet = inlet
        publisher.subscribe(inlet)
    }

    deinit { inlet?.cancel() }

    func next() async -> Answer {
        await withTaskCancellationHandler {
            await withUnsafeContinuation { continuation in
                waiting = continuation
                if let ending { end(with: ending) } else { inlet?.request(.max(1)) }
            }
        } onCancel: {
            inlet?.cancel()
            end(with: .success(nil))
        }.value
    }

    private func end(with answer: Answer) {
        ending = waiting == nil ? answer : .success(nil)
        waiting.take()?.resume(returning: Unchecked(value: answer))
    }
}
