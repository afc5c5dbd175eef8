import TesseraLayout
import TesseraTypography

/// The system font with San Francisco's measures, another font of iOS, or one that the app ships.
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
    /// The names and heights of any font but the system font.
    var file: FontFile?
    /// What the widths of `model` are multiplied by, where it only stands for the font.
    private var widthFactor: Double = 1
    /// The name of the font that the app asked for, if the system font stands in for it.
    var missingName: String?
    var scaling: Scaling?
    /// The text style whose leading the font has.
    var textStyle: TextStyle?

    init(_ model: ViewFont, file: FontFile? = nil) {
        self.model = model
        self.file = file
    }

    /// A font that is neither the app's nor one of iOS is measured as the system font, as a stand-in.
    public convenience init?(name: String, size: CGFloat) {
        var model = ViewFont(size: size)
        if let found = AppResources.current.fonts.font(named: name) {
            model.file = found.path
            self.init(model, file: found.file)
        } else if let builtIn = BuiltInFont(named: name) {
            model.family = builtIn.face.rawValue
            model.weight = builtIn.style.weight
            model.isItalic = builtIn.style.isItalic
            self.init(model, file: builtIn.measures)
            widthFactor = builtIn.widthFactor
            let message = "the font \"\(name)\" is drawn in \(builtIn.face.rawValue)"
            if builtIn.hasKnownWidths {
                reportStandIn(
                    .placeholder, for: "font \(name)", affects: .look, message + ", which has its widths")
            } else {
                reportStandIn(
                    .estimate, for: "font \(name)", affects: .frames,
                    message + ", and its widths are estimates")
            }
            FontGaps.reportIfMissing(builtIn.face)
        } else if FontStyle.key(name) == "sanfrancisco" {
            // Any other unknown font may be one that the sources lack. The system font does not answer to this name.
            return nil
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
        textStyle = descriptor.font.textStyle
        missingName = descriptor.font.missingName
        widthFactor = descriptor.font.widthFactor
        if size > 0 { model.size = size } else { scaling = descriptor.font.scaling }
    }

    public static var familyNames: [String] {
        Set(AppResources.current.fonts.listed.map(\.familyName) + BuiltInFont.familyNames).sorted()
    }

    public static func fontNames(forFamilyName family: String) -> [String] {
        let own = AppResources.current.fonts.listed.filter { $0.familyName == family }.map(\.postScriptName)
        return own.isEmpty && BuiltInFont.familyNames.contains(family) ? [family.filter { $0 != " " }] : own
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
        font.scaling = Scaling(style: style)
        font.textStyle = style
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
        guard file == nil, let pitch = textStyle?.linePitch(at: pointSize) else {
            return length(file?.leading, 0)
        }
        return pitch - lineHeight
    }

    open override func isEqual(_ object: Any?) -> Bool { (object as? UIFont)?.model == model }
    open override var hash: Int { model.hashValue }

    func changing(_ change: (inout ViewFont) -> Void) -> UIFont {
        let font = UIFont(model, file: file)
        font.scaling = scaling
        font.textStyle = textStyle
        font.missingName = missingName
        font.widthFactor = widthFactor
        change(&font.model)
        return font
    }

    /// The weight, from 100 to 900, and the slant. An app's font has them only in the name of its style.
    var face: (weight: Int, isItalic: Bool) {
        guard model.file != nil, let file else { return (model.weight, model.isItalic) }
        let style = FontStyle(named: file.styleName)
        return (style.weight, style.isItalic)
    }

    /// The member of the font's family that is nearest to a weight and slant.
    func inFace(weight: Int, isItalic: Bool) -> UIFont {
        guard let family = file?.familyName else {
            return changing {
                $0.weight = weight
                $0.isItalic = isItalic
            }
        }
        func distance(_ file: FontFile) -> Int {
            let style = FontStyle(named: file.styleName)
            return abs(style.weight - weight) + (style.isItalic == isItalic ? 0 : 1000)
                + (style.isCondensed ? 50 : 0)
        }
        let own = AppResources.current.fonts.files.map(\.file).filter { $0.familyName == family }
        let style = AppFonts.weightNames[min(8, max(0, weight / 100 - 1))] + (isItalic ? "Italic" : "")
        let name = own.min { distance($0) < distance($1) }?.postScriptName ?? family + "-" + style
        let font = UIFont(name: name, size: pointSize) ?? self
        font.scaling = scaling
        return font
    }

    /// The advance of each scalar in points.
    func advances(of scalars: [Unicode.Scalar], isKerned: Bool) -> [Double] {
        let advances = model.advances(of: scalars, isKerned: isKerned)
        guard widthFactor != 1 else { return advances }
        // Other scripts and emoji come from other fonts, on a phone too.
        return zip(scalars, advances).map { $0.value < 0x530 ? $1 * widthFactor : $1 }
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
