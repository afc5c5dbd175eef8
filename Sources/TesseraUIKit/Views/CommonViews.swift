open class UIRefreshControl: UIView {
    open var isRefreshing: Bool { false }
}

open class UIImageView: UIView {
    open var image: UIImage?
}

open class UINib: NSObject {
    public init(nibName name: String, bundle: Bundle?) {}
    open func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [AnyHashable: Any]? = nil)
        -> [Any]
    { [] }
}

public enum NSTextAlignment: Int, Sendable { case left, center, right, justified, natural }

public enum NSLineBreakMode: Int, Sendable {
    case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

/// Measures its text, as layouts use a label to do.
open class UILabel: UIView {
    open var text: String?
    open var font: UIFont! = .systemFont(ofSize: UIFont.labelFontSize)
    open var textColor: UIColor!
    open var textAlignment: NSTextAlignment = .natural
    open var lineBreakMode: NSLineBreakMode = .byTruncatingTail
    open var numberOfLines: Int = 1
    open var preferredMaxLayoutWidth: CGFloat = 0

    open override var intrinsicContentSize: CGSize {
        sizeThatFits(CGSize(width: preferredMaxLayoutWidth, height: 0))
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        guard let text, !text.isEmpty else { return .zero }
        var needed = font.measure(text, width: numberOfLines == 1 ? .infinity : size.width)
        if numberOfLines > 0 { needed.height = min(needed.height, font.lineHeight * CGFloat(numberOfLines)) }
        let scale = contentScaleFactor
        return CGSize(width: ceil(needed.width * scale) / scale, height: ceil(needed.height * scale) / scale)
    }
}

open class UICollectionViewController: UIViewController {
    open var collectionView: UICollectionView! { platform.loneCollectionView }
}
