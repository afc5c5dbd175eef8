import TesseraLayout

public enum UIBaselineAdjustment: Int, Sendable { case alignBaselines, alignCenters, none }

open class UILabel: UIView, SelfPaintingView {
    private static let textPartName: String = "LabelText"

    private var plainText: String?
    private var richText: NSAttributedString?
    private var ownFont: UIFont = .systemFont(ofSize: UIFont.labelFontSize)
    private var ownColor: UIColor?
    private var measured: (text: MeasuredText, font: ViewFont)?
    private var hasDrawnText: Bool = false
    var isButtonTitle: Bool = false

    public override init(frame: CGRect) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var text: String? {
        get { richText?.string ?? plainText }
        set {
            defer { NSKeyValueObservation.didSet(ObservedKey(name: "text", path: \UILabel.text), of: self) }
            guard richText != nil || newValue != plainText else { return }
            plainText = newValue
            richText = nil
            textDidChange()
        }
    }

    open var attributedText: NSAttributedString? {
        get { richText ?? plainText.map { NSAttributedString(string: $0, attributes: [.font: shownFont]) } }
        set {
            plainText = nil
            richText = newValue.map { NSAttributedString(attributedString: $0) }
            textDidChange()
        }
    }

    open var font: UIFont! {
        get { firstAttribute(.font) ?? shownFont }
        set {
            ownFont = newValue ?? .systemFont(ofSize: UIFont.labelFontSize)
            restyle(.font)
        }
    }

    open var textColor: UIColor! {
        get { firstAttribute(.foregroundColor) ?? ownColor ?? .label }
        set {
            ownColor = newValue
            restyle(.foregroundColor)
        }
    }

    open var textAlignment: NSTextAlignment = .natural { didSet { realignParagraphs() } }
    open var lineBreakMode: NSLineBreakMode = .byTruncatingTail {
        didSet {
            // A button's title takes more lines once it is told to wrap.
            let wraps = lineBreakMode == .byWordWrapping || lineBreakMode == .byCharWrapping
            if wraps, isButtonTitle, numberOfLines == 1 { numberOfLines = 0 }
            invalidateIntrinsicContentSize()
        }
    }
    open var numberOfLines: Int = 1 { didSet { invalidateIntrinsicContentSize() } }
    open var adjustsFontForContentSizeCategory: Bool = false { didSet { textDidChange() } }
    open var preferredMaxLayoutWidth: CGFloat = 0 {
        didSet { if preferredMaxLayoutWidth != oldValue { invalidateIntrinsicContentSize() } }
    }
    open var adjustsFontSizeToFitWidth: Bool = false
    open var minimumScaleFactor: CGFloat = 0
    open var allowsDefaultTighteningForTruncation: Bool = false
    open var baselineAdjustment: UIBaselineAdjustment = .alignBaselines
    open var lineBreakStrategy: NSParagraphStyle.LineBreakStrategy = .standard
    open var isEnabled: Bool = true
    open var isHighlighted: Bool = false
    open var highlightedTextColor: UIColor?
    open var shadowColor: UIColor?
    open var shadowOffset: CGSize = CGSize(width: 0, height: -1)

