import TesseraFoundation
import TesseraUIKit

/// The picture is of the end of a transition.
public final class SDWebImageTransition: Sendable {
    public static let fade: SDWebImageTransition = SDWebImageTransition()
    public static let flipFromLeft: SDWebImageTransition = fade
    public static let flipFromRight: SDWebImageTransition = fade
    public static let curlUp: SDWebImageTransition = fade

    public static func fade(duration: TimeInterval) -> SDWebImageTransition { fade }
}

public final class SDWebImageActivityIndicator: Sendable {
    public static let medium: SDWebImageActivityIndicator = SDWebImageActivityIndicator(
        style: .medium, isWhite: false)
    public static let large: SDWebImageActivityIndicator = SDWebImageActivityIndicator(
        style: .large, isWhite: false)
    public static let white: SDWebImageActivityIndicator = SDWebImageActivityIndicator(
        style: .medium, isWhite: true)
    public static let whiteLarge: SDWebImageActivityIndicator = SDWebImageActivityIndicator(
        style: .large, isWhite: true)
    public static let gray: SDWebImageActivityIndicator = medium
    public static let grayLarge: SDWebImageActivityIndicator = large

    private let style: UIActivityIndicatorView.Style
    private let isWhite: Bool

    private init(style: UIActivityIndicatorView.Style, isWhite: Bool) {
        self.style = style
        self.isWhite = isWhite
    }

    @MainActor fileprivate func add(to view: UIView) -> UIView {
        let spinner = addLoadingIndicator(to: view, style: style)
        if isWhite { spinner.color = .white }
        return spinner
    }
}

/// It shows the first frame, as an image view does.
open class SDAnimatedImageView: UIImageView {}

private struct Settings {
    var url: URL?
    var transition: SDWebImageTransition?
    var indicator: SDWebImageActivityIndicator?

    @MainActor static var byView: [UIView: Settings] = [:]
}

extension UIView {
    public var sd_imageURL: URL? { Settings.byView[self]?.url }

    public var sd_imageTransition: SDWebImageTransition? {
        get { Settings.byView[self]?.transition }
        set { Settings.byView[self, default: Settings()].transition = newValue }
    }

    public var sd_imageIndicator: SDWebImageActivityIndicator? {
        get { Settings.byView[self]?.indicator }
        set { Settings.byView[self, default: Settings()].indicator = newValue }
    }

    public func sd_cancelCurrentImageLoad() { replaceImageLoad(with: nil) }

    fileprivate func load(
        _ url: URL?, into slot: String = "", placeholder: UIImage?, options: SDWebImageOptions,
        context: [SDWebImageContextOption: Any]?, completed: SDExternalCompletionBlock?,
        show: @escaping (UIImage?) -> Void
    ) {
        replaceImageLoad(for: slot, with: nil)
        Settings.byView[self, default: Settings()].url = url
        if !options.contains(.delayPlaceholder) { show(placeholder) }
        let spinner = sd_imageIndicator?.add(to: self)
        let operation = SDWebImageManager.shared.loadImage(
            with: url, options: options, context: context, progress: nil
        ) {
            image, _, error, cache, _, url in
            spinner?.removeFromSuperview()
            if let image {
                if !options.contains(.avoidAutoSetImage) { show(image) }
            } else if options.contains(.delayPlaceholder), self.sd_imageURL == url {
                show(placeholder)
            }
            completed?(image, error, cache, url)
        }
        if let operation { replaceImageLoad(for: slot, with: operation.load) }
    }
}

extension UIImageView {
    public func sd_setImage(
        with url: URL?, placeholderImage: UIImage? = nil, options: SDWebImageOptions = [],
        context: [SDWebImageContextOption: Any]? = nil, progress: SDImageLoaderProgressBlock? = nil,
        completed: SDExternalCompletionBlock? = nil
    ) {
        load(url, placeholder: placeholderImage, options: options, context: context, completed: completed) {
            self.image = $0
        }
    }
}

extension UIButton {
    public func sd_setImage(
        with url: URL?, for state: UIControl.State, placeholderImage: UIImage? = nil,
        options: SDWebImageOptions = [],
        context: [SDWebImageContextOption: Any]? = nil, completed: SDExternalCompletionBlock? = nil
    ) {
        load(
            url, into: "\(state.rawValue)", placeholder: placeholderImage, options: options, context: context,
            completed: completed
        ) {
            self.setImage($0, for: state)
        }
    }

    public func sd_setBackgroundImage(
        with url: URL?, for state: UIControl.State, placeholderImage: UIImage? = nil,
        options: SDWebImageOptions = [],
        context: [SDWebImageContextOption: Any]? = nil, completed: SDExternalCompletionBlock? = nil
    ) {
        load(
            url, into: "background \(state.rawValue)", placeholder: placeholderImage, options: options,
            context: context, completed: completed
        ) {
            self.setBackgroundImage($0, for: state)
        }
    }
}
