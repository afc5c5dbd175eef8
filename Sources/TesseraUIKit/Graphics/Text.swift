import TesseraLayout

/// A size and a weight. Text is measured in the scene's font, whatever the family.
open class UIFont: NSObject, @unchecked Sendable {
    public struct Weight: Hashable, Sendable, RawRepresentable {
        public let rawValue: CGFloat
        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        public static let ultraLight: Weight = Weight(rawValue: -0.8)
        public static let thin: Weight = Weight(rawValue: -0.6)
        public static let light: Weight = Weight(rawValue: -0.4)
        public static let regular: Weight = Weight(rawValue: 0)
        public static let medium: Weight = Weight(rawValue: 0.23)
        public static let semibold: Weight = Weight(rawValue: 0.3)
        public static let bold: Weight = Weight(rawValue: 0.4)
        public static let heavy: Weight = Weight(rawValue: 0.56)
        public static let black: Weight = Weight(rawValue: 0.62)
    }

    public enum TextStyle: Sendable {
        case largeTitle, title1, title2, title3, headline, body, callout, subheadline, footnote, caption1,
            caption2

        /// The size at the default Dynamic Type setting.
        fileprivate var size: CGFloat {
            switch self {
            case .largeTitle: 34
            case .title1: 28
            case .title2: 22
            case .title3: 20
            case .headline, .body: 17
            case .callout: 16
            case .subheadline: 15
            case .footnote: 13
            case .caption1: 12
            case .caption2: 11
            }
        }
    }

    public let pointSize: CGFloat
    fileprivate let isBold: Bool

    private init(size: CGFloat, isBold: Bool) { (pointSize, self.isBold) = (size, isBold) }

    public convenience init?(name: String, size: CGFloat) {
        self.init(size: size, isBold: name.lowercased().contains("bold"))
    }

    public static var systemFontSize: CGFloat { 14 }
    public static var labelFontSize: CGFloat { 17 }

    public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
        UIFont(size: size, isBold: weight.rawValue >= Weight.semibold.rawValue)
    }

    public static func boldSystemFont(ofSize size: CGFloat) -> UIFont {
        systemFont(ofSize: size, weight: .bold)
    }
    public static func italicSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size) }

    public static func preferredFont(forTextStyle style: TextStyle, compatibleWith: UITraitCollection? = nil)
        -> UIFont
    {
        UIFont(size: style.size, isBold: style == .headline)
    }

    open func withSize(_ size: CGFloat) -> UIFont { UIFont(size: size, isBold: isBold) }
    open var lineHeight: CGFloat { measure("x", width: .infinity).height }

    func measure(_ text: String, width: CGFloat) -> CGSize {
        // UIKit takes both zero and the largest number to mean no limit.
        let limit = width > 0 && width < Limits.length ? Double(width) : .infinity
        return MainActor.assumeIsolated {
            let source = platform
            return CGSize(
                orFail {
                    try source.measurer.size(
                        ofText: text, fontSize: pointSize, isBold: isBold, style: source.scene.style,
                        maximumWidth: limit)
                })
        }
    }
}

/// Dynamic Type is always at its default.
open class UIFontMetrics: NSObject {
    public static var `default`: UIFontMetrics { UIFontMetrics(forTextStyle: .body) }

    public init(forTextStyle style: UIFont.TextStyle) {}
    open func scaledValue(for value: CGFloat, compatibleWith: UITraitCollection? = nil) -> CGFloat { value }
    open func scaledFont(for font: UIFont) -> UIFont { font }
}

public struct NSStringDrawingOptions: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let usesLineFragmentOrigin: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 1)
    public static let usesFontLeading: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 2)
    public static let usesDeviceMetrics: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 8)
    public static let truncatesLastVisibleLine: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 32)
}

open class NSStringDrawingContext: NSObject {}

extension NSAttributedString.Key {
    public static var font: NSAttributedString.Key { NSAttributedString.Key("NSFont") }
    public static var foregroundColor: NSAttributedString.Key { NSAttributedString.Key("NSColor") }
}

extension String {
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        boundingRect(with: .zero, attributes: attributes, context: nil).size
    }

    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [],
        attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) -> CGRect {
        let font = attributes?[.font] as? UIFont ?? .systemFont(ofSize: 12)
        let width = options.contains(.usesLineFragmentOrigin) ? size.width : .infinity
        return CGRect(origin: .zero, size: font.measure(self, width: width))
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
}

extension NSAttributedString {
    public func size() -> CGSize { boundingRect(with: .zero, context: nil).size }

    /// Measures the whole string in the font of its first character.
    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?
    ) -> CGRect {
        let first = length > 0 ? attributes(at: 0, effectiveRange: nil) : nil
        return string.boundingRect(with: size, options: options, attributes: first, context: context)
    }
}
