import TesseraFoundation
import TesseraUIKit

public struct ImageLoadingOptions {
    /// The picture is of the end of a transition.
    public struct Transition {
        public static func fadeIn(duration: TimeInterval, options: UIView.AnimationOptions = []) -> Transition
        { Transition() }
    }

    public struct ContentModes {
        public var success: UIView.ContentMode
        public var failure: UIView.ContentMode
        public var placeholder: UIView.ContentMode

        public init(success: UIView.ContentMode, failure: UIView.ContentMode, placeholder: UIView.ContentMode)
        {
            self.success = success
            self.failure = failure
            self.placeholder = placeholder
        }
    }

    nonisolated(unsafe) public static var shared: ImageLoadingOptions = ImageLoadingOptions()

    public var placeholder: UIImage?
    public var transition: Transition?
    public var failureImage: UIImage?
    public var failureImageTransition: Transition?
    public var contentModes: ContentModes?
    public var processors: [any ImageProcessing] = []
    public var pipeline: ImagePipeline?
    public var isPrepareForReuseEnabled: Bool = true
    public var alwaysTransition: Bool = false

    public init(
        placeholder: UIImage? = nil, transition: Transition? = nil, failureImage: UIImage? = nil,
        failureImageTransition: Transition? = nil, contentModes: ContentModes? = nil
    ) {
        self.placeholder = placeholder
        self.transition = transition
        self.failureImage = failureImage
        self.failureImageTransition = failureImageTransition
        self.contentModes = contentModes
    }
}

@preconcurrency @MainActor @discardableResult
public func loadImage(
    with url: URL?, options: ImageLoadingOptions? = nil, into view: UIImageView,
    completion: ((Result<ImageResponse, ImagePipeline.Error>) -> Void)? = nil
) -> ImageTask? {
    loadImage(with: ImageRequest(url: url), options: options, into: view, completion: completion)
}

@preconcurrency @MainActor @discardableResult @_disfavoredOverload
public func loadImage(
    with request: ImageRequest?, options: ImageLoadingOptions? = nil, into view: UIImageView,
    completion: ((Result<ImageResponse, ImagePipeline.Error>) -> Void)? = nil
) -> ImageTask? {
    let options = options ?? .shared
    var request = request ?? ImageRequest(url: nil)
    if request.processors.isEmpty { request.processors = options.processors }
    func show(_ image: UIImage?, as mode: UIView.ContentMode?) {
        guard let image else { return }
        view.image = image
        view.contentMode = mode ?? view.contentMode
    }
    func finish(with result: Result<ImageResponse, ImagePipeline.Error>) {
        switch result {
        case .success(let response): show(response.image, as: options.contentModes?.success)
        case .failure: show(options.failureImage, as: options.contentModes?.failure)
        }
        completion?(result)
    }

    cancelRequest(for: view)
    if options.isPrepareForReuseEnabled { view.image = nil }
    if let image = ImageLoad.cache[request.cacheKey] {
        finish(with: .success(ImageResponse(image: image, request: request, cacheType: .memory)))
        return nil
    }
    guard request.url != nil else {
        finish(with: .failure(.imageRequestMissing))
        return nil
    }
    show(options.placeholder, as: options.contentModes?.placeholder)
    let task = ImagePipeline.shared.loadImage(with: request, completion: finish)
    view.replaceImageLoad(with: task.load)
    return task
}

@preconcurrency @MainActor public func cancelRequest(for view: UIImageView) {
    view.replaceImageLoad(with: nil)
}
