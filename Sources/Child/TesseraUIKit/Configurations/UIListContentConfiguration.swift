public struct UIListContentConfiguration: UIContentConfiguration {
    public struct TextProperties {
        public enum TextAlignment: Sendable { case natural, center, justified }
        public enum TextTransform: Sendable { case none, uppercase, lowercase, capitalized }

        public var font: UIFont
        public var color: UIColor
        public var colorTransformer: UIConfigurationColorTransformer?
        public var alignment: TextAlignment = .natural
        public var lineBreakMode: NSLineBreakMode = .byTruncatingTail
        public var numberOfLines: Int = 0
        public var adjustsFontSizeToFitWidth: Bool = false
        public var minimumScaleFactor: CGFloat = 0
        public var adjustsFontForContentSizeCategory: Bool = true
        public var transform: TextTransform = .none

        public func resolvedColor() -> UIColor { colorTransformer?(color) ?? color }
    }

    public struct ImageProperties {
        public static let standardDimension: CGFloat = -.greatestFiniteMagnitude

        public var tintColor: UIColor?
        public var tintColorTransformer: UIConfigurationColorTransformer?
        public var preferredSymbolConfiguration: UIImage.SymbolConfiguration?
        public var cornerRadius: CGFloat = 0
        public var maximumSize: CGSize = .zero
        public var reservedLayoutSize: CGSize = .zero

        public func resolvedTintColor(for inherited: UIColor) -> UIColor {
            tintColorTransformer?(tintColor ?? inherited) ?? tintColor ?? inherited
        }
    }

    /// The least height of the content, margins included.
    private(set) var minimumHeight: CGFloat = 52

    public var text: String?
    public var attributedText: NSAttributedString?
    public var secondaryText: String?
    public var secondaryAttributedText: NSAttributedString?
    public var image: UIImage?
    public var textProperties: TextProperties = TextProperties(
        font: .preferredFont(forTextStyle: .body), color: .label)
    public var secondaryTextProperties: TextProperties = TextProperties(
        font: .preferredFont(forTextStyle: .subheadline), color: .secondaryLabel)
    public var imageProperties: ImageProperties = ImageProperties()
    public var directionalLayoutMargins: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets(
        top: 15, leading: 16, bottom: 15, trailing: 16)
    {
        didSet { if directionalLayoutMargins.top != oldValue.top { minimumHeight = 0 } }
    }
    public var axesPreservingSuperviewLayoutMargins: UIAxis = .horizontal {
        didSet { reportIgnored(.frames, if: axesPreservingSuperviewLayoutMargins != .horizontal) }
    }
    public var prefersSideBySideTextAndSecondaryText: Bool = false
    public var imageToTextPadding: CGFloat = 16
    public var textToSecondaryTextHorizontalPadding: CGFloat = 8
    public var textToSecondaryTextVerticalPadding: CGFloat = 0

    private init() {}

    private init(boundaryFont font: UIFont, color: UIColor, top: CGFloat, bottom: CGFloat) {
        textProperties = TextProperties(font: font, color: color)
        directionalLayoutMargins = NSDirectionalEdgeInsets(
            top: top, leading: 16, bottom: bottom, trailing: 16)
        minimumHeight = 0
    }

    public static func cell() -> Self { Self() }
    public static func subtitleCell() -> Self { Self() }
    public static func sidebarCell() -> Self { Self() }
    public static func sidebarSubtitleCell() -> Self { Self() }
    public static func accompaniedSidebarCell() -> Self { Self() }
    public static func accompaniedSidebarSubtitleCell() -> Self { Self() }

    public static func valueCell() -> Self {
        var configuration = Self()
        configuration.prefersSideBySideTextAndSecondaryText = true
        configuration.secondaryTextProperties.font = .preferredFont(forTextStyle: .body)
        return configuration
    }

    public static func header() -> Self {
        Self(
            boundaryFont: .preferredFont(forTextStyle: .headline), color: .secondaryLabel, top: 10, bottom: 10
        )
    }
    public static func footer() -> Self {
        Self(boundaryFont: .preferredFont(forTextStyle: .footnote), color: .secondaryLabel, top: 8, bottom: 6)
    }
    public static func plainHeader() -> Self { header() }
    public static func plainFooter() -> Self { footer() }
    public static func groupedHeader() -> Self { header() }
    public static func groupedFooter() -> Self { footer() }
    public static func sidebarHeader() -> Self { header() }
    public static func prominentInsetGroupedHeader() -> Self { prominentHeader(.title3) }
    public static func extraProminentInsetGroupedHeader() -> Self { prominentHeader(.title2) }

    private static func prominentHeader(_ style: UIFont.TextStyle) -> Self {
        Self(
            boundaryFont: UIFont.preferredFont(forTextStyle: style).changing { $0.weight = 700 },
            color: .label, top: 10, bottom: 10)
    }

    @preconcurrency @MainActor public func makeContentView() -> any UIView & UIContentView {
        UIListContentView(configuration: self)
    }
    public func updated(for state: any UIConfigurationState) -> Self { self }
}
