/// What the network answers to some of an app's requests.
///
/// ```swift
/// scene.responses = [
///     NetworkResponse(url: "https://api.example.com/books*", file: "books.json"),
///     NetworkResponse(url: "*/basket", error: .offline),
/// ]
/// ```
public struct NetworkResponse: Hashable, Sendable {
    /// A way in which a request can fail without an answer.
    public enum Failure: String, CaseIterable, Sendable {
        /// `URLError.notConnectedToInternet`.
        case offline
        /// `URLError.timedOut`.
        case timeout
    }

    /// The whole address of the requests that it answers, in which `*` stands for anything.
    public var url: String
    /// The method of the requests that it answers, or `nil` for any.
    public var method: String?
    /// The HTTP status.
    public var status: Int
    /// The headers of the answer.
    public var headers: [String: String]
    /// The seconds that the answer takes, on the scene's clock.
    public var delay: Double
    /// The path of a file that holds the body.
    public var file: String?
    /// The body, in place of a file.
    public var body: [UInt8]?
    /// The failure that comes in place of an answer.
    public var error: Failure?
    /// Whether `url` was recorded, and so is an address and no pattern.
    package var isRecorded: Bool = false

    /// A sample address is this site, this mark and a number. Apps also put the last part after a site of their own.
    package static let sampleSite: String = "https://example.com/"
    package static let sampleMark: String = "tessera-sample-"
    package static let statuses: ClosedRange<Int> = 100...599

    /// Creates a response with at most one of `file`, `body` and `error`.
    public init(
        url: String, method: String? = nil, status: Int = 200, headers: [String: String] = [:],
        delay: Double = 0, file: String? = nil, body: String? = nil, error: Failure? = nil
    ) {
        self.url = url
        self.method = method
        self.status = status
        self.headers = headers
        self.delay = delay
        self.file = file
        self.body = body.map { Array($0.utf8) }
        self.error = error
    }

    func validate() throws {
        guard Self.statuses.contains(status) else {
            throw TesseraError("the status of a response is \(status); it must be from 100 to 599")
        }
        try Allowed.zeroOrMore.check(delay, "the delay of a response")
        guard [file != nil, body != nil, error != nil].count(where: { $0 }) <= 1 else {
            throw TesseraError("a response takes only one of file, body and error")
        }
    }
}
