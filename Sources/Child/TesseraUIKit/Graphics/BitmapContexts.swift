import TesseraLayout

public enum CGImageAlphaInfo: UInt32, Sendable {
    case none, premultipliedLast, premultipliedFirst, last, first, noneSkipLast, noneSkipFirst, alphaOnly
}

public struct CGBitmapInfo: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let alphaInfoMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0x1F)
    public static let byteOrder32Little: CGBitmapInfo = CGBitmapInfo(rawValue: 2 << 12)
    public static let byteOrder32Big: CGBitmapInfo = CGBitmapInfo(rawValue: 4 << 12)
}

private func reportUnreadPixels() {
    reportStandIn(
        .unsupported, for: "pixels", affects: .look, "an image's pixels cannot be read or written here")
}

extension CGContext {
    /// It records what is drawn, as every context does. Memory that the app gives it is left as it is.
    public convenience init?(
        data: UnsafeMutableRawPointer?, width: Int, height: Int, bitsPerComponent: Int, bytesPerRow: Int,
        space: CGColorSpace, bitmapInfo: UInt32
    ) {
        guard width > 0, height > 0 else { return nil }
        self.init(size: CGSize(width: width, height: height), scale: 1)
        if data != nil { reportUnreadPixels() }
        if space.isGray {
            reportStandIn(.unsupported, for: "grey bitmap", affects: .look, "a grey bitmap keeps its colours")
        }
        if [.none, .noneSkipLast, .noneSkipFirst].contains(
            CGImageAlphaInfo(rawValue: bitmapInfo & 0x1F) ?? .last)
        {
            fill(CGRect(origin: .zero, size: size))
        }
        // A bitmap's origin is at its bottom.
        translateBy(x: 0, y: size.height)
        scaleBy(x: 1, y: -1)
    }

    public var bytesPerRow: Int { width * 4 }

    public var data: UnsafeMutableRawPointer? {
        reportUnreadPixels()
        return nil
    }

    public func makeImage() -> CGImage? { image.cgImage }

    /// What has been drawn so far.
    var image: UIImage { UIImage(Picture(.parts(parts), size: size, scale: scale)) }
}

extension CGImage {
    public var bitsPerComponent: Int { 8 }
    public var bitsPerPixel: Int { 32 }
    public var bytesPerRow: Int { width * 4 }
    public var alphaInfo: CGImageAlphaInfo { .premultipliedLast }
    public var bitmapInfo: CGBitmapInfo { CGBitmapInfo(rawValue: alphaInfo.rawValue) }
    public var colorSpace: CGColorSpace? { CGColorSpaceCreateDeviceRGB() }

    public func cropping(to rect: CGRect) -> CGImage? {
        let whole = CGRect(x: 0, y: 0, width: width, height: height)
        let kept = rect.integral.intersection(whole)
        guard !kept.isEmpty else { return nil }
        let part = image.part(in: whole.offsetBy(dx: -kept.minX, dy: -kept.minY))
        return UIImage(Picture(.parts([part]), size: kept.size)).cgImage
    }
}

extension UIGraphicsImageRenderer {
    public func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
        image(actions: actions).pngData() ?? Data()
    }

    public func jpegData(
        withCompressionQuality quality: CGFloat, actions: (UIGraphicsImageRendererContext) -> Void
    ) -> Data {
        image(actions: actions).jpegData(compressionQuality: quality) ?? Data()
    }
}

extension UIGraphicsImageRendererContext {
    public var currentImage: UIImage { cgContext.image }
}
