/// Reaches no socket. The app's own `URLProtocol` answers a request, or else the scene does.
open class URLSession: NSObject, @unchecked Sendable {
    public enum ResponseDisposition: Int, Sendable { case cancel, allow, becomeDownload, becomeStream }
    public enum DelayedRequestDisposition: Int, Sendable { case continueLoading, useNewRequest, cancel }

    public enum AuthChallengeDisposition: Int, Sendable {
        case useCredential, performDefaultHandling, cancelAuthenticationChallenge, rejectProtectionSpace
    }

    private static let common: URLSession = URLSession()

    public private(set) var delegate: (any URLSessionDelegate)?
    public let delegateQueue: OperationQueue
    open var sessionDescription: String?
    let settings: URLSessionConfiguration
    /// Those that have been resumed and have not finished.
    private var tasks: [URLSessionTask] = []
    private var taskCount: Int = 0
    private var isInvalidating: Bool = false

    public init(
        configuration: URLSessionConfiguration, delegate: (any URLSessionDelegate)?,
        delegateQueue: OperationQueue?
    ) {
        settings = configuration.duplicate()
        self.delegate = delegate
        self.delegateQueue = delegateQueue ?? Self.serialQueue()
    }

    public init(configuration: URLSessionConfiguration) {
        settings = configuration.duplicate()
        delegateQueue = Self.serialQueue()
    }

    public override init() {
        settings = .default
        delegateQueue = Self.serialQueue()
    }

    open class var shared: URLSession { common }
    open var configuration: URLSessionConfiguration { settings.duplicate() }

    var protocolClasses: [URLProtocol.Type] {
        let classes = self === Self.common ? URLProtocol.registered : settings.protocolClasses ?? []
        return classes.compactMap { $0 as? URLProtocol.Type }
    }

    // MARK: Tasks

    open func dataTask(with url: URL) -> URLSessionDataTask { dataTask(with: request(for: url)) }
    open func dataTask(with request: URLRequest) -> URLSessionDataTask {
        adopt(URLSessionDataTask(), for: request)
    }

    open func dataTask(
        with url: URL, completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void
    )
        -> URLSessionDataTask
    {
        dataTask(with: request(for: url), completionHandler: completionHandler)
    }

    open func dataTask(
        with request: URLRequest, completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void
    ) -> URLSessionDataTask {
        adopt(URLSessionDataTask(), for: request, completion: completionHandler)
    }

    open func uploadTask(with request: URLRequest, from body: Data) -> URLSessionUploadTask {
        adopt(URLSessionUploadTask(), for: request.sending(body))
    }

    open func uploadTask(with request: URLRequest, fromFile file: URL) -> URLSessionUploadTask {
        adopt(URLSessionUploadTask(), for: request.sending(try? Data(contentsOf: file)))
    }

    open func uploadTask(withStreamedRequest request: URLRequest) -> URLSessionUploadTask {
        adopt(URLSessionUploadTask(), for: request)
    }

    open func uploadTask(
        with request: URLRequest, from body: Data?,
        completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void
    ) -> URLSessionUploadTask {
        adopt(URLSessionUploadTask(), for: request.sending(body), completion: completionHandler)
    }

    open func uploadTask(
        with request: URLRequest, fromFile file: URL,
        completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void
    ) -> URLSessionUploadTask {
        uploadTask(with: request, from: try? Data(contentsOf: file), completionHandler: completionHandler)
    }

    open func downloadTask(with url: URL) -> URLSessionDownloadTask { downloadTask(with: request(for: url)) }

    open func downloadTask(with request: URLRequest) -> URLSessionDownloadTask {
        adopt(URLSessionDownloadTask(), for: request)
    }

    /// No download here leaves data to resume from, so this one fails.
    open func downloadTask(withResumeData data: Data) -> URLSessionDownloadTask {
        var request = URLRequest(url: URL(fileURLWithPath: "/"))
        request.url = nil
        return downloadTask(with: request)
    }

    open func downloadTask(
        with url: URL, completionHandler: @escaping (URL?, URLResponse?, (any Error)?) -> Void
    )
        -> URLSessionDownloadTask
    {
        downloadTask(with: request(for: url), completionHandler: completionHandler)
    }

    open func downloadTask(
        with request: URLRequest, completionHandler: @escaping (URL?, URLResponse?, (any Error)?) -> Void
    ) -> URLSessionDownloadTask {
        adopt(URLSessionDownloadTask(), for: request) { data, response, error in
            completionHandler(data.flatMap(URLSessionDownloadTask.temporaryFile), response, error)
        }
    }

    open func webSocketTask(with url: URL, protocols: [String] = []) -> URLSessionWebSocketTask {
        webSocketTask(with: request(for: url))
    }

    open func webSocketTask(with request: URLRequest) -> URLSessionWebSocketTask {
        adopt(URLSessionWebSocketTask(), for: request)
    }

    // MARK: The session as a whole

    open func getAllTasks(completionHandler: @escaping ([URLSessionTask]) -> Void) {
        delegateQueue.addOperation { completionHandler(self.tasks) }
    }

    open func getTasksWithCompletionHandler(
        _ handler: @escaping ([URLSessionDataTask], [URLSessionUploadTask], [URLSessionDownloadTask]) -> Void
    ) {
        getAllTasks { tasks in
            handler(
                tasks.compactMap { $0 is URLSessionUploadTask ? nil : $0 as? URLSessionDataTask },
                tasks.compactMap { $0 as? URLSessionUploadTask },
                tasks.compactMap { $0 as? URLSessionDownloadTask })
        }
    }

    open var allTasks: [URLSessionTask] { get async { tasks } }

    open func finishTasksAndInvalidate() {
        guard self !== Self.common, !isInvalidating else { return }
        isInvalidating = true
        invalidateIfIdle()
    }

    open func invalidateAndCancel() {
        guard self !== Self.common else { return }
        for task in tasks { task.cancel() }
        finishTasksAndInvalidate()
    }

    open func flush(completionHandler: @escaping () -> Void) { delegateQueue.addOperation(completionHandler) }

    open func reset(completionHandler: @escaping () -> Void) {
        settings.urlCache?.removeAllCachedResponses()
        settings.httpCookieStorage?.removeCookies(since: .distantPast)
        flush(completionHandler: completionHandler)
    }

    func request(for url: URL) -> URLRequest {
        URLRequest(
            url: url, cachePolicy: settings.requestCachePolicy,
            timeoutInterval: settings.timeoutIntervalForRequest)
    }

    func hold(_ task: URLSessionTask) { tasks.append(task) }

    func release(_ task: URLSessionTask) {
        tasks.removeAll { $0 === task }
        invalidateIfIdle()
    }

    private func invalidateIfIdle() {
        guard isInvalidating, tasks.isEmpty else { return }
        delegateQueue.addOperation { [self] in
            delegate?.urlSession(self, didBecomeInvalidWithError: nil)
            delegate = nil
        }
    }

    private func adopt<Made: URLSessionTask>(
        _ task: Made, for request: URLRequest, completion: URLSessionTask.Completion? = nil
    ) -> Made {
        taskCount += 1
        task.prepare(in: self, identifier: taskCount, request: request, completion: completion)
        (delegate as? any URLSessionTaskDelegate)?.urlSession(self, didCreateTask: task)
        return task
    }

    private static func serialQueue() -> OperationQueue {
        let queue = OperationQueue()
        queue.maxConcurrentOperationCount = 1
        return queue
    }
}

extension URLRequest {
    fileprivate func sending(_ body: Data?) -> URLRequest {
        var request = self
        request.httpBody = body
        return request
    }
}
