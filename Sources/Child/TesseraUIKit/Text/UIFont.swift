import TesseraLayout
import TesseraTypography

/// The system font with San Francisco's measures, or a font that the app ships.
open class UIFont: NSObject, @unchecked Sendable {
    private let header: CoreFoundationHeader = CoreFoundationHeader()
    public struct Weight: Hashable, Sendable, RawRepresentable, Comparable {
        public let rawValue: CGFloat
        public init(rawValue: CGFloat) { self.rawValue = rawValue }
        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }
        public static func < (first: Weight, second: Weight) -> Bool { first.rawValue < second.rawValue }

        public static let ultraLight: Weight = Weight(-0.8)
        public static let thin: Weight = Weight(-0.6)
        public static let light: Weight = Weight(-0.4)
        public static let regular: Weight = Weight(0)
        public static let medium: Weight = Weight(0.23)
        public static let semibold: Weight = Weight(0.3)
        public static let bold: Weight = Weight(0.4)
        public static let heavy: Weight = Weight(0.56)
        public static let black: Weight = Weight(0.62)

        static let all: [Weight] = [
            .ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black,
        ]

        /// From 100 to 900, as CSS counts.
        var number: Int { 100 * max(1, Self.all.count { $0.rawValue <= rawValue + 0.02 }) }
    }

    public struct TextStyle: Hashable, Sendable, RawRepresentable {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        public static let largeTitle: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle0")
        public static let title1: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle1")
        public static let title2: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle2")
        public static let title3: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle3")
        public static let headline: TextStyle = TextStyle(rawValue: "UICTFontTextStyleHeadline")
        public static let subheadline: TextStyle = TextStyle(rawValue: "UICTFontTextStyleSubhead")
        public static let body: TextStyle = TextStyle(rawValue: "UICTFontTextStyleBody")
        public static let callout: TextStyle = TextStyle(rawValue: "UICTFontTextStyleCallout")
        public static let footnote: TextStyle = TextStyle(rawValue: "UICTFontTextStyleFootnote")
        public static let caption1: TextStyle = TextStyle(rawValue: "UICTFontTextStyleCaption1")
        public static let caption2: TextStyle = TextStyle(rawValue: "UICTFontTextStyleCaption2")
    }

    /// How a font was made from the text size, so that it can be made again for another.
    struct Scaling: Hashable {
        var style: TextStyle
        /// The size that `UIFontMetrics` scaled, or `nil` for the style's own.
        var baseSize: CGFloat?
        var maximumSize: CGFloat = .infinity
    }

    var model: ViewFont
    var file: FontFile?
    /// The name of the font that the app asked for, if the system font stands in for it.
    var missingName: String?
    var scaling: Scaling?
    /// The text style whose leading the font has.
    var textStyle: TextStyle?

    init(_ model: ViewFont, file: FontFile? = nil) { (self.model, self.file) = (model, file) }

    /// A font that is not among the app's files is measured as the system font, as a stand-in.
    public convenience init?(name: String, size: CGFloat) {
        var model = ViewFont(size: size)

        if let found = AppResources.current.fonts.font(named: name) {
            model.file = found.path
            self.init(model, file: found.file)
        } else {
            self.init(AppFonts.substitute(for: name, size: size))
            guard !name.hasPrefix("."), !name.lowercased().hasPrefix("sf") else { return }
            missingName = name
            reportStandIn(
                .placeholder, for: "font \(name)", affects: .look,
                "the font \"\(name)\" is not among the sources, so the system font is drawn")
        }
    }

    public convenience init(descriptor: UIFontDescriptor, size: CGFloat) {
        self.init(descriptor.font.model, file: descriptor.font.file)
        (textStyle, missingName) = (descriptor.font.textStyle, descriptor.font.missingName)
        if size > 0 { model.size = size } else { scaling = descriptor.font.scaling }
    }

    public static var familyNames: [String] {
        Set(AppResources.current.fonts.listed.map(\.familyName)).sorted()
    }

    public static func fontNames(forFamilyName family: String) -> [String] {
        AppResources.current.fonts.listed.filter { $0.familyName == family }.map(\.postScriptName)
    }

    public static var systemFontSize: CGFloat { 14 }
    public static var smallSystemFontSize: CGFloat { 12 }
    public static var labelFontSize: CGFloat { 17 }
    public static var buttonFontSize: CGFloat { 18 }

    public static func systemFont(ofSize size: CGFloat) -> UIFont { UIFont(ViewFont(size: size)) }

    public static func systemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        systemFont(ofSize: size).changing { $0.weight = weight.number }
    }

    public static func boldSystemFont(ofSize size: CGFloat) -> UIFont {
        systemFont(ofSize: size, weight: .semibold)
    }
    public static func italicSystemFont(ofSize size: CGFloat) -> UIFont {
        systemFont(ofSize: size).changing { $0.isItalic = true }
    }

    public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        systemFont(ofSize: size, weight: weight).changing { $0.design = .tabularDigits }
    }

    public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
        systemFont(ofSize: size, weight: weight).changing { $0.design = .monospaced }
    }

    public static func preferredFont(forTextStyle style: TextStyle) -> UIFont {
        preferredFont(forTextStyle: style, compatibleWith: nil)
    }

    public static func preferredFont(forTextStyle style: TextStyle, compatibleWith traits: UITraitCollection?)
        -> UIFont
    {
        let font = systemFont(
            ofSize: style.pointSize(for: traits), weight: style == .headline ? .semibold : .regular)
        (font.scaling, font.textStyle) = (Scaling(style: style), style)
        return font
    }

    open func withSize(_ size: CGFloat) -> UIFont {
        let font = changing { $0.size = size }
        font.scaling = nil
        return font
    }

    open var pointSize: CGFloat { model.size }
    open var fontDescriptor: UIFontDescriptor { UIFontDescriptor(self) }
    open var familyName: String { file?.familyName ?? ".AppleSystemUIFont" }
    open var ascender: CGFloat { length(file?.ascender, SanFrancisco.ascender) }
    open var descender: CGFloat { length(file?.descender, SanFrancisco.descender) }
    open var capHeight: CGFloat { length(file?.capHeight, SanFrancisco.capHeight) }
    open var xHeight: CGFloat { length(file?.xHeight, SanFrancisco.xHeight) }

    open var fontName: String {
        file?.postScriptName
            ?? ".SFUI-" + AppFonts.weightNames[min(8, max(0, model.weight / 100 - 1))]
            + (model.isItalic ? "Italic" : "")
    }

    open var lineHeight: CGFloat {
        ascender - descender
    }

    open var leading: CGFloat {
        guard file == nil, let pitch = textStyle?.linePitchInEms else { return length(file?.leading, 0) }
        return pitch * pointSize - (ascender - descender)
    }

    open override func isEqual(_ object: Any?) -> Bool { (object as? UIFont)?.model == model }
    open override var hash: Int { model.hashValue }

    func changing(_ change: (inout ViewFont) -> Void) -> UIFont {
        let font = UIFont(model, file: file)
        (font.scaling, font.textStyle, font.missingName) = (scaling, textStyle, missingName)
        change(&font.model)
        return font
    }

    /// Says that a frame may now depend on a font that is not here.
    func reportIfMissing() {
        guard let missingName else { return }
        reportStandIn(
            .estimate, for: "font \(missingName)", affects: .frames,
            "text in the font \"\(missingName)\", which is not among the sources, is measured in the system font"
        )
    }

    private func length(_ ems: Double?, _ systemUnits: Double) -> CGFloat {
        (ems ?? systemUnits / SanFrancisco.unitsPerEm) * model.size
    }
}
