open class URLResponse: NSObject, @unchecked Sendable {
    public let url: URL?
    public let mimeType: String?
    public let expectedContentLength: Int64
    public let textEncodingName: String?

    public init(url: URL, mimeType: String?, expectedContentLength: Int, textEncodingName: String?) {
        self.url = url
        self.mimeType = mimeType
        self.expectedContentLength = Int64(expectedContentLength)
        self.textEncodingName = textEncodingName
    }

    public override init() {
        url = nil
        mimeType = nil
        expectedContentLength = -1
        textEncodingName = nil
    }

    open var suggestedFilename: String? {
        url.map(\.lastPathComponent).flatMap { $0.isEmpty || $0 == "/" ? nil : $0 } ?? "Unknown"
    }

    open override var description: String {
        "<\(type(of: self))> { URL: \(url?.absoluteString ?? "(null)") }"
    }
}

open class HTTPURLResponse: URLResponse, @unchecked Sendable {
    public private(set) var statusCode: Int = 200
    private(set) var headers: [String: String] = [:]

    public init?(url: URL, statusCode: Int, httpVersion: String?, headerFields: [String: String]?) {
        // Swift 6.3 crashes as it optimizes this initializer if it reads its own properties.
        let fields = headerFields ?? [:]
        let type = (fields.header("Content-Type")?.value ?? "").lowercased().split { $0 == ";" || $0 == " " }
        let charset = type.first { $0.hasPrefix("charset=") }?.dropFirst("charset=".count)
        super.init(
            url: url, mimeType: type.first.map(String.init),
            expectedContentLength: fields.header("Content-Length").flatMap { Int($0.value) } ?? -1,
            textEncodingName: charset.map { $0.filter { $0 != "\"" } })
        self.statusCode = statusCode
        headers = fields
    }

    public override init(url: URL, mimeType: String?, expectedContentLength: Int, textEncodingName: String?) {
        super.init(
            url: url, mimeType: mimeType, expectedContentLength: expectedContentLength,
            textEncodingName: textEncodingName)
    }

    public override init() { super.init() }

    open var allHeaderFields: [AnyHashable: Any] { headers }
    open func value(forHTTPHeaderField name: String) -> String? { headers.header(name)?.value }

    open class func localizedString(forStatusCode code: Int) -> String {
        let byCode = [
            200: "no error", 201: "created", 202: "accepted", 204: "no content", 301: "moved permanently",
            302: "found", 304: "not modified", 400: "bad request", 401: "unauthorized",
            402: "payment required",
            403: "forbidden", 404: "not found", 405: "method not allowed", 408: "request timed out",
            409: "conflict", 410: "no longer exists", 500: "internal server error", 501: "unimplemented",
            502: "bad gateway", 503: "service unavailable", 504: "gateway timed out",
        ]
        let byClass = [1: "informational", 2: "success", 3: "redirected", 4: "client error"]
        return byCode[code] ?? byClass[code / 100] ?? "server error"
    }
}
