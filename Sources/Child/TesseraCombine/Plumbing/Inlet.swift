/// The end of an operator that faces a publisher. It keeps the subscription, and hears nothing once that is over.
final class Inlet<Input, Failure: Error>: Subscriber, Subscription {
    /// Called in place of the first request, where that is for a subscriber further down to make.
    var onSubscription: ((Inlet) -> Void)?
    private var onValue: ((Input) -> Subscribers.Demand)?
    private var onCompletion: ((Subscribers.Completion<Failure>) -> Void)?
    private var subscription: (any Subscription)?
    /// What has been asked for before the subscription came.
    private var earlyDemand: Subscribers.Demand

    init(
        demand: Subscribers.Demand = .none, value: @escaping (Input) -> Subscribers.Demand,
        completion: @escaping (Subscribers.Completion<Failure>) -> Void
    ) {
        earlyDemand = demand
        onValue = value
        onCompletion = completion
    }

    /// The subject is held weakly, since it holds the subscription.
    convenience init(feeding subject: some Subject<Input, Failure>) {
        self.init(
            value: takingNoMore { [weak subject] in subject?.send($0) },
            completion: { [weak subject] in subject?.send(completion: $0) })
        onSubscription = { [weak subject] in subject?.send(subscription: $0) }
    }

    var isOver: Bool { onValue == nil }

    func receive(subscription: any Subscription) {
        guard self.subscription == nil, !isOver else { return subscription.cancel() }
        self.subscription = subscription
        let demand = earlyDemand
        onSubscription.take()?(self)
        if demand > 0 { self.subscription?.request(demand) }
    }

    func receive(_ input: Input) -> Subscribers.Demand { onValue?(input) ?? .none }

    func receive(completion: Subscribers.Completion<Failure>) {
        let handler = onCompletion
        end()
        handler?(completion)
    }

    func request(_ demand: Subscribers.Demand) {
        guard demand > 0 else { return }
        if let subscription { subscription.request(demand) } else { earlyDemand += demand }
    }

    func cancel() {
        let ended = subscription
        end()
        ended?.cancel()
    }

    private func end() {
        // Freeing a closure may cancel this again, so none is freed until all are gone.
        withExtendedLifetime((onValue, onCompletion, onSubscription, subscription)) {
            onValue = nil
            onCompletion = nil
            onSubscription = nil
            subscription = nil
        }
    }
}

/// A handler of values that adds nothing to the demand.
func takingNoMore<Input>(_ handler: @escaping (Input) -> Void) -> (Input) -> Subscribers.Demand {
    { input in
        handler(input)
        return .none
    }
}
