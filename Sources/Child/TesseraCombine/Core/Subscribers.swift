extension Subscribers {
    public final class Sink<Input, Failure: Error>: Subscriber, Cancellable {
        private let inlet: Inlet<Input, Failure>

        public init(
            receiveCompletion: @escaping (Completion<Failure>) -> Void,
            receiveValue: @escaping (Input) -> Void
        ) {
            inlet = Inlet(
                demand: .unlimited, value: takingNoMore(receiveValue), completion: receiveCompletion)
        }

        public func receive(subscription: any Subscription) { inlet.receive(subscription: subscription) }
        public func receive(_ input: Input) -> Demand { inlet.receive(input) }
        public func receive(completion: Completion<Failure>) { inlet.receive(completion: completion) }
        public func cancel() { inlet.cancel() }
    }

    public final class Assign<Root, Input>: Subscriber, Cancellable {
        public typealias Failure = Never

        public private(set) var object: Root?
        public let keyPath: ReferenceWritableKeyPath<Root, Input>
        private let inlet: Inlet<Input, Never> = Inlet(
            demand: .unlimited, value: { _ in .none }, completion: { _ in })

        public init(object: Root, keyPath: ReferenceWritableKeyPath<Root, Input>) {
            self.object = object
            self.keyPath = keyPath
        }

        public func receive(subscription: any Subscription) { inlet.receive(subscription: subscription) }

        public func receive(_ input: Input) -> Demand {
            if let object { object[keyPath: keyPath] = input }
            return .none
        }

        public func receive(completion: Completion<Never>) {
            inlet.receive(completion: completion)
            _ = object.take()
        }

        public func cancel() {
            inlet.cancel()
            _ = object.take()
        }
    }
}

extension Publisher {
    public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void,
        receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        let sink = Subscribers.Sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
        subscribe(sink)
        return AnyCancellable(sink)
    }
}

extension Publisher where Failure == Never {
    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
    }

    public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root)
        -> AnyCancellable
    {
        let assign = Subscribers.Assign(object: object, keyPath: keyPath)
        subscribe(assign)
        return AnyCancellable(assign)
    }
}
