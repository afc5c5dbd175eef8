/// The work of one task. It has a `URLProtocol` load the request, and tells the task's delegate or completion
/// handler of each event, in order and on the session's queue.
final class Transfer: NSObject, @unchecked Sendable {
    private typealias Event = (URLSessionTask) -> Void

    private static let mostRedirects: Int = 20

    private let session: URLSession
    private let completion: URLSessionTask.Completion?
    /// It is held from its first `resume` until it finishes.
    private var task: URLSessionTask?
    private var loader: URLProtocol?
    private var events: [Event] = []
    /// Whether an event is on its way, or the delegate has yet to answer one.
    private var isBusy: Bool = false
    private var isFinished: Bool = false
    private var body: Data = Data()
    private var mayCache: Bool = false
    private var redirects: Int = 0
    private let start: Date = VirtualClock.date

    init(in session: URLSession, completion: URLSessionTask.Completion?) {
        self.session = session
        self.completion = completion
    }

    func resume(_ task: URLSessionTask) {
        guard self.task == nil else { return deliverNext() }
        self.task = task
        session.hold(task)
        WorkQueue.add(on: .global()) { self.load(for: task) }
    }

    func cancel(_ task: URLSessionTask) {
        finish(task, with: URLError(.cancelled, for: task.currentRequest?.url))
    }

    func finish(_ task: URLSessionTask, with error: (any Error)?) {
        guard !isFinished else { return }
        isFinished = true
        events = []
        stopLoading()
        session.delegateQueue.addOperation { [self] in
            task.error = error
            task.state = .completed
            task.transfer = nil
            self.task = nil
            if error == nil { keepResult(of: task) }
            let interval = DateInterval(start: start, end: max(start, VirtualClock.date))
            let metrics = URLSessionTaskMetrics(taskInterval: interval, redirectCount: redirects)
            delegate(of: task)?.urlSession(session, task: task, didFinishCollecting: metrics)
            if let completion {
                completion(error == nil ? body : nil, error == nil ? task.response : nil, error)
            } else {
                delegate(of: task)?.urlSession(session, task: task, didCompleteWithError: error)
            }
            session.release(task)
        }
    }

    // MARK: Loading

    private func load(for task: URLSessionTask) {
        guard !isFinished, let request = task.currentRequest.map(withSessionSettings) else { return }
        task.currentRequest = request
        if let count = request.httpBody.map({ Int64($0.count) }), count > 0 {
            add { [self] task in
                task.countOfBytesSent = count
                delegate(of: task)?.urlSession(
                    session, task: task, didSendBodyData: count, totalBytesSent: count,
                    totalBytesExpectedToSend: count)
                goOn()
            }
        }
        if request.cachePolicy == .returnCacheDataElseLoad || request.cachePolicy == .returnCacheDataDontLoad
        {
            let cached =
                request.httpMethod == "GET" ? session.settings.urlCache?.cachedResponse(for: request) : nil
            if let cached { return receive(cached) }
            guard request.cachePolicy == .returnCacheDataElseLoad else {
                return finish(task, with: URLError(.resourceUnavailable, for: request.url))
            }
        }
        let type = session.protocolClasses.first { $0.canInit(with: task) } ?? SceneURLProtocol.self
        loader = type.init(request: type.canonicalRequest(for: request), cachedResponse: nil, client: self)
        loader?.task = task
        loader?.startLoading()
    }

    private func withSessionSettings(_ given: URLRequest) -> URLRequest {
        let settings = session.settings
        var request = given
        if request.cachePolicy == .useProtocolCachePolicy {
            request.cachePolicy = settings.requestCachePolicy
        }
        if request.timeoutInterval == 60 { request.timeoutInterval = settings.timeoutIntervalForRequest }
        request.timeoutInterval = min(request.timeoutInterval, settings.timeoutIntervalForResource)
        var headers = (settings.httpAdditionalHeaders ?? [:]).map { ("\($0.key.base)", "\($0.value)") }
        if let url = request.url, let cookies = cookieStorage(for: request)?.cookies(for: url) {
            headers += HTTPCookie.requestHeaderFields(with: cookies).map { ($0.key, $0.value) }
        }
        for (name, value) in headers where request.value(forHTTPHeaderField: name) == nil {
            request.setValue(value, forHTTPHeaderField: name)
        }
        return request
    }

    private func cookieStorage(for request: URLRequest?) -> HTTPCookieStorage? {
        let isWanted = session.settings.httpShouldSetCookies && request?.httpShouldHandleCookies == true
        return isWanted ? session.settings.httpCookieStorage : nil
    }

    private func keepCookies(of response: URLResponse) {
        guard let headers = (response as? HTTPURLResponse)?.headers, let url = response.url else { return }
        let cookies = HTTPCookie.cookies(withResponseHeaderFields: headers, for: url)
        cookieStorage(for: task?.currentRequest)?.setCookies(cookies, for: url, mainDocumentURL: nil)
    }

