public protocol URLProtocolClient: NSObjectProtocol, Sendable {
    func urlProtocol(
        _ protocol: URLProtocol, wasRedirectedTo request: URLRequest, redirectResponse: URLResponse)
    func urlProtocol(_ protocol: URLProtocol, cachedResponseIsValid cachedResponse: CachedURLResponse)
    func urlProtocol(
        _ protocol: URLProtocol, didReceive response: URLResponse, cacheStoragePolicy: URLCache.StoragePolicy)
    func urlProtocol(_ protocol: URLProtocol, didLoad data: Data)
    func urlProtocolDidFinishLoading(_ protocol: URLProtocol)
    func urlProtocol(_ protocol: URLProtocol, didFailWithError error: any Error)
}

open class URLProtocol: NSObject {
    /// The last to be registered comes first. As on a phone, only `URLSession.shared` asks these.
    nonisolated(unsafe) private(set) static var registered: [AnyClass] = []

    public let cachedResponse: CachedURLResponse?
    public let client: (any URLProtocolClient)?
    public internal(set) weak var task: URLSessionTask?
    private let givenRequest: URLRequest

    public required init(
        request: URLRequest, cachedResponse: CachedURLResponse?, client: (any URLProtocolClient)?
    ) {
        givenRequest = request
        self.cachedResponse = cachedResponse
        self.client = client
    }

    open var request: URLRequest { givenRequest }

    open func startLoading() {}
    open func stopLoading() {}

    open class func canInit(with request: URLRequest) -> Bool { false }
    open class func canInit(with task: URLSessionTask) -> Bool { task.currentRequest.map(canInit) ?? false }
    open class func canonicalRequest(for request: URLRequest) -> URLRequest { request }
    open class func requestIsCacheEquivalent(_ first: URLRequest, to second: URLRequest) -> Bool {
        first == second
    }

    @discardableResult open class func registerClass(_ protocolClass: AnyClass) -> Bool {
        guard protocolClass is URLProtocol.Type else { return false }
        registered.insert(protocolClass, at: 0)
        return true
    }

    open class func unregisterClass(_ protocolClass: AnyClass) {
        registered.removeAll { $0 == protocolClass }
    }

    open class func property(forKey key: String, in request: URLRequest) -> Any? {
        request.protocolProperties[key]?.value
    }

    open class func setProperty(_ value: Any, forKey key: String, in request: NSMutableURLRequest) {
        request.request.protocolProperties[key] = Held(value: value)
    }

    open class func removeProperty(forKey key: String, in request: NSMutableURLRequest) {
        request.request.protocolProperties[key] = nil
    }
}
