/// The end of a publisher that faces a subscriber. It counts the demand, and holds what is not yet wanted.
final class Outlet<Output, Failure: Error>: Subscription {
    private(set) var demand: Subscribers.Demand = .none
    /// Told of each new demand that the values held here do not meet.
    var onRequest: ((Subscribers.Demand) -> Void)?
    /// What is cancelled when the subscription ends, either way.
    private var parts: [any Cancellable] = []
    private var subscriber: (any Subscriber<Output, Failure>)?
    private var held: ArraySlice<(value: Output, onDelivery: (() -> Void)?)> = []
    private var isFinishing: Bool = false

    init(to subscriber: some Subscriber<Output, Failure>) { self.subscriber = subscriber }

    var isOver: Bool { subscriber == nil }
    var heldCount: Int { held.count }

    func open() { subscriber?.receive(subscription: self) }

    func own(_ part: some Cancellable) { if isOver { part.cancel() } else { parts.append(part) } }

    /// Subscribes to a publisher for as long as this subscription lasts.
    @discardableResult
    func listen<P: Publisher>(
        to publisher: P, demand: Subscribers.Demand, value: @escaping (P.Output) -> Void,
        completion: @escaping (Subscribers.Completion<P.Failure>) -> Void
    ) -> Inlet<P.Output, P.Failure> {
        let inlet = Inlet(demand: demand, value: takingNoMore(value), completion: completion)
        own(inlet)
        publisher.subscribe(inlet)
        return inlet
    }

    /// Sends a value now, or else when it is wanted.
    func send(_ value: Output, onDelivery: (() -> Void)? = nil) {
        guard !isOver, !isFinishing else { return }
        guard demand > 0, held.isEmpty else { return held.append((value, onDelivery)) }
        let more = offer(value)
        onDelivery?()
        serve(more)
    }

    /// Sends a value if it is wanted now, and gives the demand that the subscriber adds.
    @discardableResult func offer(_ value: Output) -> Subscribers.Demand {
        guard let subscriber, demand > 0 else { return .none }
        demand -= 1
        let more = subscriber.receive(value)
        demand += more
        return more
    }

    func dropOldest() { _ = held.popFirst() }

    /// A failure goes at once, and the end of a publisher that finishes follows what is held.
    func send(completion: Subscribers.Completion<Failure>) {
        if case .finished = completion, !held.isEmpty {
            isFinishing = true
            return
        }
        let last = subscriber
        cancel()
        last?.receive(completion: completion)
    }

    func request(_ more: Subscribers.Demand) {
        guard !isOver else { return }
        demand += more
        serve(more)
    }

    func cancel() {
        let ended = parts
        withExtendedLifetime((subscriber, onRequest, held)) {
            subscriber = nil
            onRequest = nil
            held = []
            parts = []
            for part in ended { part.cancel() }
        }
    }

    /// Meets new demand from what is held, and passes on the rest.
    private func serve(_ added: Subscribers.Demand) {
        var unmet = added
        while demand > 0, let next = held.popFirst() {
            unmet = unmet - 1 + offer(next.value)
            next.onDelivery?()
        }
        if isFinishing, held.isEmpty { return send(completion: .finished) }
        if unmet > 0 { onRequest?(unmet) }
    }
}
