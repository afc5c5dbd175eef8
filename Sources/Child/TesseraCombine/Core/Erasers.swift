public final class AnyCancellable: Cancellable, Hashable {
    private var action: (() -> Void)?
    /// Hashing this, and no address, has a set cancel its members in the same order on every run.
    private let identifier: CombineIdentifier = CombineIdentifier()

    public init(_ cancel: @escaping () -> Void) { action = cancel }
    public init(_ canceller: some Cancellable) { action = canceller.cancel }

    deinit { action?() }

    public func cancel() { action.take()?() }

    public func store(in set: inout Set<AnyCancellable>) { set.insert(self) }
    public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) {
        collection.append(self)
    }

    public static func == (first: AnyCancellable, second: AnyCancellable) -> Bool { first === second }
    public func hash(into hasher: inout Hasher) { hasher.combine(identifier) }
}

extension Cancellable {
    public func store(in set: inout Set<AnyCancellable>) { set.insert(AnyCancellable(self)) }

    public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) {
        collection.append(AnyCancellable(self))
    }
}

public struct AnyPublisher<Output, Failure: Error>: Publisher, CustomStringConvertible {
    private let base: any Publisher<Output, Failure>

    public init<P: Publisher>(_ publisher: P) where P.Output == Output, P.Failure == Failure {
        base = publisher
    }

    public var description: String { "AnyPublisher" }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        base.receive(subscriber: subscriber)
    }
}

extension Publisher {
    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }
}

public struct AnySubscriber<Input, Failure: Error>: Subscriber {
    private let base: any Subscriber<Input, Failure>

    public init<S: Subscriber>(_ subscriber: S) where S.Input == Input, S.Failure == Failure {
        base = subscriber
    }
    public init<S: Subject>(_ subject: S) where S.Output == Input, S.Failure == Failure {
        base = Inlet(feeding: subject)
    }

    public init(
        receiveSubscription: ((any Subscription) -> Void)? = nil,
        receiveValue: ((Input) -> Subscribers.Demand)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil
    ) {
        base = Closures(subscription: receiveSubscription, value: receiveValue, completion: receiveCompletion)
    }

    public var combineIdentifier: CombineIdentifier { base.combineIdentifier }

    public func receive(subscription: any Subscription) { base.receive(subscription: subscription) }
    public func receive(_ input: Input) -> Subscribers.Demand { base.receive(input) }
    public func receive(completion: Subscribers.Completion<Failure>) { base.receive(completion: completion) }

    private struct Closures: Subscriber {
        let combineIdentifier: CombineIdentifier = CombineIdentifier()
        let subscription: ((any Subscription) -> Void)?
        let value: ((Input) -> Subscribers.Demand)?
        let completion: ((Subscribers.Completion<Failure>) -> Void)?

        func receive(subscription: any Subscription) { self.subscription?(subscription) }
        func receive(_ input: Input) -> Subscribers.Demand { value?(input) ?? .none }
        func receive(completion: Subscribers.Completion<Failure>) { self.completion?(completion) }
    }
}
