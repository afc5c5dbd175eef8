import TesseraLayout

open class UIImageView: UIView, SelfPaintingView {
    open var image: UIImage? {
        didSet {
            if image !== oldValue { invalidateIntrinsicContentSize() }
            NSKeyValueObservation.didSet(ObservedKey(name: "image", path: \UIImageView.image), of: self)
        }
    }
    open override var alignmentRectInsets: UIEdgeInsets {
        guard let image else { return .zero }
        return image.isSymbolImage && image.alignmentRectInsets == .zero
            ? picture?.alignmentInsets ?? .zero : image.alignmentRectInsets
    }
    open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? {
        didSet { invalidateIntrinsicContentSize() }
    }
    open var highlightedImage: UIImage?
    open var isHighlighted: Bool = false
    open var animationImages: [UIImage]?
    open var animationDuration: TimeInterval = 0
    open var animationRepeatCount: Int = 0
    open var adjustsImageSizeForAccessibilityContentSizeCategory: Bool = false {
        didSet {
            reportIgnored(
                .frames,
                if: adjustsImageSizeForAccessibilityContentSizeCategory
                    && traitCollection.preferredContentSizeCategory.isAccessibilityCategory)
        }
    }
    open private(set) var isAnimating: Bool = false
    /// Whether an image that does not say otherwise is tinted, as in a system button.
    var prefersTemplate: Bool = false
    /// Whether its button is disabled, and has no image of its own for that.
    var isDimmed: Bool = false { didSet { if isDimmed != oldValue { alpha = isDimmed ? 0.5 : 1 } } }

    public override init(frame: CGRect) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public init(image: UIImage?) {
        self.image = image
        super.init(frame: CGRect(origin: .zero, size: image?.picture().size ?? .zero))
    }

    public init(image: UIImage?, highlightedImage: UIImage?) {
        self.image = image
        self.highlightedImage = highlightedImage
        super.init(frame: CGRect(origin: .zero, size: image?.picture().size ?? .zero))
    }

    open func startAnimating() { isAnimating = true }
    open func stopAnimating() { isAnimating = false }

    /// A placeholder has none, just as a view that still waits for its image has none.
    open override var intrinsicContentSize: CGSize {
        guard let picture, !picture.isSizeUnknown else { return super.intrinsicContentSize }
        return CGRect(origin: .zero, size: picture.size).inset(by: alignmentRectInsets).size
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        layoutState.trialSize ?? picture?.size ?? .zero
    }

    override var baselineInsets: (first: CGFloat, last: CGFloat)? {
        guard let picture, let offset = picture.baselineOffset else { return nil }
        return (picture.size.height - offset, offset)
    }

    func paint(_ layer: inout ViewLayer) {
        guard var picture else { return }
        guard !picture.isSizeUnknown else {
            // A mode that does not scale is chosen for an image that is smaller than its view.
            let scales = [.scaleToFill, .scaleAspectFit, .scaleAspectFill, .redraw].contains(contentMode)
            let size = scales ? bounds.size : CGSize(width: bounds.width * 0.7, height: bounds.height * 0.7)
            picture.isStretched = contentMode == .scaleToFill || contentMode == .redraw
            picture.paint(&layer, in: contentMode.rect(for: size, in: bounds.size), tint: nil)
            return
        }
        let tint = shownImage?.tint(inheriting: tintColor, prefersTemplate: prefersTemplate)
        let mode =
            picture.isSymbol && (contentMode == .scaleToFill || contentMode == .scaleAspectFill)
            ? .scaleAspectFit : contentMode
        picture.paint(&layer, in: mode.rect(for: picture.size, in: bounds.size), tint: tint?.model(in: self))
    }

    private var shownImage: UIImage? {
        (isAnimating ? animationImages?.first : nil) ?? (isHighlighted ? highlightedImage : nil) ?? image
    }

    private var picture: Picture? {
        shownImage?.picture(for: traitCollection, configuredBy: preferredSymbolConfiguration)
    }
}

extension UIView.ContentMode {
    /// Where content of `size` lies in a view of `container`.
    package func rect(for size: CGSize, in container: CGSize) -> CGRect {
        let across = container.width / size.width
        let down = container.height / size.height
        let zoom =
            self == .scaleAspectFit ? min(across, down) : self == .scaleAspectFill ? max(across, down) : 1
        guard self != .scaleToFill, self != .redraw, zoom.isFinite else {
            return CGRect(origin: .zero, size: container)
        }
        let x: CGFloat =
            [.left, .topLeft, .bottomLeft].contains(self)
            ? 0 : [.right, .topRight, .bottomRight].contains(self) ? 1 : 0.5
        let y: CGFloat =
            [.top, .topLeft, .topRight].contains(self)
            ? 0 : [.bottom, .bottomLeft, .bottomRight].contains(self) ? 1 : 0.5
        let width = size.width * zoom
        let height = size.height * zoom
        return CGRect(
            x: (container.width - width) * x, y: (container.height - height) * y, width: width, height: height
        )
    }
}
