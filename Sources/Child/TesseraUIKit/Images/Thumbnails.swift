// Decoding ahead of time and at a smaller size. The renderer does both, so only the size changes here.

extension UIImage {
    public func preparingForDisplay() -> UIImage? { self }
    public func byPreparingForDisplay() async -> UIImage? { self }
    public func byPreparingThumbnail(ofSize size: CGSize) async -> UIImage? { preparingThumbnail(of: size) }

    public func prepareForDisplay(completionHandler: @escaping (UIImage?) -> Void) {
        WorkQueue.add { completionHandler(self) }
    }

    public func prepareThumbnail(of size: CGSize, completionHandler: @escaping (UIImage?) -> Void) {
        WorkQueue.add { completionHandler(self.preparingThumbnail(of: size)) }
    }

    /// The image at the largest size that fits and keeps its shape.
    public func preparingThumbnail(of size: CGSize) -> UIImage? {
        let own = picture()
        guard size.width > 0, size.height > 0, own.size.width > 0, own.size.height > 0 else { return nil }
        guard !own.isSizeUnknown else { return self }
        let zoom = min(size.width / own.size.width, size.height / own.size.height)
        let fitted = CGSize(
            width: (own.size.width * zoom).rounded(), height: (own.size.height * zoom).rounded())
        return UIImage(Picture(.parts([part(in: CGRect(origin: .zero, size: fitted))]), size: fitted))
    }
}

#if !canImport(Darwin)
    /// ImageIO's, for a still image.
    public final class CGImageSource {
        fileprivate let image: UIImage?

        fileprivate init(_ image: UIImage?) { self.image = image }
    }

    public let kCGImageSourceShouldCache: CFString = "kCGImageSourceShouldCache"
    public let kCGImageSourceShouldCacheImmediately: CFString = "kCGImageSourceShouldCacheImmediately"
    public let kCGImageSourceCreateThumbnailFromImageAlways: CFString =
        "kCGImageSourceCreateThumbnailFromImageAlways"
    public let kCGImageSourceCreateThumbnailFromImageIfAbsent: CFString =
        "kCGImageSourceCreateThumbnailFromImageIfAbsent"
    public let kCGImageSourceCreateThumbnailWithTransform: CFString =
        "kCGImageSourceCreateThumbnailWithTransform"
    public let kCGImageSourceThumbnailMaxPixelSize: CFString = "kCGImageSourceThumbnailMaxPixelSize"

    public func CGImageSourceCreateWithData(_ data: CFData, _ options: CFDictionary?) -> CGImageSource? {
        CGImageSource(UIImage(data: data))
    }

    public func CGImageSourceCreateWithURL(_ url: CFURL, _ options: CFDictionary?) -> CGImageSource? {
        mayBeAbsent(UIImage(contentsOfFile: url.path)).map(CGImageSource.init)
    }

    public func CGImageSourceGetCount(_ source: CGImageSource) -> Int { source.image == nil ? 0 : 1 }

    public func CGImageSourceCreateImageAtIndex(
        _ source: CGImageSource, _ index: Int, _ options: CFDictionary?
    ) -> CGImage? {
        index == 0 ? source.image?.cgImage : nil
    }

    public func CGImageSourceCreateThumbnailAtIndex(
        _ source: CGImageSource, _ index: Int, _ options: CFDictionary?
    ) -> CGImage? {
        guard let whole = CGImageSourceCreateImageAtIndex(source, index, nil) else { return nil }
        let side = CGFloat(anyNumber: options?[kCGImageSourceThumbnailMaxPixelSize]) ?? .infinity
        guard side < CGFloat(max(whole.width, whole.height)) else { return whole }
        return whole.image.preparingThumbnail(of: CGSize(width: side, height: side))?.cgImage
    }
#endif
