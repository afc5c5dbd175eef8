public struct Just<Output>: Publisher {
    public typealias Failure = Never

    public let output: Output

    public init(_ output: Output) { self.output = output }

    public func setFailureType<E: Error>(to failure: E.Type) -> Result<Output, E>.Publisher {
        Result<Output, E>.Publisher(output)
    }

    public func map<T>(_ transform: (Output) -> T) -> Just<T> {
        Just<T>(transform(output))
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        let outlet = Outlet(to: subscriber)
        outlet.open()
        outlet.send(result: .success(output))
    }
}

extension Just: Equatable where Output: Equatable {}

public struct Fail<Output, Failure: Error>: Publisher {
    public let error: Failure

    public init(error: Failure) { self.error = error }

    public init(outputType: Output.Type, failure: Failure) { error = failure }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        subscriber.receive(subscription: Subscriptions.empty)
        subscriber.receive(completion: .failure(error))
    }
}

public struct Empty<Output, Failure: Error>: Publisher {
    public let completeImmediately: Bool

    public init(completeImmediately: Bool = true) { self.completeImmediately = completeImmediately }

    public init(completeImmediately: Bool = true, outputType: Output.Type, failureType: Failure.Type) {
        self.completeImmediately = completeImmediately
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        subscriber.receive(subscription: Subscriptions.empty)
        if completeImmediately { subscriber.receive(completion: .finished) }
    }
}

public struct Deferred<DeferredPublisher: Publisher>: Publisher {
    public typealias Output = DeferredPublisher.Output
    public typealias Failure = DeferredPublisher.Failure

    public let createPublisher: () -> DeferredPublisher

    public init(createPublisher: @escaping () -> DeferredPublisher) { self.createPublisher = createPublisher }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        createPublisher().subscribe(subscriber)
    }
}

extension Result {
    public struct Publisher: TesseraCombine.Publisher {
        public typealias Output = Success

        public let result: Result

        public init(_ result: Result) { self.result = result }

        public init(_ output: Success) { result = .success(output) }
        public init(_ failure: Failure) { result = .failure(failure) }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let outlet = Outlet(to: subscriber)
            outlet.open()
            outlet.send(result: result)
        }
    }

    public var publisher: Publisher { Publisher(self) }
}

extension Optional {
    public struct Publisher: TesseraCombine.Publisher {
        public typealias Output = Wrapped
        public typealias Failure = Never

        public let output: Wrapped?

        public init(_ output: Wrapped?) { self.output = output }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            if let output { Just(output).subscribe(subscriber) } else { Empty().subscribe(subscriber) }
        }
    }

    public var publisher: Publisher { Publisher(self) }
}

extension Publishers {
    public struct Sequence<Elements: Swift.Sequence, Failure: Error>: Publisher {
        public typealias Output = Elements.Element

        public let sequence: Elements

        public init(sequence: Elements) { self.sequence = sequence }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            var iterator = sequence.makeIterator()
            // It reads one element ahead, so that it finishes with its last value, and needs no demand for that.
            guard var next = iterator.next() else { return Empty().subscribe(subscriber) }
            let outlet = Outlet(to: subscriber)
            var isSending = false
            outlet.onRequest = { _ in
                guard !isSending else { return }
                isSending = true
                defer { isSending = false }
                for _ in 0..<EndlessPublisher.mostValues {
                    outlet.offer(next)
                    guard !outlet.isOver else { return }
                    guard let following = iterator.next() else { return outlet.send(completion: .finished) }
                    next = following
                    guard outlet.demand > 0 else { return }
                }
                EndlessPublisher.report()
                outlet.cancel()
            }
            outlet.open()
        }
    }
}

extension Sequence {
    public var publisher: Publishers.Sequence<Self, Never> { Publishers.Sequence(sequence: self) }
}
