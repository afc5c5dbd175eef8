public protocol Publisher<Output, Failure> {
    associatedtype Output
    associatedtype Failure: Error

    func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure
}

public protocol ConnectablePublisher<Output, Failure>: Publisher {
    func connect() -> any Cancellable
}

public protocol Subject<Output, Failure>: AnyObject, Publisher {
    func send(_ value: Output)
    func send(completion: Subscribers.Completion<Failure>)
    func send(subscription: any Subscription)
}

public protocol Subscriber<Input, Failure>: CustomCombineIdentifierConvertible {
    associatedtype Input
    associatedtype Failure: Error

    func receive(subscription: any Subscription)
    func receive(_ input: Input) -> Subscribers.Demand
    func receive(completion: Subscribers.Completion<Failure>)
}

public protocol Subscription: Cancellable, CustomCombineIdentifierConvertible {
    func request(_ demand: Subscribers.Demand)
}

public protocol Cancellable {
    func cancel()
}

public protocol CustomCombineIdentifierConvertible {
    var combineIdentifier: CombineIdentifier { get }
}

public protocol TopLevelDecoder {
    associatedtype Input

    func decode<Value: Decodable>(_ type: Value.Type, from: Input) throws -> Value
}

public protocol TopLevelEncoder {
    associatedtype Output

    func encode<Value: Encodable>(_ value: Value) throws -> Output
}

extension Publisher {
    public func subscribe<S: Subscriber>(_ subscriber: S) where S.Input == Output, S.Failure == Failure {
        receive(subscriber: subscriber)
    }

    public func subscribe<S: Subject>(_ subject: S) -> AnyCancellable
    where S.Output == Output, S.Failure == Failure {
        let inlet = Inlet(feeding: subject)
        subscribe(inlet)
        return AnyCancellable(inlet)
    }
}

extension Subject where Output == Void {
    public func send() { send(()) }
}

extension Subscriber where Input == Void {
    public func receive() -> Subscribers.Demand { receive(()) }
}

extension CustomCombineIdentifierConvertible where Self: AnyObject {
    public var combineIdentifier: CombineIdentifier { CombineIdentifier(self) }
}

extension Subscribers {
    public enum Completion<Failure: Error>: Sendable {
        case finished
        case failure(Failure)

        func map<Other>(_ transform: (Failure) -> Other) -> Completion<Other> {
            if case .failure(let error) = self { .failure(transform(error)) } else { .finished }
        }
    }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}
extension Subscribers.Completion: Hashable where Failure: Hashable {}

extension Subscriptions {
    private final class Empty: Subscription, Sendable {
        static let shared: Empty = Empty()

        func request(_ demand: Subscribers.Demand) {}
        func cancel() {}
    }

    public static var empty: any Subscription { Empty.shared }
}
