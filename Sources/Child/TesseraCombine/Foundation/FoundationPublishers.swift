import TesseraFoundation

extension Foundation.JSONDecoder: TopLevelDecoder {}
extension JSONEncoder: TopLevelEncoder {}
extension PropertyListDecoder: TopLevelDecoder {}
extension PropertyListEncoder: TopLevelEncoder {}

extension Timer {
    public final class TimerPublisher: ConnectablePublisher {
        public typealias Output = Date
        public typealias Failure = Never

        public let interval: TimeInterval
        public let runLoop: RunLoop
        public let mode: RunLoop.Mode
        private let ticks: PassthroughSubject<Date, Never> = PassthroughSubject()
        private var timer: Timer?

        public init(
            interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode,
            options: RunLoop.SchedulerOptions? = nil
        ) {
            self.interval = interval
            self.runLoop = runLoop
            self.mode = mode
        }

        /// Apps stop an autoconnected timer with `upstream.connect().cancel()`, so all connections are to one timer.
        public func connect() -> any Cancellable {
            if timer?.isValid != true {
                let started = Timer(timeInterval: interval, repeats: true) { [ticks] _ in ticks.send(Date()) }
                runLoop.add(started, forMode: mode)
                timer = started
            }
            // The timer runs on even if the app drops this.
            return ClosureSubscription(onRequest: { _ in }, onCancel: { [timer] in timer?.invalidate() })
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Date, S.Failure == Never {
            ticks.subscribe(subscriber)
        }
    }

    public static func publish(
        every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop,
        in mode: RunLoop.Mode,
        options: RunLoop.SchedulerOptions? = nil
    ) -> TimerPublisher {
        TimerPublisher(interval: interval, runLoop: runLoop, mode: mode)
    }
}

extension URLSession {
    public struct DataTaskPublisher: Publisher {
        public typealias Output = (data: Data, response: URLResponse)
        public typealias Failure = URLError

        public let request: URLRequest
        public let session: URLSession

        public init(request: URLRequest, session: URLSession) {
            self.request = request
            self.session = session
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == URLError {
            let outlet = Outlet(to: subscriber)
            outlet.onRequest = { _ in
                outlet.onRequest = nil
                let task = session.dataTask(with: request) { data, response, error in
                    guard let data, let response else {
                        return outlet.send(completion: .failure(error as? URLError ?? URLError(.unknown)))
                    }
                    outlet.send(result: .success((data, response)))
                }
                outlet.own(AnyCancellable(task.cancel))
                task.resume()
            }
            outlet.open()
        }
    }

    public func dataTaskPublisher(for url: URL) -> DataTaskPublisher {
        dataTaskPublisher(for: URLRequest(url: url))
    }

    public func dataTaskPublisher(for request: URLRequest) -> DataTaskPublisher {
        DataTaskPublisher(request: request, session: self)
    }
}
