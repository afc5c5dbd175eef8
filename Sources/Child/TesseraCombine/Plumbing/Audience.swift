/// The subscribers of a subject, in the order in which they came.
final class Audience<Output, Failure: Error> {
    private final class Seat: Cancellable {
        let outlet: Outlet<Output, Failure>
        /// Whether the subscriber has yet to get the current value.
        var isBehind: Bool = true
        weak var audience: Audience?

        init(outlet: Outlet<Output, Failure>, in audience: Audience) {
            self.outlet = outlet
            self.audience = audience
        }

        func cancel() { audience?.seats.removeAll { $0 === self } }
    }

    private(set) var completion: Subscribers.Completion<Failure>?
    private var seats: [Seat] = []
    private var upstreams: [any Subscription] = []
    private var hasDemand: Bool = false

    /// A subject that keeps a value takes all that comes, whether or not anybody listens.
    init(keepsValue: Bool) {
        hasDemand = keepsValue
    }

    deinit { for upstream in upstreams { upstream.cancel() } }

    /// The subscription holds `current`, and so the subject, which lives for as long as anybody listens.
    func add(_ subscriber: some Subscriber<Output, Failure>, current: @escaping () -> Output?) {
        if let completion {
            subscriber.receive(subscription: Subscriptions.empty)
            return subscriber.receive(completion: completion)
        }
        let seat = Seat(outlet: Outlet(to: subscriber), in: self)
        seats.append(seat)
        seat.outlet.own(seat)
        seat.outlet.onRequest = { _ in
            self.noteDemand()
            guard seat.isBehind, let value = current() else { return }
            seat.isBehind = false
            seat.outlet.offer(value)
        }
        seat.outlet.open()
    }

    func send(_ value: Output) {
        for seat in seats {
            seat.isBehind = seat.outlet.demand == 0
            seat.outlet.offer(value)
        }
    }

    func send(completion: Subscribers.Completion<Failure>) {
        guard self.completion == nil else { return }
        self.completion = completion
        for seat in seats { seat.outlet.send(completion: completion) }
    }

    func send(subscription: any Subscription) {
        upstreams.append(subscription)
        if hasDemand { subscription.request(.unlimited) }
    }

    private func noteDemand() {
        guard !hasDemand else { return }
        hasDemand = true
        for upstream in upstreams { upstream.request(.unlimited) }
    }
}