    private func keepResult(of task: URLSessionTask) {
        task.progress.completedUnitCount = task.progress.totalUnitCount
        if mayCache, let request = task.currentRequest, request.httpMethod == "GET",
            let response = task.response as? HTTPURLResponse, response.statusCode == 200
        {
            let cached = CachedURLResponse(response: response, data: body)
            session.settings.urlCache?.storeCachedResponse(cached, for: request)
        }
        if let download = task as? URLSessionDownloadTask, completion == nil,
            let file = URLSessionDownloadTask.temporaryFile(holding: body)
        {
            (delegate(of: task) as? any URLSessionDownloadDelegate)?.urlSession(
                session, downloadTask: download, didFinishDownloadingTo: file)
        }
    }

    private func stopLoading() {
        let stopped = loader
        loader = nil
        stopped?.stopLoading()
    }

    // MARK: Events, each of which ends by calling `goOn`

    private func receive(_ cached: CachedURLResponse) {
        receive(cached.response)
        receive(cached.data)
        add { self.finish($0, with: nil) }
    }

    private func receive(_ response: URLResponse) {
        add { [self] task in
            task.response = response
            keepCookies(of: response)
            guard completion == nil, let dataTask = task as? URLSessionDataTask,
                let delegate = delegate(of: task) as? any URLSessionDataDelegate
            else { return goOn() }
            delegate.urlSession(session, dataTask: dataTask, didReceive: response) { disposition in
                if disposition == .cancel { task.cancel() } else { self.goOn() }
            }
        }
    }

    private func receive(_ data: Data) {
        add { [self] task in
            body.append(data)
            task.countOfBytesReceived = Int64(body.count)
            if let dataTask = task as? URLSessionDataTask, completion == nil {
                (delegate(of: task) as? any URLSessionDataDelegate)?.urlSession(
                    session, dataTask: dataTask, didReceive: data)
            } else if let download = task as? URLSessionDownloadTask, completion == nil {
                (delegate(of: task) as? any URLSessionDownloadDelegate)?.urlSession(
                    session, downloadTask: download, didWriteData: Int64(data.count),
                    totalBytesWritten: task.countOfBytesReceived,
                    totalBytesExpectedToWrite: task.countOfBytesExpectedToReceive)
            }
            goOn()
        }
    }

    private func redirect(to request: URLRequest, after response: URLResponse) {
        add { [self] task in
            keepCookies(of: response)
            guard let response = response as? HTTPURLResponse, let delegate = delegate(of: task) else {
                return follow(request, for: task)
            }
            delegate.urlSession(
                session, task: task, willPerformHTTPRedirection: response, newRequest: request
            ) {
                if let chosen = $0 { self.follow(chosen, for: task) } else { self.goOn() }
            }
        }
    }

    private func follow(_ request: URLRequest, for task: URLSessionTask) {
        redirects += 1
        guard redirects <= Self.mostRedirects else {
            return finish(task, with: URLError(.httpTooManyRedirects, for: request.url))
        }
        stopLoading()
        events = []
        isBusy = false
        task.currentRequest = request
        load(for: task)
    }

    private func add(_ event: @escaping Event) {
        WorkQueue.whenAwake { [self] in
            events.append(event)
            deliverNext()
        }
    }

    private func goOn() {
        isBusy = false
        deliverNext()
    }

    private func deliverNext() {
        guard !isBusy, !isFinished, let task, task.state == .running, !events.isEmpty else { return }
        isBusy = true
        let event = events.removeFirst()
        session.delegateQueue.addOperation { if !self.isFinished { event(task) } }
    }

    private func delegate(of task: URLSessionTask) -> (any URLSessionTaskDelegate)? {
        task.delegate ?? session.delegate as? any URLSessionTaskDelegate
    }
}

// A loader that has been stopped, as after a redirect, is no longer heard.
extension Transfer: URLProtocolClient {
    func urlProtocol(
        _ sender: URLProtocol, wasRedirectedTo request: URLRequest, redirectResponse: URLResponse
    ) {
        if sender === loader { redirect(to: request, after: redirectResponse) }
    }

    func urlProtocol(_ sender: URLProtocol, cachedResponseIsValid cachedResponse: CachedURLResponse) {
        if sender === loader { receive(cachedResponse) }
    }

    func urlProtocol(
        _ sender: URLProtocol, didReceive response: URLResponse, cacheStoragePolicy: URLCache.StoragePolicy
    ) {
        guard sender === loader else { return }
        mayCache = cacheStoragePolicy != .notAllowed
        receive(response)
    }

    func urlProtocol(_ sender: URLProtocol, didLoad data: Data) { if sender === loader { receive(data) } }

    func urlProtocolDidFinishLoading(_ sender: URLProtocol) {
        if sender === loader { add { self.finish($0, with: nil) } }
    }

    func urlProtocol(_ sender: URLProtocol, didFailWithError error: any Error) {
        if sender === loader { add { self.finish($0, with: error) } }
    }
}
