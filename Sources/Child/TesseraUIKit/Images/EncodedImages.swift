/// The images that the app has turned into data. There are no pixels to encode, so the data is only a ticket
/// for which `UIImage(data:)` gives the image back.
enum EncodedImages {
    /// The driver lets only one thread run at a time.
    nonisolated(unsafe) private static var pictures: [Data: Picture] = [:]

    fileprivate static func data(for image: UIImage) -> Data? {
        let picture = image.picture()
        guard picture.size.width > 0, picture.size.height > 0 else { return nil }
        reportStandIn(
            .placeholder, for: "image data", affects: .look,
            "an image's data gives the image back, but has none of its bytes")
        let ticket = Data("Tessera image \(pictures.count)".utf8)
        pictures[ticket] = picture
        return ticket
    }

    static func picture(in data: Data, scale: CGFloat) -> Picture? {
        guard var picture = pictures[data], scale > 0 else { return nil }
        let size = CGSize(
            width: picture.size.width * picture.scale / scale,
            height: picture.size.height * picture.scale / scale)
        guard !picture.isSizeUnknown else { return picture }
        picture.isTemplate = false
        let part = UIImage(picture).part(in: CGRect(origin: .zero, size: size))
        return Picture(.parts([part]), size: size, scale: scale)
    }
}

extension UIImage {
    public func pngData() -> Data? { EncodedImages.data(for: self) }
    public func jpegData(compressionQuality: CGFloat) -> Data? { EncodedImages.data(for: self) }
}
