import TesseraUIKit

public enum SDImageScaleMode: UInt, Sendable { case fill, aspectFit, aspectFill }

public protocol SDImageTransformer {
    func transformedImage(with image: UIImage, forKey key: String) -> UIImage?
}

public final class SDImageResizingTransformer: SDImageTransformer {
    public let size: CGSize
    public let scaleMode: SDImageScaleMode

    public init(size: CGSize, scaleMode: SDImageScaleMode) {
        self.size = size
        self.scaleMode = scaleMode
    }

    public func transformedImage(with image: UIImage, forKey key: String) -> UIImage? {
        image.sd_resizedImage(with: size, scaleMode: scaleMode)
    }
}

extension UIImage {
    public func sd_resizedImage(with size: CGSize, scaleMode: SDImageScaleMode) -> UIImage? {
        guard size.width > 0, size.height > 0 else { return nil }
        return scaleMode == .fill ? redrawn(at: size) : redrawn(at: size, filling: scaleMode == .aspectFill)
    }

    public func sd_roundedCornerImage(
        withRadius radius: CGFloat, corners: UIRectCorner, borderWidth: CGFloat, borderColor: UIColor?
    )
        -> UIImage?
    {
        if borderWidth > 0 { reportIgnoredImageOption("sd_roundedCornerImage.borderWidth") }
        return hasUnknownSize ? self : redrawn(at: size, cornerRadius: radius, corners: corners)
    }
}
