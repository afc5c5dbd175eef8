/// Turns data into pictures, and images into data. There are no pixels to encode, so an image's data is only a
/// ticket for which `UIImage(data:)` gives the image back.
enum EncodedImages {
    /// The driver lets only one thread run at a time.
    nonisolated(unsafe) private static var pictures: [Data: Picture] = [:]
    nonisolated(unsafe) private static var files: [Data: String] = [:]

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

    /// `nil` for data that a phone would not take for a picture either.
    static func picture(in data: Data, scale: CGFloat) -> Picture? {
        guard scale > 0 else { return nil }
        if let reply = SampleReply(data: data) { return Picture(sample: reply.tesseraSample) }
        guard let format = ImageFormat(of: data) else { return picture(forTicket: data, scale: scale) }
        guard [.png, .jpeg, .webp].contains(format) else {
            return Picture(missing: format.rawValue + " data", because: "only PNG, JPEG and WebP are read")
        }
        do {
            let path =
                try files[data]
                ?? World.current.file(holdingPicture: Array(data), fileExtension: format.rawValue)
            files[data] = path
            return try Picture(file: path, scale: scale, name: String(path.split(separator: "/").last ?? ""))
        } catch {
            return Picture(
                missing: "data", because: "its bytes cannot be read as \(format.rawValue.uppercased())")
        }
    }

    private static func picture(forTicket ticket: Data, scale: CGFloat) -> Picture? {
        guard var picture = pictures[ticket] else { return nil }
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
