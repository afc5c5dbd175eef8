extension Publishers {
    public struct ReceiveOn<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let scheduler: Context
        public let options: Context.SchedulerOptions?

        public init(upstream: Upstream, scheduler: Context, options: Context.SchedulerOptions?) {
            self.upstream = upstream
            self.scheduler = scheduler
            self.options = options
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            upstream.postpone(to: subscriber) { scheduler.schedule(options: options, $0) }
        }
    }

    public struct Delay<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let interval: Context.SchedulerTimeType.Stride
        public let tolerance: Context.SchedulerTimeType.Stride
        public let scheduler: Context
        public let options: Context.SchedulerOptions?

        public init(
            upstream: Upstream, interval: Context.SchedulerTimeType.Stride,
            tolerance: Context.SchedulerTimeType.Stride, scheduler: Context,
            options: Context.SchedulerOptions? = nil
        ) {
            self.upstream = upstream
            self.interval = interval
            self.tolerance = tolerance
            self.scheduler = scheduler
            self.options = options
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            upstream.postpone(to: subscriber) {
                scheduler.schedule(
                    after: scheduler.now.advanced(by: interval), tolerance: tolerance, options: options, $0)
            }
        }
    }

    public struct SubscribeOn<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let scheduler: Context
        public let options: Context.SchedulerOptions?

        public init(upstream: Upstream, scheduler: Context, options: Context.SchedulerOptions?) {
            self.upstream = upstream
            self.scheduler = scheduler
            self.options = options
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let inlet = Inlet<Output, Failure>(
                value: subscriber.receive(_:), completion: subscriber.receive(completion:))
            inlet.onSubscription = { inlet in
                let scheduled = ClosureSubscription { demand in
                    scheduler.schedule(options: options) { inlet.request(demand) }
                } onCancel: {
                    scheduler.schedule(options: options, inlet.cancel)
                }
                subscriber.receive(subscription: scheduled)
            }
            scheduler.schedule(options: options) { upstream.subscribe(inlet) }
        }
    }

    public struct Debounce<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let dueTime: Context.SchedulerTimeType.Stride
        public let scheduler: Context
        public let options: Context.SchedulerOptions?

        public init(
            upstream: Upstream, dueTime: Context.SchedulerTimeType.Stride, scheduler: Context,
            options: Context.SchedulerOptions?
        ) {
            self.upstream = upstream
            self.dueTime = dueTime
            self.scheduler = scheduler
            self.options = options
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let outlet = Outlet(to: subscriber)
            var timer: (any Cancellable)?
            outlet.own(AnyCancellable { timer.take()?.cancel() })
            outlet.takeAll(from: upstream) { value in
                timer.take()?.cancel()
                timer = scheduler.every(dueTime, options: options) {
                    timer.take()?.cancel()
                    outlet.offer(value)
                }
            } completion: { completion in
                timer.take()?.cancel()
                scheduler.schedule(options: options) { outlet.send(completion: completion) }
            }
        }
    }

    public struct Throttle<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let interval: Context.SchedulerTimeType.Stride
        public let scheduler: Context
        public let latest: Bool

        public init(
            upstream: Upstream, interval: Context.SchedulerTimeType.Stride, scheduler: Context, latest: Bool
        ) {
            self.upstream = upstream
            self.interval = interval
            self.scheduler = scheduler
            self.latest = latest
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let outlet = Outlet(to: subscriber)
            var pending: Output?
            var ending: Subscribers.Completion<Failure>?
            var lastEmission: Context.SchedulerTimeType?
            var isScheduled = false
            func emit() {
                isScheduled = false
                if outlet.demand > 0, let value = pending.take() {
                    lastEmission = scheduler.now
                    outlet.offer(value)
                }
                if let ending { outlet.send(completion: ending) }
            }
            func schedule() {
                guard !isScheduled else { return }
                isScheduled = true
                guard let due = lastEmission?.advanced(by: interval), due > scheduler.now, pending != nil
                else { return scheduler.schedule(emit) }
                scheduler.schedule(after: due, emit)
            }
            outlet.onRequest = { _ in if pending != nil { schedule() } }
            outlet.takeAll(from: upstream) { value in
                if latest || pending == nil { pending = .some(value) }
                if outlet.demand > 0 { schedule() }
            } completion: { completion in
                ending = completion
                schedule()
            }
        }
    }

    public struct Timeout<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let interval: Context.SchedulerTimeType.Stride
        public let scheduler: Context
        public let options: Context.SchedulerOptions?
        public let customError: (() -> Failure)?

        public init(
            upstream: Upstream, interval: Context.SchedulerTimeType.Stride, scheduler: Context,
            options: Context.SchedulerOptions?, customError: (() -> Failure)?
        ) {
            self.upstream = upstream
            self.interval = interval
            self.scheduler = scheduler
            self.options = options
            self.customError = customError
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let succession = Succession(to: subscriber)
            let outlet = succession.outlet
            var timer: (any Cancellable)?
            func restart() {
                timer.take()?.cancel()
                timer = scheduler.every(interval, options: options) {
                    outlet.send(completion: customError.map { .failure($0()) } ?? .finished)
                }
            }
            outlet.own(AnyCancellable { timer.take()?.cancel() })
            let watched = upstream.handleEvents(
                receiveSubscription: { _ in restart() }, receiveOutput: { _ in restart() },
                receiveCompletion: { _ in timer.take()?.cancel() })
            succession.finish(with: watched.receive(on: scheduler, options: options))
        }
    }

    public struct MeasureInterval<Upstream: Publisher, Context: Scheduler>: Publisher {
        public typealias Output = Context.SchedulerTimeType.Stride
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let scheduler: Context

        public init(upstream: Upstream, scheduler: Context) {
            self.upstream = upstream
            self.scheduler = scheduler
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            var last = scheduler.now
            upstream.relay(to: subscriber) { _ in
                defer { last = scheduler.now }
                return .send(last.distance(to: scheduler.now))
            }
        }
    }
}

