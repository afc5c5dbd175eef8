import TesseraFoundation
import TesseraUIKit

public protocol Resource {
    var cacheKey: String { get }
    var downloadURL: URL { get }
}

extension URL: Resource {
    public var cacheKey: String { absoluteString }
    public var downloadURL: URL { self }
}

public enum KF {
    public struct ImageResource: Resource {
        public let downloadURL: URL
        public let cacheKey: String

        public init(downloadURL: URL, cacheKey: String? = nil) {
            self.downloadURL = downloadURL
            self.cacheKey = cacheKey ?? downloadURL.cacheKey
        }
    }
}

public enum Source {
    case network(any Resource)

    public var url: URL? { resource.downloadURL }
    public var cacheKey: String { resource.cacheKey }

    var resource: any Resource {
        switch self {
        case .network(let resource): resource
        }
    }
}

public enum CacheType: Sendable {
    case none, memory, disk

    public var cached: Bool { self != .none }
}

public struct RetrieveImageResult {
    public let image: UIImage
    public let cacheType: CacheType
    public let source: Source
}

public struct KingfisherError: LocalizedError {
    /// `nil` if there was nothing to load.
    let cause: ImageLoad.Failure?

    public var isTaskCancelled: Bool { if case .cancelled = cause { true } else { false } }
    public var isNotCurrentTask: Bool { isTaskCancelled }
    public var errorDescription: String? { "The image could not be loaded." }
}

public struct DownloadTask {
    let load: ImageLoad

    public func cancel() { load.cancel() }
}

public final class ImageCache: Sendable {
    public static let `default`: ImageCache = ImageCache(name: "default")

    public init(name: String) {}

    public func isCached(forKey key: String) -> Bool { retrieveImageInMemoryCache(forKey: key) != nil }
    public func store(_ image: UIImage, forKey key: String) { ImageLoad.cache[key] = image }
    public func removeImage(forKey key: String) { ImageLoad.cache[key] = nil }
    public func retrieveImageInMemoryCache(forKey key: String) -> UIImage? { ImageLoad.cache[key] }
    public func clearMemoryCache() { ImageLoad.cache = [:] }
    public func clearDiskCache(completion: (() -> Void)? = nil) { completion.map(WorkQueue.add(_:)) }
    public func cleanExpiredDiskCache(completion: (() -> Void)? = nil) { completion.map(WorkQueue.add(_:)) }

    public func clearCache(completion: (() -> Void)? = nil) {
        clearMemoryCache()
        clearDiskCache(completion: completion)
    }
}

public final class KingfisherManager: @unchecked Sendable {
    public static let shared: KingfisherManager = KingfisherManager()

    public var cache: ImageCache = .default
    public var defaultOptions: KingfisherOptionsInfo = []

    @discardableResult
    public func retrieveImage(
        with resource: any Resource, options: KingfisherOptionsInfo? = nil,
        progressBlock: DownloadProgressBlock? = nil,
        completionHandler: ((Result<RetrieveImageResult, KingfisherError>) -> Void)?
    ) -> DownloadTask? {
        retrieve(resource, options: parse(options)) { completionHandler?($0) }
    }

    public func retrieveImage(with resource: any Resource, options: KingfisherOptionsInfo? = nil) async throws
        -> RetrieveImageResult
    {
        nonisolated(unsafe) var outcome: Result<RetrieveImageResult, KingfisherError> = .failure(
            KingfisherError(cause: nil))
        await withUnsafeContinuation { (continuation: UnsafeContinuation<Void, Never>) in
            retrieveImage(with: resource, options: options) {
                outcome = $0
                continuation.resume()
            }
        }
        return try outcome.get()
    }

    func parse(_ options: KingfisherOptionsInfo?) -> KingfisherParsedOptionsInfo {
        KingfisherParsedOptionsInfo(defaultOptions + (options ?? []))
    }

    /// Gives no task if it has called `completion` already.
    func retrieve(
        _ resource: any Resource, options: KingfisherParsedOptionsInfo,
        completion: @escaping (Result<RetrieveImageResult, KingfisherError>) -> Void
    ) -> DownloadTask? {
        let isPlain = options.processor is DefaultImageProcessor
        let key = resource.cacheKey + (isPlain ? "" : "@" + options.processor.identifier)
        func succeed(with image: UIImage, from cache: CacheType) {
            let shown = options.imageModifier?.modify(image) ?? image
            completion(
                .success(RetrieveImageResult(image: shown, cacheType: cache, source: .network(resource))))
        }
        if !options.forceRefresh, let image = ImageLoad.cache[key] {
            succeed(with: image, from: .memory)
            return nil
        }
        let plain = URLRequest(url: resource.downloadURL, timeoutInterval: 15)
        guard !options.onlyFromCache,
            let request = options.requestModifier.map({ $0.modified(for: plain) }) ?? plain
        else {
            completion(.failure(KingfisherError(cause: nil)))
            return nil
        }
        let load = ImageLoad(request, scale: options.scaleFactor) { outcome in
            switch outcome {
            case .success(let loaded):
                guard let image = options.processor.process(item: .data(loaded.data), options: options) else {
                    return completion(.failure(KingfisherError(cause: .notAnImage(loaded.data))))
                }
                ImageLoad.cache[key] = image
                succeed(with: image, from: .none)
            case .failure(let cause): completion(.failure(KingfisherError(cause: cause)))
            }
        }
        return DownloadTask(load: load)
    }
}

/// Nothing takes real time to load, so there is no need to load it early.
public final class ImagePrefetcher {
    public init(urls: [URL], options: KingfisherOptionsInfo? = nil) {}
    public func start() {}
    public func stop() {}
}
