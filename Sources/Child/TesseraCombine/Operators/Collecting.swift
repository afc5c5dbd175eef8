extension Publishers {
    public struct Collect<Upstream: Publisher>: Publisher {
        public typealias Output = [Upstream.Output]
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream

        public init(upstream: Upstream) { self.upstream = upstream }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            // The array is not the fold's result, which would be copied at every value.
            var all: Output = []
            upstream.reduce(()) { all.append($1) }.map { all }.subscribe(subscriber)
        }
    }

    public struct CollectByCount<Upstream: Publisher>: Publisher {
        public typealias Output = [Upstream.Output]
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let count: Int

        public init(upstream: Upstream, count: Int) {
            self.upstream = upstream
            self.count = count
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let outlet = Outlet(to: subscriber)
            var batch: Output = []
            let inlet = Inlet<Upstream.Output, Failure>(
                value: { value in
                    batch.append(value)
                    guard batch.count >= count else { return .none }
                    let full = batch
                    batch = []
                    return outlet.offer(full) * count
                },
                completion: {
                    if case .finished = $0, !batch.isEmpty { outlet.send(batch) }
                    outlet.send(completion: $0)
                })
            outlet.own(inlet)
            outlet.onRequest = { inlet.request($0 * count) }
            inlet.onSubscription = { _ in outlet.open() }
            upstream.subscribe(inlet)
        }
    }

    public enum TimeGroupingStrategy<Context: Scheduler> {
        case byTime(Context, Context.SchedulerTimeType.Stride)
        case byTimeOrCount(Context, Context.SchedulerTimeType.Stride, Int)

        fileprivate var parts: (scheduler: Context, period: Context.SchedulerTimeType.Stride, count: Int) {
            switch self {
            case .byTime(let scheduler, let period): (scheduler, period, .max)
            case .byTimeOrCount(let scheduler, let period, let count): (scheduler, period, count)
            }
        }
    }

    public struct CollectByTime<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = [Upstream.Output]
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let strategy: TimeGroupingStrategy<Context>
        public let options: Context.SchedulerOptions?

        public init(
            upstream: Upstream, strategy: TimeGroupingStrategy<Context>, options: Context.SchedulerOptions?
        ) {
            self.upstream = upstream
            self.strategy = strategy
            self.options = options
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let (scheduler, period, count) = strategy.parts
            let outlet = Outlet(to: subscriber)
            var batch: Output = []
            func takeBatch() -> Output {
                defer { batch = [] }
                return batch
            }
            outlet.open()
            outlet.own(
                scheduler.every(period, options: options) { if !batch.isEmpty { outlet.send(takeBatch()) } })
            outlet.listen(to: upstream, demand: .unlimited) { value in
                batch.append(value)
                guard batch.count >= count else { return }
                let full = takeBatch()
                scheduler.schedule(options: options) { outlet.send(full) }
            } completion: { completion in
                scheduler.schedule(options: options) {
                    if case .finished = completion, !batch.isEmpty { outlet.send(takeBatch()) }
                    outlet.send(completion: completion)
                }
            }
        }
    }

    public enum PrefetchStrategy: Hashable { case keepFull, byRequest }

    public enum BufferingStrategy<Failure: Error> {
        case dropNewest, dropOldest
        case customError(() -> Failure)
    }

    public struct Buffer<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let size: Int
        public let prefetch: PrefetchStrategy
        public let whenFull: BufferingStrategy<Failure>

        public init(
            upstream: Upstream, size: Int, prefetch: PrefetchStrategy, whenFull: BufferingStrategy<Failure>
        ) {
            self.upstream = upstream
            self.size = size
            self.prefetch = prefetch
            self.whenFull = whenFull
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let outlet = Outlet(to: subscriber)
            weak var running: Inlet<Output, Failure>?
            let inlet = Inlet<Output, Failure>(
                demand: prefetch == .keepFull ? .max(size) : .unlimited,
                value: takingNoMore { value in
                    if outlet.heldCount >= size {
                        switch whenFull {
                        case .dropNewest: return
                        case .dropOldest: outlet.dropOldest()
                        case .customError(let make): return outlet.send(completion: .failure(make()))
                        }
                    }
                    outlet.send(value) { if prefetch == .keepFull { running?.request(.max(1)) } }
                }, completion: outlet.send(completion:))
            running = inlet
            outlet.own(inlet)
            inlet.onSubscription = { _ in outlet.open() }
            upstream.subscribe(inlet)
        }
    }
}

extension Publisher {
    public func collect() -> Publishers.Collect<Self> {
        Publishers.Collect(upstream: self)
    }

    public func collect(_ count: Int) -> Publishers.CollectByCount<Self> {
        Publishers.CollectByCount(upstream: self, count: count)
    }

    public func collect<S: Scheduler>(
        _ strategy: Publishers.TimeGroupingStrategy<S>, options: S.SchedulerOptions? = nil
    ) -> Publishers.CollectByTime<Self, S> {
        Publishers.CollectByTime(upstream: self, strategy: strategy, options: options)
    }

    public func buffer(
        size: Int, prefetch: Publishers.PrefetchStrategy, whenFull: Publishers.BufferingStrategy<Failure>
    ) -> Publishers.Buffer<Self> {
        Publishers.Buffer(upstream: self, size: size, prefetch: prefetch, whenFull: whenFull)
    }
}