extension Publisher {
    public func receive<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
        -> Publishers.ReceiveOn<Self, S>
    {
        Publishers.ReceiveOn(upstream: self, scheduler: scheduler, options: options)
    }

    public func delay<S: Scheduler>(
        for interval: S.SchedulerTimeType.Stride, tolerance: S.SchedulerTimeType.Stride? = nil, scheduler: S,
        options: S.SchedulerOptions? = nil
    ) -> Publishers.Delay<Self, S> {
        Publishers.Delay(
            upstream: self, interval: interval, tolerance: tolerance ?? scheduler.minimumTolerance,
            scheduler: scheduler, options: options)
    }

    public func subscribe<S: Scheduler>(on scheduler: S, options: S.SchedulerOptions? = nil)
        -> Publishers.SubscribeOn<Self, S>
    {
        Publishers.SubscribeOn(upstream: self, scheduler: scheduler, options: options)
    }

    public func debounce<S: Scheduler>(
        for dueTime: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil
    ) -> Publishers.Debounce<Self, S> {
        Publishers.Debounce(upstream: self, dueTime: dueTime, scheduler: scheduler, options: options)
    }

    public func throttle<S: Scheduler>(for interval: S.SchedulerTimeType.Stride, scheduler: S, latest: Bool)
        -> Publishers.Throttle<Self, S>
    {
        Publishers.Throttle(upstream: self, interval: interval, scheduler: scheduler, latest: latest)
    }

    public func timeout<S: Scheduler>(
        _ interval: S.SchedulerTimeType.Stride, scheduler: S, options: S.SchedulerOptions? = nil,
        customError: (() -> Failure)? = nil
    ) -> Publishers.Timeout<Self, S> {
        Publishers.Timeout(
            upstream: self, interval: interval, scheduler: scheduler, options: options,
            customError: customError)
    }

    public func measureInterval<S: Scheduler>(using scheduler: S, options: S.SchedulerOptions? = nil)
        -> Publishers.MeasureInterval<Self, S>
    {
        Publishers.MeasureInterval(upstream: self, scheduler: scheduler)
    }

    /// Passes demand straight up, and has `schedule` deliver each value and the completion.
    fileprivate func postpone(
        to subscriber: some Subscriber<Output, Failure>, by schedule: @escaping (@escaping () -> Void) -> Void
    ) {
        let outlet = Outlet(to: subscriber)
        let inlet = Inlet<Output, Failure>(
            value: takingNoMore { value in schedule { outlet.send(value) } },
            completion: { completion in schedule { outlet.send(completion: completion) } })
        outlet.own(inlet)
        outlet.onRequest = inlet.request
        inlet.onSubscription = { _ in outlet.open() }
        subscribe(inlet)
    }
}

extension Outlet {
    /// Opens once the publisher has sent its subscription, and asks that for everything.
    fileprivate func takeAll(
        from publisher: some Publisher<Output, Failure>, value: @escaping (Output) -> Void,
        completion: @escaping (Subscribers.Completion<Failure>) -> Void
    ) {
        let inlet = Inlet(demand: .unlimited, value: takingNoMore(value), completion: completion)
        own(inlet)
        inlet.onSubscription = { _ in self.open() }
        publisher.subscribe(inlet)
    }
}
