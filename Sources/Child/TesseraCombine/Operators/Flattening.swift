extension Publishers {
    public struct FlatMap<NewPublisher: Publisher, Upstream: Publisher>: Publisher
    where NewPublisher.Failure == Upstream.Failure {
        public typealias Output = NewPublisher.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let maxPublishers: Subscribers.Demand
        public let transform: (Upstream.Output) -> NewPublisher

        public init(
            upstream: Upstream, maxPublishers: Subscribers.Demand,
            transform: @escaping (Upstream.Output) -> NewPublisher
        ) {
            self.upstream = upstream
            self.maxPublishers = maxPublishers
            self.transform = transform
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let outlet = Outlet(to: subscriber)
            var children: [Int: any Subscription] = [:]
            var childCount = 0
            var isOuterFinished = false
            weak var outer: Inlet<Upstream.Output, Failure>?
            func end(_ completion: Subscribers.Completion<Failure>) {
                if case .finished = completion, !isOuterFinished || !children.isEmpty { return }
                outlet.send(completion: completion)
            }
            // Unless the demand is unlimited, each child is asked for one value at a time.
            func start(_ publisher: NewPublisher) {
                childCount += 1
                let number = childCount
                let child = Inlet<Output, Failure>(
                    demand: outlet.demand == .unlimited ? .unlimited : .max(1),
                    value: takingNoMore { value in
                        outlet.send(value) {
                            if outlet.demand != .unlimited { children[number]?.request(.max(1)) }
                        }
                    },
                    completion: { completion in
                        children[number] = nil
                        end(completion)
                        if maxPublishers != .unlimited { outer?.request(.max(1)) }
                    })
                children[number] = child
                publisher.subscribe(child)
            }
            var inOrder: [any Subscription] { children.sorted { $0.key < $1.key }.map(\.value) }
            outlet.onRequest = { if $0 == .unlimited { for child in inOrder { child.request(.unlimited) } } }
            outlet.own(AnyCancellable { for child in inOrder { child.cancel() } })
            let inlet = Inlet<Upstream.Output, Failure>(
                demand: maxPublishers, value: takingNoMore { start(transform($0)) },
                completion: { completion in
                    isOuterFinished = true
                    end(completion)
                })
            outer = inlet
            outlet.own(inlet)
            outlet.open()
            upstream.subscribe(inlet)
        }
    }

    public struct SwitchToLatest<P: Publisher, Upstream: Publisher>: Publisher
    where P == Upstream.Output, P.Failure == Upstream.Failure {
        public typealias Output = P.Output
        public typealias Failure = P.Failure

        public let upstream: Upstream

        public init(upstream: Upstream) { self.upstream = upstream }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let succession = Succession(to: subscriber)
            let outlet = succession.outlet
            var isOuterFinished = false
            var hasInner = false
            func end(_ completion: Subscribers.Completion<Failure>) {
                if case .finished = completion, !isOuterFinished || hasInner { return }
                outlet.send(completion: completion)
            }
            succession.open()
            outlet.listen(to: upstream, demand: .unlimited) { inner in
                hasInner = true
                succession.follow(inner) {
                    hasInner = false
                    end($0)
                }
            } completion: {
                isOuterFinished = true
                end($0)
            }
        }
    }
}

extension Publisher {
    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<P, Self> where P.Failure == Failure {
        Publishers.FlatMap(upstream: self, maxPublishers: maxPublishers, transform: transform)
    }

    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<Publishers.SetFailureType<P, Failure>, Self> where P.Failure == Never {
        Publishers.FlatMap(upstream: self, maxPublishers: maxPublishers) {
            Publishers.SetFailureType(upstream: transform($0))
        }
    }
}

extension Publisher where Failure == Never {
    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<P, Publishers.SetFailureType<Self, P.Failure>> {
        Publishers.FlatMap(
            upstream: Publishers.SetFailureType(upstream: self), maxPublishers: maxPublishers,
            transform: transform)
    }

    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<P, Self> where P.Failure == Never {
        Publishers.FlatMap(upstream: self, maxPublishers: maxPublishers, transform: transform)
    }
}

extension Publisher where Output: Publisher, Output.Failure == Failure {
    public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self> {
        Publishers.SwitchToLatest(upstream: self)
    }
}

extension Publisher where Output: Publisher, Failure == Never {
    public func switchToLatest()
        -> Publishers.SwitchToLatest<Output, Publishers.SetFailureType<Self, Output.Failure>>
    {
        Publishers.SwitchToLatest(upstream: Publishers.SetFailureType(upstream: self))
    }
}

extension Publisher where Output: Publisher, Output.Failure == Never {
    public func switchToLatest()
        -> Publishers.SwitchToLatest<
            Publishers.SetFailureType<Output, Failure>,
            Publishers.Map<Self, Publishers.SetFailureType<Output, Failure>>
        >
    {
        Publishers.SwitchToLatest(upstream: map { Publishers.SetFailureType<Output, Failure>(upstream: $0) })
    }
}

extension Publisher where Output: Publisher, Output.Failure == Never, Failure == Never {
    public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self> {
        Publishers.SwitchToLatest(upstream: self)
    }
}
