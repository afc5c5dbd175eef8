import TesseraUIKit

public protocol ImageProcessing {
    var identifier: String { get }
    func process(_ image: UIImage) -> UIImage?
}

public enum ImageProcessingOptions {
    public enum Unit: Sendable {
        case points, pixels

        /// Nuke works in pixels, and its images have one to a point.
        fileprivate var pixels: CGFloat { self == .points ? UITraitCollection.current.displayScale : 1 }
    }

    public enum ContentMode: Sendable { case aspectFill, aspectFit }
}

public enum ImageProcessors {
    public struct Resize: ImageProcessing {
        private let size: CGSize
        private let fills: Bool
        private let crops: Bool
        private let mayGrow: Bool

        public init(
            size: CGSize, unit: ImageProcessingOptions.Unit = .points,
            contentMode: ImageProcessingOptions.ContentMode = .aspectFill, crop: Bool = false,
            upscale: Bool = false
        ) {
            self.size = CGSize(width: size.width * unit.pixels, height: size.height * unit.pixels)
            fills = contentMode == .aspectFill
            crops = crop
            mayGrow = upscale
        }

        public init(width: CGFloat, unit: ImageProcessingOptions.Unit = .points, upscale: Bool = false) {
            self.init(
                size: CGSize(width: width, height: 9999), unit: unit, contentMode: .aspectFit,
                upscale: upscale)
        }

        public init(height: CGFloat, unit: ImageProcessingOptions.Unit = .points, upscale: Bool = false) {
            self.init(
                size: CGSize(width: 9999, height: height), unit: unit, contentMode: .aspectFit,
                upscale: upscale)
        }

        public var identifier: String { String(describing: self) }

        public func process(_ image: UIImage) -> UIImage? {
            crops && fills
                ? image.redrawn(at: size, filling: true)
                : image.scaled(toward: size, filling: fills, mayGrow: mayGrow)
        }
    }

    public struct Circle: ImageProcessing {
        public let identifier: String = "circle"

        public init() {}

        public func process(_ image: UIImage) -> UIImage? {
            let drawn = image.hasUnknownSize ? CGSize(width: 44, height: 44) : image.size
            let side = min(drawn.width, drawn.height)
            return image.redrawn(at: CGSize(width: side, height: side), drawn: drawn, cornerRadius: side / 2)
        }
    }

    public struct RoundedCorners: ImageProcessing {
        private let radius: CGFloat

        public init(radius: CGFloat, unit: ImageProcessingOptions.Unit = .points) {
            self.radius = radius * unit.pixels
        }

        public var identifier: String { String(describing: self) }

        public func process(_ image: UIImage) -> UIImage? {
            image.hasUnknownSize ? image : image.redrawn(at: image.size, cornerRadius: radius)
        }
    }

    public struct GaussianBlur: ImageProcessing {
        public let identifier: String = "blur"

        public init(radius: Int = 8) {}

        public func process(_ image: UIImage) -> UIImage? {
            reportIgnoredImageOption("ImageProcessors.GaussianBlur")
            return image
        }
    }
}

extension ImageProcessing where Self == ImageProcessors.Resize {
    public static func resize(
        size: CGSize, unit: ImageProcessingOptions.Unit = .points,
        contentMode: ImageProcessingOptions.ContentMode = .aspectFill, crop: Bool = false,
        upscale: Bool = false
    ) -> Self {
        Self(size: size, unit: unit, contentMode: contentMode, crop: crop, upscale: upscale)
    }

    public static func resize(
        width: CGFloat, unit: ImageProcessingOptions.Unit = .points, upscale: Bool = false
    ) -> Self {
        Self(width: width, unit: unit, upscale: upscale)
    }

    public static func resize(
        height: CGFloat, unit: ImageProcessingOptions.Unit = .points, upscale: Bool = false
    ) -> Self {
        Self(height: height, unit: unit, upscale: upscale)
    }
}

extension ImageProcessing where Self == ImageProcessors.Circle {
    public static func circle() -> Self { Self() }
}

extension ImageProcessing where Self == ImageProcessors.RoundedCorners {
    public static func roundedCorners(radius: CGFloat, unit: ImageProcessingOptions.Unit = .points) -> Self {
        Self(radius: radius, unit: unit)
    }
}
