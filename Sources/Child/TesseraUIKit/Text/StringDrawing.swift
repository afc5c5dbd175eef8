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

    fileprivate func draw(at origin: CGPoint, width: CGFloat?) {
        let layout = TextLayout(self, width: width ?? .infinity)
        var part = ViewAttributes(className: "Text", frame: .zero)
        let rect = CGRect(origin: origin, size: CGSize(width: width ?? layout.size.width, height: 0))
        layout.paint(&part.layer, in: rect) { ($0 ?? .black).model }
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

    public func draw(at point: CGPoint) { measured.draw(at: point, width: nil) }
    public func draw(in rect: CGRect) { measured.draw(at: rect.origin, width: rect.width) }

    private var measured: MeasuredText { MeasuredText(self, base: MeasuredText.plainStyle) }
}