    open override var intrinsicContentSize: CGSize {
        size(fitting: preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : widthForIntrinsicSize ?? 0)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { self.size(fitting: size.width) }

    open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect {
        guard let text, !text.isEmpty else { return CGRect(origin: bounds.origin, size: .zero) }
        let size = layout(measuredText, width: bounds.width, lineLimit: numberOfLines).size
        let scale = platform.scene.scale
        func roundedUp(_ length: CGFloat) -> CGFloat {
            (length * scale - lengthTolerance).rounded(.up) / scale + 0
        }
        return CGRect(
            origin: bounds.origin, size: CGSize(width: roundedUp(size.width), height: roundedUp(size.height)))
    }

    open override func draw(_ rect: CGRect) { drawText(in: rect) }

    open func drawText(in rect: CGRect) {
        guard !measuredText.isEmpty else { return }
        hasDrawnText = true
        var part = ViewAttributes(className: Self.textPartName, frame: localBounds.model)
        paintText(&part.layer, in: rect)
        UIGraphicsGetCurrentContext()?.add(part)
    }

    override var intrinsicHeightDependsOnWidth: Bool { numberOfLines != 1 && preferredMaxLayoutWidth <= 0 }

    override var baselineInsets: (first: CGFloat, last: CGFloat)? {
        let text = measuredText
        let line = TextLayout(
            text.isEmpty ? MeasuredText("x", style: baseStyle) : text, width: .infinity, lineLimit: 1
        ).lines[0]
        let scale = platform.scene.scale
        let first = line.baseline.roundedToPixel(scale: scale)
        let height = (line.bottom * scale - lengthTolerance).rounded(.up) / scale
        return (CGFloat(first), CGFloat(height - first))
    }

    override func reportDifferences(in drawn: ViewLayer) {
        guard drawn.text?.isTruncated == true else { return }
        if isRearrangedOnPhone {
            reportStandIn(
                .estimate, for: "standard cells at accessibility sizes", affects: .frames,
                "at accessibility sizes a phone wraps and stacks a standard cell's labels, which are cut short here"
            )
        }
        if isButtonTitle, translatesAutoresizingMaskIntoConstraints,
            superview?.constraints.contains(where: { $0.involvesView(inside: self) }) == true
        {
            reportStandIn(
                .estimate, for: "constrained button title", affects: .frames,
                "a button's title that has constraints is cut short here, and a phone may make room for it")
        }
    }

    package func paint(_ layer: inout ViewLayer) {
        guard isAppClass(type(of: self)) else { return paintText(&layer, in: localBounds) }
        let skipped = platform.skippedStatementCount
        hasDrawnText = false
        var drawing = OwnDrawing(in: bounds, traits: traitCollection) { _ in draw(bounds) }
        // Text that is drawn last and as it is becomes the label's own, where checks and explanations find it.
        let last = drawing.parts.last.flatMap {
            $0.className == Self.textPartName && $0.alpha == 1 ? $0.layer : nil
        }
        if last != nil { drawing.parts.removeLast() }
        drawing.paint(&layer)
        if let last {
            layer.parts += last.parts
            layer.text = last.text
            if last.clips, layer.shadow == nil { layer.clips = true }
        } else if hasDrawnText {
            layer.text = ViewText(string: measuredText.string, lines: [], isTruncated: false)
        } else if platform.skippedStatementCount > skipped {
            // The call of `super` may be what was skipped.
            paintText(&layer, in: localBounds)
        }
    }

    private func paintText(_ layer: inout ViewLayer, in box: CGRect) {
        guard !measuredText.isEmpty else { return }
        var rect = box
        let layout = fittedLayout(in: rect.size)
        rect.origin.y += top(of: layout, in: rect.height)
        reportIgnored(
            .look, if: allowsDefaultTighteningForTruncation && layout.isTruncated,
            setting: "allowsDefaultTighteningForTruncation")
        if let shadowColor, shadowColor.cgColor.alpha > 0, shadowOffset != .zero {
            var part = ViewAttributes(className: "Shadow", frame: .zero)
            layout.paint(
                &part.layer, in: rect.offsetBy(dx: shadowOffset.width, dy: shadowOffset.height),
                isRightToLeft: isRightToLeft
            ) { _ in shadowColor.model(in: self) }
            layer.parts.append(part)
        }
        let replacement = !isEnabled ? UIColor.tertiaryLabel : isHighlighted ? highlightedTextColor : nil
        let plainColor: UIColor = richText == nil ? textColor : ownColor ?? .label
        layout.paint(&layer, in: rect, isRightToLeft: isRightToLeft) {
            (replacement ?? $0 ?? plainColor).model(in: self)
        }
        if rect.minY < -1, !layer.clips, layer.shadow == nil {
            // A label never draws outside itself.
            layer.clips = true
            if rect.minY < -font.lineHeight / 5 { layer.text?.isTruncated = true }
        }
    }

    /// Text is centred, except that one line which has shrunk may keep the baseline or the top that it had.
    private func top(of layout: TextLayout, in height: CGFloat) -> CGFloat {
        let spare = height - layout.size.height
        guard adjustsFontSizeToFitWidth, numberOfLines == 1, baselineAdjustment != .alignCenters, spare > 0
        else {
            return spare / 2
        }
        let whole = TextLayout(measuredText, width: .infinity, lineLimit: 1)
        let drop =
            baselineAdjustment == .alignBaselines ? whole.lines[0].baseline - layout.lines[0].baseline : 0
        return min(max(0, (height - whole.size.height) / 2 + drop), spare)
    }

    /// A label with attributed text gives the font and colour of its first character as its own.
    private func firstAttribute<Value>(_ key: NSAttributedString.Key) -> Value? {
        guard let richText, richText.length > 0 else { return nil }
        return richText.attribute(key, at: 0, effectiveRange: nil) as? Value
    }

    private var shownFont: UIFont {
        adjustsFontForContentSizeCategory && ownFont.scaling != nil
            ? ownFont.adjusted(for: traitCollection) : ownFont
    }

    private var baseStyle: TextStyle {
        var style = TextStyle(font: shownFont)
        style.alignment = textAlignment
        return style
    }

    private var measuredText: MeasuredText {
        if let measured, !adjustsFontForContentSizeCategory || measured.font == shownFont.model {
            return measured.text
        }
        let style = baseStyle
        let text =
            richText.map { MeasuredText($0, base: style) } ?? MeasuredText(plainText ?? "", style: style)
        measured = (text, style.font.model)
        return text
    }

    private func size(fitting width: CGFloat) -> CGSize {
        let width = numberOfLines == 1 || !(width > 0) ? Limits.length : min(width, Limits.length)
        return textRect(
            forBounds: CGRect(x: 0, y: 0, width: width, height: Limits.length),
            limitedToNumberOfLines: numberOfLines
        ).size
    }

    private func layout(_ text: MeasuredText, width: CGFloat, height: CGFloat = .infinity, lineLimit: Int)
        -> TextLayout
    {
        let strategy = text.spans.first?.style.paragraph?.lineBreakStrategy ?? lineBreakStrategy
        return TextLayout(
            text, width: width, height: height, lineLimit: max(0, lineLimit),
            breakMode: text.breakMode(else: lineBreakMode, lineLimit: lineLimit),
            pushesOut: strategy.contains(.pushOut))
    }

    /// The text at its own size, or at the largest that fits if the label may shrink it.
    private func fittedLayout(in size: CGSize) -> TextLayout {
        func layout(at factor: CGFloat) -> TextLayout {
            self.layout(
                factor == 1 ? measuredText : measuredText.scaled(by: factor), width: size.width,
                height: size.height,
                lineLimit: numberOfLines)
        }
        let whole = layout(at: 1)
        guard whole.isTruncated, adjustsFontSizeToFitWidth else { return whole }
        var fitting = max(0.1, min(1, minimumScaleFactor))
        var tooLarge = CGFloat(1)
        for _ in 0..<6 {
            let middle = (fitting + tooLarge) / 2
            if layout(at: middle).isTruncated { tooLarge = middle } else { fitting = middle }
        }
        return layout(at: fitting)
    }

    /// Setting a property of the label sets it for the whole of its attributed text.
    private func restyle(_ key: NSAttributedString.Key) {
        if let richText {
            let changed = NSMutableAttributedString(attributedString: richText)
            changed.removeAttribute(key, range: NSRange(location: 0, length: changed.length))
            self.richText = changed
        }
        if key == .font { textDidChange() } else if richText != nil { measured = nil }
    }

    private func realignParagraphs() {
        measured = nil
        guard let richText, richText.length > 0,
            let style =
                (richText.attribute(.paragraphStyle, at: 0, effectiveRange: nil) as? NSParagraphStyle)?
                .mutableCopy() as? NSMutableParagraphStyle
        else { return }
        style.alignment = textAlignment
        let changed = NSMutableAttributedString(attributedString: richText)
        changed.addAttribute(
            .paragraphStyle, value: style, range: NSRange(location: 0, length: changed.length))
        self.richText = changed
    }

    private func textDidChange() {
        measured = nil
        invalidateIntrinsicContentSize()
    }
}
