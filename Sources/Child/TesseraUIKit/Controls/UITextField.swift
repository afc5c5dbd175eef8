import TesseraLayout

// Nothing is typed, so this delegate is never called.
@preconcurrency @MainActor public protocol UITextFieldDelegate: NSObjectProtocol {}

public enum UIKeyboardType: Int, Sendable {
    case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress
    case decimalPad, twitter, webSearch
}

public enum UIReturnKeyType: Int, Sendable {
    case `default`, go, google, join, next, route, search, send, yahoo, done
}
public enum UIKeyboardAppearance: Int, Sendable { case `default`, dark, light }
public enum UITextAutocapitalizationType: Int, Sendable { case none, words, sentences, allCharacters }
public enum UITextAutocorrectionType: Int, Sendable { case `default`, no, yes }

public enum UITextSpellCheckingType: Int, Sendable { case `default`, no, yes }

open class UITextField: UIControl, SelfPaintingView {
    public enum BorderStyle: Int, Sendable { case none, line, bezel, roundedRect }
    public enum ViewMode: Int, Sendable { case never, whileEditing, unlessEditing, always }

    open var text: String? = "" { didSet { invalidateIntrinsicContentSize() } }
    open var placeholder: String? { didSet { invalidateIntrinsicContentSize() } }
    open var attributedText: NSAttributedString? { didSet { text = attributedText?.string } }
    open var attributedPlaceholder: NSAttributedString? {
        didSet { placeholder = attributedPlaceholder?.string }
    }
    open var font: UIFont? = .systemFont(ofSize: 17) { didSet { invalidateIntrinsicContentSize() } }
    open var borderStyle: BorderStyle = .none { didSet { invalidateIntrinsicContentSize() } }
    open var textColor: UIColor?
    open var textAlignment: NSTextAlignment = .natural
    open var leftView: UIView? { didSet { replace(oldValue, with: leftView) } }
    open var rightView: UIView? { didSet { replace(oldValue, with: rightView) } }
    open var leftViewMode: ViewMode = .never
    open var rightViewMode: ViewMode = .never
    open var clearButtonMode: ViewMode = .never
    open var isSecureTextEntry: Bool = false
    open var adjustsFontSizeToFitWidth: Bool = false
    open var adjustsFontForContentSizeCategory: Bool = false
    open var minimumFontSize: CGFloat = 0
    open var keyboardType: UIKeyboardType = .default
    open var keyboardAppearance: UIKeyboardAppearance = .default
    open var returnKeyType: UIReturnKeyType = .default
    open var autocapitalizationType: UITextAutocapitalizationType = .sentences
    open var autocorrectionType: UITextAutocorrectionType = .default
    open var spellCheckingType: UITextSpellCheckingType = .default
    open var enablesReturnKeyAutomatically: Bool = false
    open weak var delegate: (any UITextFieldDelegate)?
    open var isEditing: Bool { false }

    open func editingRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
    open func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }

    open func textRect(forBounds bounds: CGRect) -> CGRect {
        let (left, right) = (
            leftView?.isHidden == false ? leftView : nil, rightView?.isHidden == false ? rightView : nil
        )
        return bounds.inset(
            by: UIEdgeInsets(
                top: 0, left: padding + (left?.frame.width ?? 0), bottom: 0,
                right: padding + (right?.frame.width ?? 0)))
    }

    open override var intrinsicContentSize: CGSize {
        let line = (font ?? .systemFont(ofSize: 17)).lineHeight.rounded(.up) + 1
        return CGSize(
            width: TextLayout(shownText, width: .infinity).size.width.rounded(.up) + 4 * padding,
            height: borderStyle == .none ? line : max(borderStyle == .roundedRect ? 34 : 0, line + 4))
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    open override func layoutSubviews() {
        super.layoutSubviews()
        for (view, mode, side) in [(leftView, leftViewMode, CGFloat(0)), (rightView, rightViewMode, 1)] {
            guard let view else { continue }
            view.isHidden = mode == .never || mode == .whileEditing
            view.frame.origin = CGPoint(
                x: (bounds.width - view.frame.width) * side, y: (bounds.height - view.frame.height) / 2)
        }
    }

    func paint(_ layer: inout ViewLayer) {
        if borderStyle != .none {
            let fill = backgroundColor ?? (borderStyle == .roundedRect ? .systemBackground : .clear)
            layer.background = fill.model(in: self).unlessClear
            if borderStyle == .roundedRect { layer.cornerRadius = max(5, layer.cornerRadius) }
            if layer.borderWidth == 0 {
                (layer.borderWidth, layer.borderColor) = (2.0 / 3, UIColor.systemGray4.model(in: self))
            }
        }
        let rect = callApp(.cell) {
            hasText ? textRect(forBounds: localBounds) : placeholderRect(forBounds: localBounds)
        }
        layer.text =
            textPart(
                shownText, in: rect ?? localBounds, color: hasText ? textColor ?? .label : .placeholderText
            ).layer.text
    }

    open var hasText: Bool { text?.isEmpty == false }
    private var padding: CGFloat { borderStyle == .roundedRect ? 7 : borderStyle == .none ? 0 : 2 }

    private var shownText: MeasuredText {
        var style = TextStyle(font: font ?? .systemFont(ofSize: 17))
        style.alignment = textAlignment
        let (plain, rich) =
            hasText ? (text ?? "", attributedText) : (placeholder ?? "", attributedPlaceholder)
        if hasText, isSecureTextEntry {
            return MeasuredText(String(repeating: "•", count: plain.count), style: style)
        }
        return rich.flatMap { $0.string == plain ? MeasuredText($0, base: style) : nil }
            ?? MeasuredText(plain, style: style)
    }

    private func replace(_ old: UIView?, with new: UIView?) {
        old?.removeFromSuperview()
        if let new { addSubview(new) }
    }
}

open class UISearchTextField: UITextField {}
