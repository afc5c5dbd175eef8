import TesseraFoundation
import TesseraUIKit

public struct KingfisherWrapper<Base> {
    public let base: Base

    public init(_ base: Base) { self.base = base }
}

public protocol KingfisherCompatible: AnyObject {}

extension KingfisherCompatible {
    public var kf: KingfisherWrapper<Self> {
        get { KingfisherWrapper(self) }
        set {}
    }
}

extension UIImageView: KingfisherCompatible {}
extension UIButton: KingfisherCompatible {}

/// It shows the first frame, as an image view does.
open class AnimatedImageView: UIImageView {}

public protocol Placeholder {}

extension UIImage: Placeholder {}

public enum IndicatorType { case none, activity }

@MainActor private var indicatorTypes: [UIView: IndicatorType] = [:]

extension KingfisherWrapper where Base: UIImageView {
    @preconcurrency @MainActor public var indicatorType: IndicatorType {
        get { indicatorTypes[base] ?? .none }
        nonmutating set { indicatorTypes[base] = newValue }
    }

    @discardableResult
    @preconcurrency @MainActor public func setImage(
        with resource: (any Resource)?, placeholder: (any Placeholder)? = nil,
        options: KingfisherOptionsInfo? = nil,
        progressBlock: DownloadProgressBlock? = nil,
        completionHandler: ((Result<RetrieveImageResult, KingfisherError>) -> Void)? = nil
    ) -> DownloadTask? {
        let options = KingfisherManager.shared.parse(options)
        var overlays: [UIView] = []
        if resource == nil || !options.keepCurrentImageWhileLoading || base.image == nil {
            base.image = placeholder as? UIImage
            if let view = placeholder as? UIView {
                view.frame = base.bounds
                view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
                base.addSubview(view)
                overlays.append(view)
            }
        }
        let spinner = indicatorType == .activity ? addLoadingIndicator(to: base) : nil
        return base.load(
            resource, options: options, show: { base.image = $0 },
            completion: { result in
                spinner?.removeFromSuperview()
                if case .success = result { for view in overlays { view.removeFromSuperview() } }
                completionHandler?(result)
            })
    }

    @discardableResult @_disfavoredOverload
    @preconcurrency @MainActor public func setImage(
        with source: Source?, placeholder: (any Placeholder)? = nil, options: KingfisherOptionsInfo? = nil,
        progressBlock: DownloadProgressBlock? = nil,
        completionHandler: ((Result<RetrieveImageResult, KingfisherError>) -> Void)? = nil
    ) -> DownloadTask? {
        setImage(
            with: source?.resource, placeholder: placeholder, options: options,
            completionHandler: completionHandler)
    }

    @preconcurrency @MainActor public func cancelDownloadTask() { base.replaceImageLoad(with: nil) }
}

extension KingfisherWrapper where Base: UIButton {
    @discardableResult
    @preconcurrency @MainActor public func setImage(
        with resource: (any Resource)?, for state: UIControl.State, placeholder: UIImage? = nil,
        options: KingfisherOptionsInfo? = nil, progressBlock: DownloadProgressBlock? = nil,
        completionHandler: ((Result<RetrieveImageResult, KingfisherError>) -> Void)? = nil
    ) -> DownloadTask? {
        let options = KingfisherManager.shared.parse(options)
        if !options.keepCurrentImageWhileLoading { base.setImage(placeholder, for: state) }
        return base.load(
            resource, options: options, show: { base.setImage($0, for: state) },
            completion: {
                completionHandler?($0)
            })
    }

    @discardableResult
    @preconcurrency @MainActor public func setBackgroundImage(
        with resource: (any Resource)?, for state: UIControl.State, placeholder: UIImage? = nil,
        options: KingfisherOptionsInfo? = nil, progressBlock: DownloadProgressBlock? = nil,
        completionHandler: ((Result<RetrieveImageResult, KingfisherError>) -> Void)? = nil
    ) -> DownloadTask? {
        let options = KingfisherManager.shared.parse(options)
        if !options.keepCurrentImageWhileLoading { base.setBackgroundImage(placeholder, for: state) }
        return base.load(
            resource, into: "background", options: options, show: { base.setBackgroundImage($0, for: state) },
            completion: {
                completionHandler?($0)
            })
    }

    @preconcurrency @MainActor public func cancelImageDownloadTask() { base.replaceImageLoad(with: nil) }
    @preconcurrency @MainActor public func cancelBackgroundImageDownloadTask() {
        base.replaceImageLoad(for: "background", with: nil)
    }
}

extension UIView {
    fileprivate func load(
        _ resource: (any Resource)?, into slot: String = "", options: KingfisherParsedOptionsInfo,
        show: @escaping (UIImage?) -> Void,
        completion: @escaping (Result<RetrieveImageResult, KingfisherError>) -> Void
    ) -> DownloadTask? {
        replaceImageLoad(for: slot, with: nil)
        guard let resource else {
            completion(.failure(KingfisherError(cause: nil)))
            return nil
        }
        let task = KingfisherManager.shared.retrieve(resource, options: options) { result in
            switch result {
            case .success(let retrieved): show(retrieved.image)
            case .failure(let error):
                if !error.isTaskCancelled, let image = options.onFailureImage { show(image) }
            }
            completion(result)
        }
        if let task { replaceImageLoad(for: slot, with: task.load) }
        return task
    }
}
