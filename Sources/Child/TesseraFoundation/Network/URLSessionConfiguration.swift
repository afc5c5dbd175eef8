open class URLSessionConfiguration: NSObject, NSCopying, @unchecked Sendable {
    public enum MultipathServiceType: Int, Sendable { case none, handover, interactive, aggregate }

    public private(set) var identifier: String?
    open var requestCachePolicy: URLRequest.CachePolicy = .useProtocolCachePolicy
    open var timeoutIntervalForRequest: TimeInterval = 60
    open var timeoutIntervalForResource: TimeInterval = 604_800
    open var httpAdditionalHeaders: [AnyHashable: Any]?
    open var httpShouldSetCookies: Bool = true
    open var httpCookieStorage: HTTPCookieStorage? = .shared
    open var urlCredentialStorage: URLCredentialStorage? = .shared
    open var urlCache: URLCache? = .shared
    open var protocolClasses: [AnyClass]? = []

    // These choose among connections, of which there are none.
    open var networkServiceType: URLRequest.NetworkServiceType = .default
    open var multipathServiceType: MultipathServiceType = .none
    open var allowsCellularAccess: Bool = true
    open var allowsExpensiveNetworkAccess: Bool = true
    open var allowsConstrainedNetworkAccess: Bool = true
    open var waitsForConnectivity: Bool = false
    open var isDiscretionary: Bool = false
    open var sessionSendsLaunchEvents: Bool = false
    open var shouldUseExtendedBackgroundIdleMode: Bool = false
    open var sharedContainerIdentifier: String?
    open var connectionProxyDictionary: [AnyHashable: Any]?
    open var httpShouldUsePipelining: Bool = false
    open var httpMaximumConnectionsPerHost: Int = 6
    open var httpCookieAcceptPolicy: HTTPCookie.AcceptPolicy = .onlyFromMainDocumentDomain

    public override init() {}

    open class var `default`: URLSessionConfiguration { URLSessionConfiguration() }

    open class var ephemeral: URLSessionConfiguration {
        let configuration = URLSessionConfiguration()
        configuration.httpCookieStorage = HTTPCookieStorage()
        configuration.urlCredentialStorage = URLCredentialStorage()
        configuration.urlCache = URLCache()
        return configuration
    }

    open class func background(withIdentifier identifier: String) -> URLSessionConfiguration {
        let configuration = URLSessionConfiguration()
        configuration.identifier = identifier
        return configuration
    }

    open func copy(with zone: NSZone? = nil) -> Any { duplicate() }

    func duplicate() -> URLSessionConfiguration {
        let copy = URLSessionConfiguration()
        func take<Value>(_ paths: ReferenceWritableKeyPath<URLSessionConfiguration, Value>...) {
            for path in paths { copy[keyPath: path] = self[keyPath: path] }
        }
        take(\.identifier, \.sharedContainerIdentifier)
        take(\.requestCachePolicy)
        take(\.timeoutIntervalForRequest, \.timeoutIntervalForResource)
        take(\.httpAdditionalHeaders, \.connectionProxyDictionary)
        take(\.httpCookieStorage)
        take(\.urlCredentialStorage)
        take(\.urlCache)
        take(\.protocolClasses)
        take(\.httpShouldSetCookies, \.allowsCellularAccess, \.waitsForConnectivity, \.isDiscretionary)
        take(\.httpMaximumConnectionsPerHost)
        take(\.httpCookieAcceptPolicy)
        return copy
    }
}
