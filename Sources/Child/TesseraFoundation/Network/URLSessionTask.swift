public let NSURLSessionTransferSizeUnknown: Int64 = -1
public let NSURLSessionDownloadTaskResumeData: String = "NSURLSessionDownloadTaskResumeData"

open class URLSessionTask: NSObject, @unchecked Sendable {
    public enum State: Int, Sendable { case running, suspended, canceling, completed }
    typealias Completion = (Data?, URLResponse?, (any Error)?) -> Void

    public static let lowPriority: Float = 0.25
    public static let defaultPriority: Float = 0.5
    public static let highPriority: Float = 0.75

    public private(set) var taskIdentifier: Int = 0
    public private(set) var originalRequest: URLRequest?
    public internal(set) var currentRequest: URLRequest?
    public internal(set) var response: URLResponse?
    public internal(set) var error: (any Error)?
    public internal(set) var state: State = .suspended
    public internal(set) var countOfBytesReceived: Int64 = 0
    public internal(set) var countOfBytesSent: Int64 = 0
    public private(set) lazy var progress: Progress = Progress(totalUnitCount: 100)
    open var delegate: (any URLSessionTaskDelegate)?
    open var taskDescription: String?
    open var priority: Float = defaultPriority
    open var earliestBeginDate: Date?
    open var prefersIncrementalDelivery: Bool = true
    /// `nil` once the task has finished, and for one that an app's mock has made.
    var transfer: Transfer?

    public override init() {}

    open var countOfBytesExpectedToReceive: Int64 { response?.expectedContentLength ?? 0 }
    open var countOfBytesExpectedToSend: Int64 { Int64(originalRequest?.httpBody?.count ?? 0) }

    open func resume() {
        guard state == .suspended else { return }
        state = .running
        transfer?.resume(self)
    }

    open func suspend() { if state == .running { state = .suspended } }

    open func cancel() {
        guard state == .running || state == .suspended else { return }
        state = .canceling
        transfer?.cancel(self)
    }

    func prepare(in session: URLSession, identifier: Int, request: URLRequest, completion: Completion?) {
        taskIdentifier = identifier
        originalRequest = request
        currentRequest = request
        transfer = Transfer(in: session, completion: completion)
    }
}

open class URLSessionDataTask: URLSessionTask, @unchecked Sendable {}
open class URLSessionUploadTask: URLSessionDataTask, @unchecked Sendable {}

open class URLSessionDownloadTask: URLSessionTask, @unchecked Sendable {
    nonisolated(unsafe) private static var fileCount: Int = 0

    open func cancel(byProducingResumeData completionHandler: @escaping (Data?) -> Void) {
        cancel()
        WorkQueue.add(on: .global()) { completionHandler(nil) }
    }

    static func temporaryFile(holding data: Data) -> URL? {
        fileCount += 1
        let file = URL(fileURLWithPath: NSTemporaryDirectory() + "/CFNetworkDownload_\(fileCount).tmp")
        return (try? data.write(to: file)) == nil ? nil : file
    }
}

/// Fails as if offline, and says so.
open class URLSessionWebSocketTask: URLSessionTask, @unchecked Sendable {
    public enum Message: Sendable {
        case data(Data)
        case string(String)
    }

    public enum CloseCode: Int, Sendable {
        case invalid = 0
        case normalClosure = 1000
        case goingAway, protocolError, unsupportedData
        case noStatusReceived = 1005
        case abnormalClosure, invalidFramePayloadData, policyViolation, messageTooBig
        case mandatoryExtensionMissing, internalServerError
        case tlsHandshakeFailure = 1015
    }

    open var maximumMessageSize: Int = 1 << 20
    open var closeCode: CloseCode { .invalid }
    open var closeReason: Data? { nil }

    open override func resume() {
        World.report(
            .unsupported, for: "web socket", affects: .items, "a web socket fails here as if offline")
        state = .running
        transfer?.finish(self, with: offline)
    }

    open func cancel(with code: CloseCode, reason: Data?) { cancel() }
    open func send(_ message: Message) async throws { throw offline }
    open func receive() async throws -> Message { throw offline }

    open func send(_ message: Message, completionHandler: @escaping ((any Error)?) -> Void) {
        WorkQueue.add(on: .global()) { completionHandler(self.offline) }
    }

    open func sendPing(pongReceiveHandler: @escaping ((any Error)?) -> Void) {
        send(.data(Data()), completionHandler: pongReceiveHandler)
    }

    open func receive(completionHandler: @escaping (Result<Message, any Error>) -> Void) {
        WorkQueue.add(on: .global()) { completionHandler(.failure(self.offline)) }
    }

    private var offline: URLError { URLError(.notConnectedToInternet, for: currentRequest?.url) }
}

open class URLSessionTaskMetrics: NSObject, @unchecked Sendable {
    public let taskInterval: DateInterval
    public let redirectCount: Int

    init(taskInterval: DateInterval, redirectCount: Int) {
        self.taskInterval = taskInterval
        self.redirectCount = redirectCount
    }
}
