extension UIButton {
    public struct Configuration {
        public enum Size: Sendable { case mini, small, medium, large }
        public enum CornerStyle: Sendable { case fixed, dynamic, small, medium, large, capsule }
        public enum TitleAlignment: Sendable { case automatic, leading, center, trailing }
        private enum Kind { case plain, gray, tinted, filled }

        private let kind: Kind
        private var ownInsets: NSDirectionalEdgeInsets?

        public var attributedTitle: AttributedString?
        public var attributedSubtitle: AttributedString?
        public var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
        public var subtitleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
        public var titleLineBreakMode: NSLineBreakMode = .byWordWrapping
        public var titleAlignment: TitleAlignment = .automatic
        public var titlePadding: CGFloat = 1
        public var image: UIImage?
        public var imageColorTransformer: UIConfigurationColorTransformer?
        public var imagePlacement: NSDirectionalRectEdge = .leading
        public var imagePadding: CGFloat = 0
        public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
        public var baseForegroundColor: UIColor?
        public var baseBackgroundColor: UIColor?
        public var background: UIBackgroundConfiguration = .clear()
        public var buttonSize: Size = .medium
        public var cornerStyle: CornerStyle = .dynamic
        public var showsActivityIndicator: Bool = false {
            didSet { reportIgnored(.look, if: showsActivityIndicator) }
        }

        private init(_ kind: Kind) {
            self.kind = kind
            background.backgroundColor = nil
            background.cornerRadius = Self.usualRadius
        }

        /// Any radius but this one is the app's own, and beats the capsule that iOS 26 draws.
        private static let usualRadius: CGFloat = 5.95

        public static func plain() -> Configuration { Configuration(.plain) }
        public static func gray() -> Configuration { Configuration(.gray) }
        public static func tinted() -> Configuration { Configuration(.tinted) }
        public static func filled() -> Configuration { Configuration(.filled) }
        public static func borderless() -> Configuration { plain() }
        public static func bordered() -> Configuration { gray() }
        public static func borderedTinted() -> Configuration { tinted() }
        public static func borderedProminent() -> Configuration { filled() }
        public static func glass() -> Configuration { standingInForGlass(gray()) }
        public static func clearGlass() -> Configuration { glass() }
        public static func prominentGlass() -> Configuration { standingInForGlass(filled()) }
        public static func prominentClearGlass() -> Configuration { prominentGlass() }

        private static func standingInForGlass(_ flat: Configuration) -> Configuration {
            reportStandIn(.estimate, for: "glass button", affects: .look, "a glass button is drawn flat")
            return flat
        }

        public var title: String? {
            get { attributedTitle.map { String($0.characters) } }
            set { attributedTitle = newValue.map { AttributedString($0) } }
        }

        public var subtitle: String? {
            get { attributedSubtitle.map { String($0.characters) } }
            set { attributedSubtitle = newValue.map { AttributedString($0) } }
        }

        public var contentInsets: NSDirectionalEdgeInsets {
            get {
                let (ends, sides): (CGFloat, CGFloat) =
                    isSmall ? (5, 10) : buttonSize == .large ? (15, 20) : (7, 12)
                return ownInsets
                    ?? NSDirectionalEdgeInsets(top: ends, leading: sides, bottom: ends, trailing: sides)
            }
            set { ownInsets = newValue }
        }

        public mutating func setDefaultContentInsets() { ownInsets = nil }
        @preconcurrency @MainActor public func updated(for button: UIButton) -> Configuration { self }

        var isSmall: Bool { buttonSize == .mini || buttonSize == .small }

        @MainActor func foreground(of button: UIButton) -> UIColor {
            guard button.isEnabled else { return .tertiaryLabel }
            return button.titleColor(for: button.state) ?? baseForegroundColor
                ?? (kind == .filled ? .white : .tintColor)
        }

        @MainActor func background(of button: UIButton) -> UIBackgroundConfiguration {
            var resolved = background
            let base = baseBackgroundColor ?? .tintColor
            let usual: UIColor? =
                switch kind {
                case .plain: nil
                case _ where !button.isEnabled: .tertiarySystemFill
                case .gray: baseBackgroundColor ?? .secondarySystemFill
                case .tinted: base.withAlphaComponent(0.18)
                case .filled: base
                }
            resolved.backgroundColor = background.backgroundColor ?? usual ?? .clear
            let height = button.bounds.height
            resolved.cornerRadius =
                switch cornerStyle {
                case .fixed: background.cornerRadius
                case .dynamic:
                    background.cornerRadius == Self.usualRadius ? height / 2 : background.cornerRadius
                case .small: height * 0.125
                case .medium: height * 0.175
                case .large: height * 0.25
                case .capsule: height / 2
                }
            return resolved
        }
    }
}

public struct UIConfigurationTextAttributesTransformer {
    public let transform: (AttributeContainer) -> AttributeContainer

    public init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) {
        self.transform = transform
    }
    public func callAsFunction(_ input: AttributeContainer) -> AttributeContainer { transform(input) }
}
