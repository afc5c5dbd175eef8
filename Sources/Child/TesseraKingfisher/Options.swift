// The common calls of Kingfisher, under its names, over the scene's network.

import TesseraFoundation
import TesseraUIKit

public typealias KFCrossPlatformImage = UIImage
public typealias KingfisherOptionsInfo = [KingfisherOptionsInfoItem]
public typealias DownloadProgressBlock = (_ receivedSize: Int64, _ totalSize: Int64) -> Void

public enum KingfisherOptionsInfoItem {
    case processor(any ImageProcessor)
    case scaleFactor(CGFloat)
    case onFailureImage(UIImage?)
    case requestModifier(any ImageDownloadRequestModifier)
    case imageModifier(any ImageModifier)
    case keepCurrentImageWhileLoading, forceRefresh, onlyFromCache

    // None of these changes the picture that a load ends with.
    case transition(ImageTransition)
    case targetCache(ImageCache)
    case originalCache(ImageCache)
    case downloadPriority(Float)
    case memoryCacheExpiration(StorageExpiration)
    case diskCacheExpiration(StorageExpiration)
    case cacheOriginalImage, cacheMemoryOnly, backgroundDecode, forceTransition, waitForCache
    case loadDiskFileSynchronously, fromMemoryCacheOrRefresh, onlyLoadFirstFrame, alsoPrefetchToMemory
}

public struct KingfisherParsedOptionsInfo {
    public var processor: any ImageProcessor = DefaultImageProcessor.default
    public var scaleFactor: CGFloat = 1
    public var onFailureImage: UIImage??
    public var requestModifier: (any ImageDownloadRequestModifier)?
    public var imageModifier: (any ImageModifier)?
    public var keepCurrentImageWhileLoading: Bool = false
    public var forceRefresh: Bool = false
    public var onlyFromCache: Bool = false

    public init(_ items: KingfisherOptionsInfo?) {
        for item in items ?? [] {
            switch item {
            case .processor(let value): processor = value
            case .scaleFactor(let value): scaleFactor = value
            case .onFailureImage(let value): onFailureImage = .some(value)
            case .requestModifier(let value): requestModifier = value
            case .imageModifier(let value): imageModifier = value
            case .keepCurrentImageWhileLoading: keepCurrentImageWhileLoading = true
            case .forceRefresh: forceRefresh = true
            case .onlyFromCache: onlyFromCache = true
            default: break
            }
        }
    }
}

public enum ImageTransition {
    case none
    case fade(TimeInterval)
    case flipFromLeft(TimeInterval)
    case flipFromRight(TimeInterval)
    case flipFromTop(TimeInterval)
    case flipFromBottom(TimeInterval)
}

public enum StorageExpiration {
    case never, expired
    case seconds(TimeInterval)
    case days(Int)
    case date(Date)
}

public protocol ImageDownloadRequestModifier {
    func modified(for request: URLRequest) -> URLRequest?
}

public struct AnyModifier: ImageDownloadRequestModifier {
    private let modify: (URLRequest) -> URLRequest?

    public init(modify: @escaping (URLRequest) -> URLRequest?) { self.modify = modify }
    public func modified(for request: URLRequest) -> URLRequest? { modify(request) }
}

public protocol ImageModifier {
    func modify(_ image: UIImage) -> UIImage
}

public struct AnyImageModifier: ImageModifier {
    private let change: (UIImage) throws -> UIImage

    public init(modify: @escaping (UIImage) throws -> UIImage) { change = modify }
    public func modify(_ image: UIImage) -> UIImage { (try? change(image)) ?? image }
}

public struct RenderingModeImageModifier: ImageModifier {
    public let renderingMode: UIImage.RenderingMode

    public init(renderingMode: UIImage.RenderingMode = .automatic) { self.renderingMode = renderingMode }
    public func modify(_ image: UIImage) -> UIImage { image.withRenderingMode(renderingMode) }
}
