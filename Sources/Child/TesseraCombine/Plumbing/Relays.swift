// The three shapes of operator that listen to one publisher at a time, and use no scheduler.

/// What an operator does with one value.
enum Verdict<Output, Failure: Error> {
    case send(Output)
    case skip
    case sendLast(Output)
    case finish
    case fail(Failure)
}

extension Publisher {
    /// Passes demand straight up, and each value down as `judge` says.
    func relay<S: Subscriber>(
        to subscriber: S, failing convert: @escaping (Failure) -> S.Failure,
        _ judge: @escaping (Output) -> Verdict<S.Input, S.Failure>
    ) {
        weak var running: Inlet<Output, Failure>?
        let inlet = Inlet<Output, Failure>(
            value: { input in
                let verdict = judge(input)
                switch verdict {
                case .send(let output): return subscriber.receive(output)
                case .skip: return .max(1)
                case .sendLast, .finish, .fail: running?.cancel()
                }
                if case .sendLast(let output) = verdict { _ = subscriber.receive(output) }
                if case .fail(let error) = verdict {
                    subscriber.receive(completion: .failure(error))
                } else {
                    subscriber.receive(completion: .finished)
                }
                return .none
            }, completion: { subscriber.receive(completion: $0.map(convert)) })
        running = inlet
        inlet.onSubscription = { subscriber.receive(subscription: $0) }
        subscribe(inlet)
    }

    func relay<S: Subscriber>(to subscriber: S, _ judge: @escaping (Output) -> Verdict<S.Input, Failure>)
    where S.Failure == Failure {
        relay(to: subscriber, failing: { $0 }, judge)
    }

    func tryRelay<S: Subscriber>(
        to subscriber: S, _ judge: @escaping (Output) throws -> Verdict<S.Input, any Error>
    )
    where S.Failure == any Error {
        relay(
            to: subscriber, failing: { $0 },
            { input in
                do { return try judge(input) } catch { return .fail(error) }
            })
    }

    /// Takes every value, and sends one result when that is wanted. A verdict of `send` only replaces the result.
    func fold<S: Subscriber>(
        to subscriber: S, from initial: S.Input?, failing convert: @escaping (Failure) -> S.Failure,
        _ judge: @escaping (S.Input?, Output) -> Verdict<S.Input, S.Failure>
    ) {
        let outlet = Outlet(to: subscriber)
        var result = initial
        func finish() {
            if let last = result.take() { outlet.send(last) }
            outlet.send(completion: .finished)
        }
        weak var running: Inlet<Output, Failure>?
        let inlet = Inlet<Output, Failure>(
            demand: .unlimited,
            value: takingNoMore { input in
                switch judge(result, input) {
                case .send(let next): result = .some(next)
                case .skip: break
                case .sendLast(let last):
                    result = .some(last)
                    fallthrough
                case .finish:
                    running?.cancel()
                    finish()
                case .fail(let error): outlet.send(completion: .failure(error))
                }
            },
            completion: {
                if case .finished = $0 { finish() } else { outlet.send(completion: $0.map(convert)) }
            })
        running = inlet
        outlet.own(inlet)
        inlet.onSubscription = { _ in outlet.open() }
        subscribe(inlet)
    }

    func fold<S: Subscriber>(
        to subscriber: S, from initial: S.Input? = nil,
        _ judge: @escaping (S.Input?, Output) -> Verdict<S.Input, Failure>
    ) where S.Failure == Failure {
        fold(to: subscriber, from: initial, failing: { $0 }, judge)
    }

    func tryFold<S: Subscriber>(
        to subscriber: S, from initial: S.Input? = nil,
        _ judge: @escaping (S.Input?, Output) throws -> Verdict<S.Input, any Error>
    ) where S.Failure == any Error {
        fold(
            to: subscriber, from: initial, failing: { $0 },
            { result, input in
                do { return try judge(result, input) } catch { return .fail(error) }
            })
    }
}

/// Shows a subscriber one publisher after another, each of which gets the demand that the last left unmet.
final class Succession<Output, Failure: Error>: Cancellable {
    let outlet: Outlet<Output, Failure>
    private var current: (any Subscription)?
    private var isOpen: Bool = false

    init(to subscriber: some Subscriber<Output, Failure>) {
        outlet = Outlet(to: subscriber)
        outlet.own(self)
        outlet.onRequest = { self.current?.request($0) }
    }

    func open() {
        guard !isOpen else { return }
        isOpen = true
        outlet.open()
    }

    func follow<P: Publisher>(_ publisher: P, then end: @escaping (Subscribers.Completion<P.Failure>) -> Void)
    where P.Output == Output {
        cancel()
        guard !outlet.isOver else { return }
        let inlet = Inlet<Output, P.Failure>(demand: outlet.demand, value: outlet.offer) { completion in
            self.open()
            end(completion)
        }
        inlet.onSubscription = { _ in self.open() }
        current = inlet
        publisher.subscribe(inlet)
    }

    func finish(with publisher: some Publisher<Output, Failure>) {
        follow(publisher, then: outlet.send(completion:))
    }

    func cancel() { current.take()?.cancel() }
}
