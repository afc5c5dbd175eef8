import TesseraLayout

@preconcurrency @MainActor public protocol UITextViewDelegate: UIScrollViewDelegate {}

public struct UIDataDetectorTypes: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let phoneNumber: UIDataDetectorTypes = UIDataDetectorTypes(rawValue: 1)
    public static let link: UIDataDetectorTypes = UIDataDetectorTypes(rawValue: 2)
    public static let all: UIDataDetectorTypes = UIDataDetectorTypes(rawValue: .max)
}

open class NSTextContainer: NSObject {
    open var lineFragmentPadding: CGFloat = 5
    open var maximumNumberOfLines: Int = 0
    open var lineBreakMode: NSLineBreakMode = .byWordWrapping
}

open class UITextView: UIScrollView, SelfPaintingView {
    public let textContainer: NSTextContainer
    open var text: String! = "" { didSet { invalidateIntrinsicContentSize() } }
    open var attributedText: NSAttributedString! { didSet { text = attributedText?.string ?? "" } }
    open var font: UIFont? { didSet { invalidateIntrinsicContentSize() } }
    open var textContainerInset: UIEdgeInsets = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0) {
        didSet { invalidateIntrinsicContentSize() }
    }
    open var textColor: UIColor?
    open var textAlignment: NSTextAlignment = .natural
    open var isEditable: Bool = true
    open var isSelectable: Bool = true
    open var adjustsFontForContentSizeCategory: Bool = false
    open var dataDetectorTypes: UIDataDetectorTypes = []
    open var linkTextAttributes: [NSAttributedString.Key: Any]! = [:]
    open weak var delegate: (any UITextViewDelegate)?

    public init(frame: CGRect, textContainer: NSTextContainer?) {
        self.textContainer = textContainer ?? NSTextContainer()
        super.init(frame: frame)
        backgroundColor = .systemBackground
    }

    public override convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }

    public required init?(coder: NSCoder) {
        textContainer = NSTextContainer()
        super.init(coder: coder)
    }

    open override var intrinsicContentSize: CGSize {
        isScrollEnabled
            ? super.intrinsicContentSize : sizeThatFits(CGSize(width: widthForIntrinsicSize ?? 0, height: 0))
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let (needed, insets) = (layout(width: size.width > 0 ? size.width : .infinity).size, insets)
        let (height, scale) = (max(needed.height, style.font.lineHeight), platform.scene.scale)
        return CGSize(
            width: (needed.width * scale).rounded(.up) / scale + insets.left + insets.right,
            height: (height * scale).rounded(.up) / scale + insets.top + insets.bottom)
    }

    override var intrinsicHeightDependsOnWidth: Bool { !isScrollEnabled }

    func paint(_ layer: inout ViewLayer) {
        layer.clips = true
        layout(width: bounds.width).paint(
            &layer, in: localBounds.inset(by: insets), isRightToLeft: isRightToLeft
        ) {
            ($0 ?? textColor ?? .label).model(in: self)
        }
    }

    private var insets: UIEdgeInsets {
        let padding = Double(textContainer.lineFragmentPadding)
        return UIEdgeInsets(textContainerInset.model + Insets(left: padding, right: padding))
    }

    private var style: TextStyle {
        var style = TextStyle(font: font ?? .systemFont(ofSize: 12))
        style.alignment = textAlignment
        return style
    }

    private func layout(width: CGFloat) -> TextLayout {
        let rich = attributedText.flatMap { $0.string == text ? MeasuredText($0, base: style) : nil }
        return TextLayout(
            rich ?? MeasuredText(text ?? "", style: style), width: width - insets.left - insets.right,
            lineLimit: textContainer.maximumNumberOfLines, breakMode: textContainer.lineBreakMode)
    }
}
