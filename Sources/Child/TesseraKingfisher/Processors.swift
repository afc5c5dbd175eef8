import TesseraFoundation
import TesseraUIKit

public enum ImageProcessItem {
    case image(UIImage)
    case data(Data)

    fileprivate func image(_ options: KingfisherParsedOptionsInfo) -> UIImage? {
        switch self {
        case .image(let image): image
        case .data(let data): UIImage(data: data, scale: options.scaleFactor)
        }
    }
}

public protocol ImageProcessor {
    var identifier: String { get }
    func process(item: ImageProcessItem, options: KingfisherParsedOptionsInfo) -> UIImage?
}

extension ImageProcessor {
    public func append(another: any ImageProcessor) -> any ImageProcessor {
        Chain(first: self, second: another)
    }
}

infix operator |> : AdditionPrecedence

public func |> (first: any ImageProcessor, second: any ImageProcessor) -> any ImageProcessor {
    first.append(another: second)
}

private struct Chain: ImageProcessor {
    let first: any ImageProcessor
    let second: any ImageProcessor

    var identifier: String { first.identifier + "|>" + second.identifier }

    func process(item: ImageProcessItem, options: KingfisherParsedOptionsInfo) -> UIImage? {
        first.process(item: item, options: options).flatMap {
            second.process(item: .image($0), options: options)
        }
    }
}

/// One of the library's own processors, which its settings identify.
public protocol BuiltInProcessor: ImageProcessor {
    func _process(_ image: UIImage) -> UIImage
}

extension BuiltInProcessor {
    public var identifier: String { String(describing: self) }

    public func process(item: ImageProcessItem, options: KingfisherParsedOptionsInfo) -> UIImage? {
        item.image(options).map(_process)
    }

    /// Those that would need an image's pixels leave it as it is, and say so.
    public func _process(_ image: UIImage) -> UIImage {
        reportIgnoredImageOption("\(Self.self)")
        return image
    }
}

public struct DefaultImageProcessor: BuiltInProcessor, Sendable {
    public static let `default`: DefaultImageProcessor = DefaultImageProcessor()

    public init() {}
    public func _process(_ image: UIImage) -> UIImage { image }
}

public struct DownsamplingImageProcessor: BuiltInProcessor {
    public let size: CGSize

    public init(size: CGSize) { self.size = size }

    /// The longer side of the result is the longer side of `size`.
    public func _process(_ image: UIImage) -> UIImage {
        let side = max(size.width, size.height)
        return side > 0
            ? image.scaled(toward: CGSize(width: side, height: side), filling: false, mayGrow: false) : image
    }
}

public enum ContentMode: Sendable { case none, aspectFit, aspectFill }

public struct ResizingImageProcessor: BuiltInProcessor {
    public let referenceSize: CGSize
    public let targetContentMode: ContentMode

    public init(referenceSize: CGSize, mode: ContentMode = .none) {
        self.referenceSize = referenceSize
        targetContentMode = mode
    }

    public func _process(_ image: UIImage) -> UIImage {
        guard targetContentMode != .none else { return image.redrawn(at: referenceSize) }
        return image.scaled(toward: referenceSize, filling: targetContentMode == .aspectFill)
    }
}

public struct CroppingImageProcessor: BuiltInProcessor {
    public let size: CGSize
    public let anchor: CGPoint

    public init(size: CGSize, anchor: CGPoint = CGPoint(x: 0.5, y: 0.5)) {
        self.size = size
        self.anchor = anchor
    }

    public func _process(_ image: UIImage) -> UIImage {
        guard !image.hasUnknownSize else { return image.redrawn(at: size) }
        if anchor != CGPoint(x: 0.5, y: 0.5) { reportIgnoredImageOption("CroppingImageProcessor.anchor") }
        let kept = CGSize(
            width: min(size.width, image.size.width), height: min(size.height, image.size.height))
        return image.redrawn(at: kept, drawn: image.size)
    }
}

public enum Radius: Sendable {
    case point(CGFloat)
    case widthFraction(CGFloat)
    case heightFraction(CGFloat)
}

public typealias RectCorner = UIRectCorner

extension UIRectCorner {
    public static var all: UIRectCorner { .allCorners }
}

public struct RoundCornerImageProcessor: BuiltInProcessor {
    public let radius: Radius
    public let targetSize: CGSize?
    public let roundingCorners: RectCorner
    public let backgroundColor: UIColor?

    public init(
        radius: Radius, targetSize: CGSize? = nil, roundingCorners: RectCorner = .all,
        backgroundColor: UIColor? = nil
    ) {
        self.radius = radius
        self.targetSize = targetSize
        self.roundingCorners = roundingCorners
        self.backgroundColor = backgroundColor
    }

    public init(
        cornerRadius: CGFloat, targetSize: CGSize? = nil, roundingCorners: RectCorner = .all,
        backgroundColor: UIColor? = nil
    ) {
        self.init(
            radius: .point(cornerRadius), targetSize: targetSize, roundingCorners: roundingCorners,
            backgroundColor: backgroundColor)
    }

    public func _process(_ image: UIImage) -> UIImage {
        guard let size = targetSize ?? (image.hasUnknownSize ? nil : image.size) else { return image }
        if let backgroundColor, backgroundColor != .clear {
            reportIgnoredImageOption("RoundCornerImageProcessor.backgroundColor")
        }
        let length =
            switch radius {
            case .point(let length): length
            case .widthFraction(let fraction): fraction * size.width
            case .heightFraction(let fraction): fraction * size.height
            }
        return image.redrawn(at: size, cornerRadius: length, corners: roundingCorners)
    }
}

public struct BlurImageProcessor: BuiltInProcessor {
    public init(blurRadius: CGFloat) {}
}

public struct BlackWhiteProcessor: BuiltInProcessor {
    public init() {}
}

public struct TintImageProcessor: BuiltInProcessor {
    public init(tint: UIColor) {}
}

public struct OverlayImageProcessor: BuiltInProcessor {
    public init(overlay: UIColor, fraction: CGFloat = 0.5) {}
}
