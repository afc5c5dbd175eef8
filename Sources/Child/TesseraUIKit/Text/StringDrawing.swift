import TesseraLayout

public struct NSStringDrawingOptions: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let usesLineFragmentOrigin: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 1)
    public static let usesFontLeading: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 2)
    public static let usesDeviceMetrics: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 8)
    public static let truncatesLastVisibleLine: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 32)
}

open class NSStringDrawingContext: NSObject {}

extension MeasuredText {
    fileprivate static var plainStyle: TextStyle { TextStyle(font: .systemFont(ofSize: 12)) }

    fileprivate func boundingRect(with size: CGSize, options: NSStringDrawingOptions) -> CGRect {
        for span in spans { span.style.font.reportIfMissing() }
        let wraps = options.contains(.usesLineFragmentOrigin)
        let layout = TextLayout(
            self, width: wraps && size.width > 0 ? size.width : .infinity,
            height: wraps && size.height > 0 ? size.height : .infinity, lineLimit: wraps ? 0 : 1,
            usesLeading: options.contains(.usesFontLeading))
        return CGRect(origin: .zero, size: layout.size)
    }

    /// Without `usesLineFragmentOrigin` there is one line, and the top of `rect` is its baseline.
    fileprivate func draw(with rect: CGRect, options: NSStringDrawingOptions) {
        guard let first = spans.first?.style else { return }
        var mode = first.paragraph?.lineBreakMode ?? .byWordWrapping
        let hasLines = options.contains(.usesLineFragmentOrigin)
        let wraps = hasLines && (mode == .byWordWrapping || mode == .byCharWrapping)
        if options.contains(.truncatesLastVisibleLine), wraps { mode = .byTruncatingTail }
        let layout = TextLayout(
            self, width: rect.width > 0 ? rect.width : .infinity,
            height: rect.height > 0 ? rect.height : .infinity,
            lineLimit: wraps || string.contains(where: \.isNewline) ? 0 : 1, breakMode: mode,
            usesLeading: options.contains(.usesFontLeading))
        let box = CGRect(
            x: rect.minX, y: rect.minY - (hasLines ? 0 : first.ascent),
            width: rect.width > 0 ? rect.width : layout.size.width, height: 0)
        var part = ViewAttributes(className: "Text", frame: .zero)
        layout.paint(&part.layer, in: box) { ($0 ?? .black).model }
        UIGraphicsGetCurrentContext()?.add(part)
    }
}

extension StringProtocol {
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        boundingRect(with: .zero, options: .usesLineFragmentOrigin, attributes: attributes, context: nil).size
    }

    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [],
        attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) -> CGRect {
        let style = MeasuredText.plainStyle.applying(attributes ?? [:])

        guard !isEmpty else { return CGRect(x: 0, y: 0, width: 0, height: style.font.lineHeight) }
        return MeasuredText(String(self), style: style).boundingRect(with: size, options: options)
    }

    public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        NSAttributedString(string: String(self), attributes: attributes).draw(at: point)
    }

    public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        NSAttributedString(string: String(self), attributes: attributes).draw(in: rect)
    }

    public func draw(
        with rect: CGRect, options: NSStringDrawingOptions = [],
        attributes: [NSAttributedString.Key: Any]? = nil, context: NSStringDrawingContext?
    ) {
        NSAttributedString(string: String(self), attributes: attributes).draw(
            with: rect, options: options, context: context)
    }
}

extension NSString {
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        description.size(withAttributes: attributes)
    }

    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [],
        attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) -> CGRect {
        description.boundingRect(with: size, options: options, attributes: attributes, context: context)
    }

    public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        description.draw(at: point, withAttributes: attributes)
    }

    public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        description.draw(in: rect, withAttributes: attributes)
    }

    public func draw(
        with rect: CGRect, options: NSStringDrawingOptions = [],
        attributes: [NSAttributedString.Key: Any]? = nil, context: NSStringDrawingContext?
    ) {
        description.draw(with: rect, options: options, attributes: attributes, context: context)
    }
}

extension NSAttributedString {
    public func size() -> CGSize {
        boundingRect(with: .zero, options: .usesLineFragmentOrigin, context: nil).size
    }

    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?
    ) -> CGRect {
        measured.boundingRect(with: size, options: options)
    }

    public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: .zero)) }
    public func draw(in rect: CGRect) {
        measured.draw(with: rect, options: [.usesLineFragmentOrigin, .usesFontLeading])
    }

    public func draw(
        with rect: CGRect, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?
    ) { measured.draw(with: rect, options: options) }

    private var measured: MeasuredText { MeasuredText(self, base: MeasuredText.plainStyle) }
}
