open class CachedURLResponse: NSObject, @unchecked Sendable {
    public let response: URLResponse
    public let data: Data
    public let userInfo: [AnyHashable: Any]?
    public let storagePolicy: URLCache.StoragePolicy

    public init(
        response: URLResponse, data: Data, userInfo: [AnyHashable: Any]? = nil,
        storagePolicy: URLCache.StoragePolicy = .allowed
    ) {
        self.response = response
        self.data = data
        self.userInfo = userInfo
        self.storagePolicy = storagePolicy
    }
}

/// Starts empty, and is never saved. A session reads it only for a request that asks for cached data.
open class URLCache: NSObject, @unchecked Sendable {
    public enum StoragePolicy: UInt, Sendable { case allowed, allowedInMemoryOnly, notAllowed }

    nonisolated(unsafe) public static var shared: URLCache = URLCache()

    open var memoryCapacity: Int = 512_000
    open var diskCapacity: Int = 10_000_000
    private var responses: [URL?: CachedURLResponse] = [:]

    public override init() {}

    public init(memoryCapacity: Int, diskCapacity: Int, diskPath: String?) {
        self.memoryCapacity = memoryCapacity
        self.diskCapacity = diskCapacity
    }

    public convenience init(memoryCapacity: Int, diskCapacity: Int, directory: URL? = nil) {
        self.init(memoryCapacity: memoryCapacity, diskCapacity: diskCapacity, diskPath: nil)
    }

    open var currentMemoryUsage: Int { responses.values.reduce(0) { $0 + $1.data.count } }
    open var currentDiskUsage: Int { 0 }

    open func cachedResponse(for request: URLRequest) -> CachedURLResponse? { responses[request.url] }

    open func storeCachedResponse(_ response: CachedURLResponse, for request: URLRequest) {
        guard response.data.count <= max(memoryCapacity, diskCapacity) else { return }
        responses[request.url] = response
    }

    open func removeCachedResponse(for request: URLRequest) { responses[request.url] = nil }
    open func removeCachedResponses(since date: Date) { responses = [:] }
    open func removeAllCachedResponses() { responses = [:] }
}
