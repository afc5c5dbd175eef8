public struct URLRequest: Hashable, Sendable, CustomStringConvertible, CustomDebugStringConvertible {
    public enum CachePolicy: UInt, Sendable {
        case useProtocolCachePolicy, reloadIgnoringLocalCacheData, returnCacheDataElseLoad
        case returnCacheDataDontLoad, reloadIgnoringLocalAndRemoteCacheData, reloadRevalidatingCacheData

        public static var reloadIgnoringCacheData: CachePolicy { .reloadIgnoringLocalCacheData }
    }

    public enum NetworkServiceType: UInt, Sendable {
        case `default`, voip, video, background, voice, responsiveData, avStreaming, responsiveAV,
            callSignaling
    }

    public var url: URL?
    public var cachePolicy: CachePolicy
    public var mainDocumentURL: URL?
    public var networkServiceType: NetworkServiceType = .default
    public var allowsCellularAccess: Bool = true
    public var allowsExpensiveNetworkAccess: Bool = true
    public var allowsConstrainedNetworkAccess: Bool = true
    public var assumesHTTP3Capable: Bool = false
    public var httpShouldHandleCookies: Bool = true
    public var httpShouldUsePipelining: Bool = false
    public var httpMethod: String? = "GET"
    public var httpBody: Data?
    public var timeoutInterval: TimeInterval

    /// What `URLProtocol.setProperty` keeps. A protocol marks a request so, to pass it on only once.
    var protocolProperties: [String: Held<Any>] = [:]
    private var headers: [String: String]?
    private var bodyStream: Held<InputStream>?

    public init(
        url: URL, cachePolicy: CachePolicy = .useProtocolCachePolicy, timeoutInterval: TimeInterval = 60
    ) {
        self.url = url
        self.cachePolicy = cachePolicy
        self.timeoutInterval = timeoutInterval
    }

    public var httpBodyStream: InputStream? {
        get { bodyStream?.value }
        set { bodyStream = newValue.map(Held.init) }
    }

    /// As in Foundation, setting it adds to the headers that are there.
    public var allHTTPHeaderFields: [String: String]? {
        get { headers }
        set { for (name, value) in newValue ?? [:] { setValue(value, forHTTPHeaderField: name) } }
    }

    public func value(forHTTPHeaderField name: String) -> String? { headers?.header(name)?.value }

    public mutating func setValue(_ value: String?, forHTTPHeaderField name: String) {
        var changed = headers ?? [:]
        changed[changed.header(name)?.key ?? name] = value
        headers = changed
    }

    public mutating func addValue(_ value: String, forHTTPHeaderField name: String) {
        setValue(
            self.value(forHTTPHeaderField: name).map { $0 + "," + value } ?? value, forHTTPHeaderField: name)
    }

    public var description: String { url?.absoluteString ?? "url: nil" }
    public var debugDescription: String { description }
}

/// A value that plays no part in whether two requests are equal.
struct Held<Value>: Hashable, @unchecked Sendable {
    let value: Value

    static func == (first: Held, second: Held) -> Bool { true }
    func hash(into hasher: inout Hasher) {}
}

extension [String: String] {
    func header(_ name: String) -> Element? { first { $0.key.lowercased() == name.lowercased() } }
}

open class NSURLRequest: NSObject, NSMutableCopying, @unchecked Sendable {
    public typealias CachePolicy = URLRequest.CachePolicy
    public typealias NetworkServiceType = URLRequest.NetworkServiceType

    var request: URLRequest

    public init(
        url: URL, cachePolicy: CachePolicy = .useProtocolCachePolicy, timeoutInterval: TimeInterval = 60
    ) {
        request = URLRequest(url: url, cachePolicy: cachePolicy, timeoutInterval: timeoutInterval)
    }

    init(_ request: URLRequest) { self.request = request }

    open var url: URL? { request.url }
    open var httpMethod: String? { request.httpMethod }
    open var httpBody: Data? { request.httpBody }
    open var allHTTPHeaderFields: [String: String]? { request.allHTTPHeaderFields }
    open func value(forHTTPHeaderField name: String) -> String? { request.value(forHTTPHeaderField: name) }
    open func mutableCopy(with zone: NSZone? = nil) -> Any { NSMutableURLRequest(request) }
}

open class NSMutableURLRequest: NSURLRequest, @unchecked Sendable {
    open override var url: URL? {
        get { request.url }
        set { request.url = newValue }
    }

    open override var httpMethod: String? {
        get { request.httpMethod }
        set { request.httpMethod = newValue }
    }

    open override var httpBody: Data? {
        get { request.httpBody }
        set { request.httpBody = newValue }
    }

    open override var allHTTPHeaderFields: [String: String]? {
        get { request.allHTTPHeaderFields }
        set { request.allHTTPHeaderFields = newValue }
    }

    open func setValue(_ value: String?, forHTTPHeaderField name: String) {
        request.setValue(value, forHTTPHeaderField: name)
    }

    open func addValue(_ value: String, forHTTPHeaderField name: String) {
        request.addValue(value, forHTTPHeaderField: name)
    }
}

// This lets `request as NSURLRequest` and `mutable as URLRequest` compile.
extension URLRequest: _ObjectiveCBridgeable {
    public func _bridgeToObjectiveC() -> NSURLRequest { NSURLRequest(self) }

    public static func _forceBridgeFromObjectiveC(_ source: NSURLRequest, result: inout URLRequest?) {
        result = source.request
    }

    public static func _conditionallyBridgeFromObjectiveC(_ source: NSURLRequest, result: inout URLRequest?)
        -> Bool
    {
        result = source.request
        return true
    }

    public static func _unconditionallyBridgeFromObjectiveC(_ source: NSURLRequest?) -> URLRequest {
        source?.request ?? URLRequest(url: URL(fileURLWithPath: "/"))
    }
}
