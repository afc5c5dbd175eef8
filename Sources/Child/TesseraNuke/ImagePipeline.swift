// The common calls of Nuke and NukeExtensions, under their names, over the scene's network.

import TesseraFoundation
import TesseraUIKit

public typealias PlatformImage = UIImage

public struct ImageRequest: ExpressibleByStringLiteral, @unchecked Sendable {
    public enum Priority: Int, Sendable { case veryLow, low, normal, high, veryHigh }

    public let urlRequest: URLRequest?
    public var processors: [any ImageProcessing]
    public var priority: Priority

    public init(url: URL?, processors: [any ImageProcessing] = [], priority: Priority = .normal) {
        urlRequest = url.map { URLRequest(url: $0) }
        self.processors = processors
        self.priority = priority
    }

    public init(urlRequest: URLRequest, processors: [any ImageProcessing] = [], priority: Priority = .normal)
    {
        self.urlRequest = urlRequest
        self.processors = processors
        self.priority = priority
    }

    public init(stringLiteral address: String) { self.init(url: URL(string: address)) }

    public var url: URL? { urlRequest?.url }

    var cacheKey: String {
        ([url?.absoluteString ?? ""] + processors.map(\.identifier)).joined(separator: "@")
    }
}

public struct ImageResponse: Sendable {
    public enum CacheType: Sendable { case memory, disk }

    public let image: UIImage
    public let request: ImageRequest
    public let cacheType: CacheType?
}

public final class ImageTask: @unchecked Sendable {
    fileprivate(set) var load: ImageLoad?

    public func cancel() { load?.cancel() }
}

public final class ImagePipeline: Sendable {
    public enum Error: Swift.Error {
        case imageRequestMissing, dataIsEmpty
        case dataLoadingFailed(error: any Swift.Error)
    }

    /// It chooses among caches, of which there is one here.
    public struct Configuration: Sendable {
        public static let withDataCache: Configuration = Configuration()
        public static let withURLCache: Configuration = Configuration()

        public init() {}
    }

    nonisolated(unsafe) public static var shared: ImagePipeline = ImagePipeline()

    public init(configuration: Configuration = Configuration()) {}

    @discardableResult
    public func loadImage(with url: URL, completion: @escaping (Result<ImageResponse, Error>) -> Void)
        -> ImageTask
    {
        loadImage(with: ImageRequest(url: url), completion: completion)
    }

    /// A task that is cancelled never calls `completion`.
    @discardableResult
    public func loadImage(
        with request: ImageRequest, completion: @escaping (Result<ImageResponse, Error>) -> Void
    ) -> ImageTask {
        let task = ImageTask()
        guard let urlRequest = request.urlRequest else {
            WorkQueue.add { completion(.failure(.imageRequestMissing)) }
            return task
        }
        task.load = ImageLoad(urlRequest) { outcome in
            switch outcome {
            case .success(let loaded):
                let processed = request.processors.reduce(Optional(loaded.image)) { $0.flatMap($1.process) }
                guard let image = processed else { return completion(.failure(.dataIsEmpty)) }
                ImageLoad.cache[request.cacheKey] = image
                completion(.success(ImageResponse(image: image, request: request, cacheType: nil)))
            case .failure(.cancelled): break
            case .failure(.network(let error)): completion(.failure(.dataLoadingFailed(error: error)))
            case .failure(let error): completion(.failure(.dataLoadingFailed(error: error)))
            }
        }
        return task
    }

    public func image(for url: URL) async throws -> UIImage { try await image(for: ImageRequest(url: url)) }

    public func image(for request: ImageRequest) async throws -> UIImage {
        let response = try await withUnsafeThrowingContinuation { continuation in
            loadImage(with: request) { continuation.resume(with: $0) }
        }
        try Task.checkCancellation()
        return response.image
    }
}

/// Nothing takes real time to load, so there is no need to load it early.
public final class ImagePrefetcher {
    public init(pipeline: ImagePipeline = .shared) {}
    public func startPrefetching(with urls: [URL]) {}
    public func startPrefetching(with requests: [ImageRequest]) {}
    public func stopPrefetching(with urls: [URL]) {}
    public func stopPrefetching(with requests: [ImageRequest]) {}
    public func stopPrefetching() {}
}
