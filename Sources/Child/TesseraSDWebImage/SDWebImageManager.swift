// The common calls of SDWebImage, under its names, over the scene's network.

import TesseraFoundation
import TesseraUIKit

public struct SDWebImageOptions: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let delayPlaceholder: Self = Self(rawValue: 1)
    public static let avoidAutoSetImage: Self = Self(rawValue: 2)
    public static let fromCacheOnly: Self = Self(rawValue: 4)
    public static let fromLoaderOnly: Self = Self(rawValue: 8)

    // None of these changes the picture that a load ends with.
    public static let retryFailed: Self = Self(rawValue: 1 << 4)
    public static let lowPriority: Self = Self(rawValue: 1 << 5)
    public static let highPriority: Self = Self(rawValue: 1 << 6)
    public static let progressiveLoad: Self = Self(rawValue: 1 << 7)
    public static let refreshCached: Self = Self(rawValue: 1 << 8)
    public static let continueInBackground: Self = Self(rawValue: 1 << 9)
    public static let handleCookies: Self = Self(rawValue: 1 << 10)
    public static let allowInvalidSSLCertificates: Self = Self(rawValue: 1 << 11)
    public static let scaleDownLargeImages: Self = Self(rawValue: 1 << 12)
    public static let queryMemoryData: Self = Self(rawValue: 1 << 13)
    public static let forceTransition: Self = Self(rawValue: 1 << 14)
    public static let decodeFirstFrameOnly: Self = Self(rawValue: 1 << 15)
}

public struct SDWebImageContextOption: Hashable, Sendable {
    fileprivate let name: String

    public static let imageTransformer: Self = Self(name: "imageTransformer")
    public static let imageScaleFactor: Self = Self(name: "imageScaleFactor")
    public static let imageThumbnailPixelSize: Self = Self(name: "imageThumbnailPixelSize")
}

public enum SDImageCacheType: Int, Sendable { case none, disk, memory, all }

public typealias SDExternalCompletionBlock = (UIImage?, (any Error)?, SDImageCacheType, URL?) -> Void
public typealias SDInternalCompletionBlock = (UIImage?, Data?, (any Error)?, SDImageCacheType, Bool, URL?) ->
    Void
public typealias SDImageLoaderProgressBlock = (Int, Int, URL?) -> Void

public final class SDWebImageCombinedOperation {
    let load: ImageLoad

    fileprivate init(load: ImageLoad) { self.load = load }
    public func cancel() { load.cancel() }
}

public final class SDWebImageManager: Sendable {
    public static let shared: SDWebImageManager = SDWebImageManager()

    /// Gives no operation if it has called `completed` already.
    @discardableResult
    public func loadImage(
        with url: URL?, options: SDWebImageOptions = [], context: [SDWebImageContextOption: Any]? = nil,
        progress: SDImageLoaderProgressBlock?, completed: @escaping SDInternalCompletionBlock
    ) -> SDWebImageCombinedOperation? {
        func succeed(with loaded: UIImage, data: Data?, from cache: SDImageCacheType) {
            var image = loaded
            if let size = context?[.imageThumbnailPixelSize] as? CGSize {
                image = image.scaled(toward: size, filling: false, mayGrow: false)
            }
            if context?[.imageScaleFactor] != nil {
                reportIgnoredImageOption("SDWebImageContextOption.imageScaleFactor")
            }
            let transformer = context?[.imageTransformer] as? any SDImageTransformer
            completed(
                transformer?.transformedImage(with: image, forKey: url?.absoluteString ?? "") ?? image, data,
                nil, cache, true, url)
        }
        if let url, !options.contains(.fromLoaderOnly), let image = ImageLoad.cache[url.absoluteString] {
            succeed(with: image, data: nil, from: .memory)
            return nil
        }
        guard let url, !options.contains(.fromCacheOnly) else {
            completed(nil, nil, url == nil ? URLError(.badURL) : nil, .none, true, url)
            return nil
        }
        let scale: CGFloat = url.path.contains("@3x.") ? 3 : url.path.contains("@2x.") ? 2 : 1
        let load = ImageLoad(URLRequest(url: url, timeoutInterval: 15), scale: scale) { outcome in
            switch outcome {
            case .success(let loaded):
                ImageLoad.cache[url.absoluteString] = loaded.image
                succeed(with: loaded.image, data: loaded.data, from: .none)
            case .failure(.network(let error)): completed(nil, nil, error, .none, true, url)
            case .failure(let error): completed(nil, nil, error, .none, true, url)
            }
        }
        return SDWebImageCombinedOperation(load: load)
    }
}

public final class SDImageCache: Sendable {
    public static let shared: SDImageCache = SDImageCache()

    public func imageFromCache(forKey key: String?) -> UIImage? { key.flatMap { ImageLoad.cache[$0] } }
    public func imageFromMemoryCache(forKey key: String?) -> UIImage? { imageFromCache(forKey: key) }
    public func clearMemory() { ImageLoad.cache = [:] }
    public func clearDisk(onCompletion completion: (() -> Void)? = nil) { completion.map(WorkQueue.add(_:)) }

    public func store(
        _ image: UIImage?, forKey key: String?, toDisk: Bool = true, completion: (() -> Void)? = nil
    ) {
        if let key { ImageLoad.cache[key] = image }
        completion.map(WorkQueue.add(_:))
    }
}

/// Nothing takes real time to load, so there is no need to load it early.
public final class SDWebImagePrefetcher: Sendable {
    public static let shared: SDWebImagePrefetcher = SDWebImagePrefetcher()

    public func prefetchURLs(_ urls: [URL]?) {}
    public func cancelPrefetching() {}
}
