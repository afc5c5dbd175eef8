/// It starts empty, and is never the machine's.
open class UIPasteboard: NSObject, @unchecked Sendable {
    public static let general: UIPasteboard = UIPasteboard()

    open var string: String?
    open var url: URL?
    open var image: UIImage?
    open var hasStrings: Bool { string != nil }
    open var hasURLs: Bool { url != nil }
    open var hasImages: Bool { image != nil }
}
