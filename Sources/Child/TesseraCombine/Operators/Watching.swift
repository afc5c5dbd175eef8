extension Publishers {
    public struct HandleEvents<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let receiveSubscription: ((any Subscription) -> Void)?
        public let receiveOutput: ((Output) -> Void)?
        public let receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)?
        public let receiveCancel: (() -> Void)?
        public let receiveRequest: ((Subscribers.Demand) -> Void)?

        public init(
            upstream: Upstream, receiveSubscription: ((any Subscription) -> Void)? = nil,
            receiveOutput: ((Output) -> Void)? = nil,
            receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil,
            receiveCancel: (() -> Void)? = nil, receiveRequest: ((Subscribers.Demand) -> Void)? = nil
        ) {
            self.upstream = upstream
            self.receiveSubscription = receiveSubscription
            self.receiveOutput = receiveOutput
            self.receiveCompletion = receiveCompletion
            self.receiveCancel = receiveCancel
            self.receiveRequest = receiveRequest
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            var isOver = false
            let handlers = AnySubscriber<Output, Failure>(
                receiveSubscription: { subscription in
                    receiveSubscription?(subscription)
                    let watched = ClosureSubscription { demand in
                        if !isOver { receiveRequest?(demand) }
                        subscription.request(demand)
                    } onCancel: {
                        guard !isOver else { return }
                        isOver = true
                        receiveCancel?()
                        subscription.cancel()
                    }
                    subscriber.receive(subscription: watched)
                },
                receiveValue: { value in
                    if !isOver { receiveOutput?(value) }
                    let more = subscriber.receive(value)
                    if more > 0, !isOver { receiveRequest?(more) }
                    return more
                },
                receiveCompletion: { completion in
                    if !isOver { receiveCompletion?(completion) }
                    isOver = true
                    subscriber.receive(completion: completion)
                })
            upstream.subscribe(handlers)
        }
    }

    public struct Print<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let prefix: String
        public let stream: (any TextOutputStream)?

        public init(upstream: Upstream, prefix: String, to stream: (any TextOutputStream)? = nil) {
            self.upstream = upstream
            self.prefix = prefix
            self.stream = stream
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            var stream = stream
            func log(_ event: String) {
                let line = (prefix.isEmpty ? "" : prefix + ": ") + event
                if stream == nil { Swift.print(line) } else { stream?.write(line + "\n") }
            }
            upstream.handleEvents(
                receiveSubscription: { log("receive subscription: (\($0))") },
                receiveOutput: { log("receive value: (\($0))") },
                receiveCompletion: {
                    if case .failure(let error) = $0 {
                        log("receive error: (\(error))")
                    } else {
                        log("receive finished")
                    }
                }, receiveCancel: { log("receive cancel") },
                receiveRequest: { log($0.max.map { "request max: (\($0))" } ?? "request unlimited") }
            ).subscribe(subscriber)
        }
    }
}

extension Publisher {
    public func handleEvents(
        receiveSubscription: ((any Subscription) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil,
        receiveCancel: (() -> Void)? = nil, receiveRequest: ((Subscribers.Demand) -> Void)? = nil
    ) -> Publishers.HandleEvents<Self> {
        Publishers.HandleEvents(
            upstream: self, receiveSubscription: receiveSubscription, receiveOutput: receiveOutput,
            receiveCompletion: receiveCompletion, receiveCancel: receiveCancel, receiveRequest: receiveRequest
        )
    }

    public func print(_ prefix: String = "", to stream: (any TextOutputStream)? = nil)
        -> Publishers.Print<Self>
    {
        Publishers.Print(upstream: self, prefix: prefix, to: stream)
    }

    /// No debugger is attached.
    public func breakpointOnError() -> Self {
        self
    }
}
