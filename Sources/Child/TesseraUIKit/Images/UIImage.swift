import TesseraLayout
import TesseraTypography

public typealias _ImageLiteralType = UIImage

/// An image as Core Graphics passes it around. Its pixels cannot be read.
public final class CGImage: Sendable {
    let image: UIImage

    fileprivate init(_ image: UIImage) { self.image = image }
    public var width: Int { Int(image.size.width * image.scale) }
    public var height: Int { Int(image.size.height * image.scale) }
}

open class UIImage: NSObject, @unchecked Sendable, _ExpressibleByImageLiteral {
    public enum RenderingMode: Int, Sendable { case automatic, alwaysOriginal, alwaysTemplate }
    public enum ResizingMode: Int, Sendable { case tile, stretch }
    public enum Orientation: Int, Sendable {
        case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored
    }

    private struct Settings {
        var light: Picture
        var dark: Picture?
        var renderingMode: RenderingMode = .automatic
        var tint: UIColor?
        var alignmentRectInsets: UIEdgeInsets = .zero
        var symbolConfiguration: SymbolConfiguration?
        var animation: (frames: [UIImage], duration: TimeInterval)?
    }

    private let settings: Settings

    private init(_ settings: Settings) { self.settings = settings }
    convenience init(_ picture: Picture, dark: Picture? = nil) {
        self.init(Settings(light: picture, dark: dark))
    }
    public convenience override init() { self.init(Picture(.parts([]), size: .zero)) }

    public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

    /// A name that no bundle has gives a placeholder, since apps force-unwrap these.
    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith: UITraitCollection?) {
        guard !name.isEmpty else { return nil }
        let app = AppResources.current
        let asked = (bundle ?? .main).resources
        if app.bundles.count > 1, !asked.hasImage(named: name),
            app.isElsewhere(than: asked, { $0.hasImage(named: name) })
        {
            return nil
        }
        self.init(asked.image(named: name).settings)
    }

    public convenience init?(named name: String, in bundle: Bundle?, with configuration: Configuration?) {
        guard let image = UIImage(named: name, in: bundle, compatibleWith: nil) else { return nil }
        self.init((configuration.map(image.withConfiguration) ?? image).settings)
    }

    public convenience init(resource: ImageResource) {
        self.init(resource.bundle.resources.image(named: resource.name).settings)
    }

    public required convenience init(imageLiteralResourceName name: String) {
        self.init(AppResources.current.main.image(named: name).settings)
    }

    public convenience init?(contentsOfFile given: String) {
        // A bundle's folder holds links to the app's files.
        let isInstalled = AppResources.installationFolder.map(given.hasPrefix) == true
        let path =
            (isInstalled ? try? FileManager.default.destinationOfSymbolicLink(atPath: given) : nil) ?? given
        guard FileHandle(forReadingAtPath: path) != nil else { return nil }
        // The app's own folders are gone by the time that the picture is drawn.
        guard path.hasPrefix("/"), !path.hasPrefix(NSHomeDirectory() + "/") else {
            self.init(data: FileManager.default.contents(atPath: path) ?? Data())
            return
        }
        self.init(Picture(looseFile: path))
    }

    public convenience init?(data: Data) { self.init(data: data, scale: 1) }

    public convenience init?(data: Data, scale: CGFloat) {
        guard let picture = EncodedImages.picture(in: data, scale: scale) else { return nil }
        self.init(picture)
    }

    public convenience init(cgImage: CGImage) { self.init(cgImage: cgImage, scale: 1, orientation: .up) }

    public convenience init(cgImage: CGImage, scale: CGFloat, orientation: Orientation) {
        if orientation != .up {
            reportStandIn(
                .unsupported, for: "UIImage.imageOrientation", affects: .look,
                "an image is drawn upright, whatever its orientation")
        }
        let size = CGSize(width: CGFloat(cgImage.width) / scale, height: CGFloat(cgImage.height) / scale)
        self.init(
            Picture(
                .parts([cgImage.image.part(in: CGRect(origin: .zero, size: size))]), size: size, scale: scale)
        )
    }

    public convenience init?(systemName name: String) { self.init(systemName: name, withConfiguration: nil) }
    public convenience init?(systemName name: String, compatibleWith: UITraitCollection?) {
        self.init(systemName: name)
    }

    public convenience init?(systemName name: String, withConfiguration configuration: Configuration?) {

        guard !name.isEmpty else { return nil }
        reportStandIn(
            .placeholder, for: "symbol \(name)", affects: .look,
            "the SF Symbol \"\(name)\" is drawn as the nearest open icon, or as a placeholder")
        self.init(Self.symbol(name, configuration as? SymbolConfiguration).settings)
    }

    /// One of the neutral pictures that stand for photos.
    package static func neutralPicture(_ number: Int) -> UIImage { UIImage(Picture(sample: number)) }

    package var symbolName: String? { isSymbolImage ? picture().name : nil }

    static func symbol(_ name: String, _ configuration: SymbolConfiguration? = nil) -> UIImage {
        var picture = Picture(.symbol, size: .zero, scale: platform.scene.scale, name: name)
        picture.isTemplate = true
        picture.isMirrored =
            platform.scene.layoutDirection == .rightToLeft
            && name.split(separator: ".").dropFirst().contains {
                ["forward", "backward", "leading", "trailing"].contains($0)
            }
        return UIImage(Settings(light: picture, symbolConfiguration: configuration))
    }

    open var size: CGSize {
        let picture = picture()
        if picture.isSizeUnknown {
            reportStandIn(
                .estimate, for: "image \(picture.name ?? "")", affects: .frames,
                "the size of the missing image \"\(picture.name ?? "")\" is taken to be 44 × 44")
        }
        return picture.size
    }

    open var scale: CGFloat { settings.light.scale }
    open var cgImage: CGImage? { CGImage(self) }
    open var imageOrientation: Orientation { .up }
    open var renderingMode: RenderingMode { settings.renderingMode }
    open var capInsets: UIEdgeInsets { settings.light.capInsets }
    open var isSymbolImage: Bool { settings.light.isSymbol }
    open var symbolConfiguration: SymbolConfiguration? { settings.symbolConfiguration }
    open var baselineOffsetFromBottom: CGFloat? { picture().baselineOffset }
    open var images: [UIImage]? { settings.animation?.frames }
    open var duration: TimeInterval { settings.animation?.duration ?? 0 }

    /// A picture shows the first frame.
    open class func animatedImage(with images: [UIImage], duration: TimeInterval) -> UIImage? {
        images.first?.changing { $0.animation = (images, duration) }
    }

    /// The frames are the images whose names are `name` and a number, counting from 0 or 1.
    open class func animatedImageNamed(_ name: String, duration: TimeInterval) -> UIImage? {
        let bundle = AppResources.current.main
        let first = bundle.hasImage(named: name + "0") ? 0 : 1
        let names = (first...1024).lazy.map { "\(name)\($0)" }.prefix { bundle.hasImage(named: $0) }
        return animatedImage(with: Array(names).map { bundle.image(named: $0) }, duration: duration)
    }

    open func withBaselineOffset(fromBottom offset: CGFloat) -> UIImage {
        changing {
            $0.light.baselineOffset = offset
            $0.dark?.baselineOffset = offset
        }
    }

    open func withRenderingMode(_ mode: RenderingMode) -> UIImage { changing { $0.renderingMode = mode } }
    open func withTintColor(_ color: UIColor) -> UIImage { changing { $0.tint = color } }

    open func withTintColor(_ color: UIColor, renderingMode: RenderingMode) -> UIImage {
        withTintColor(color).withRenderingMode(renderingMode)
    }

    open var alignmentRectInsets: UIEdgeInsets { settings.alignmentRectInsets }

    open func withAlignmentRectInsets(_ insets: UIEdgeInsets) -> UIImage {
        changing { $0.alignmentRectInsets = insets }
    }

    open func withConfiguration(_ configuration: Configuration) -> UIImage {
        changing { $0.symbolConfiguration = ($0.symbolConfiguration ?? .unspecified).applying(configuration) }
    }

    open func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
        withConfiguration(configuration)
    }

    /// The middle is stretched, even where UIKit would tile it.
    open func resizableImage(withCapInsets insets: UIEdgeInsets) -> UIImage {
        changing {
            $0.light.capInsets = insets
            $0.dark?.capInsets = insets
        }
    }

    open func resizableImage(withCapInsets insets: UIEdgeInsets, resizingMode: ResizingMode) -> UIImage {
        resizableImage(withCapInsets: insets)
    }

    open func withHorizontallyFlippedOrientation() -> UIImage {
        changing {
            $0.light.isMirrored.toggle()
            $0.dark?.isMirrored.toggle()
        }
    }

    open func imageFlippedForRightToLeftLayoutDirection() -> UIImage {
        platform.scene.layoutDirection == .rightToLeft ? withHorizontallyFlippedOrientation() : self
    }

    open func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }
    open func draw(in rect: CGRect) { draw(in: rect, blendMode: .normal, alpha: 1) }

    open func draw(in rect: CGRect, blendMode: CGBlendMode, alpha: CGFloat) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        context.blending(blendMode, alpha: alpha) { context.add(part(in: rect, tint: context.fillColor)) }
    }

    open func draw(at point: CGPoint, blendMode: CGBlendMode, alpha: CGFloat) {
        draw(in: CGRect(origin: point, size: size), blendMode: blendMode, alpha: alpha)
    }

    /// What the image shows. A symbol takes from `fallback` whatever its own configuration leaves open.
    func picture(for traits: UITraitCollection? = nil, configuredBy fallback: SymbolConfiguration? = nil)
        -> Picture
    {
        var picture =
            settings.dark.flatMap { (traits ?? .current).userInterfaceStyle == .dark ? $0 : nil }
            ?? settings.light
        guard picture.isSymbol else { return picture }
        let configuration = (fallback ?? .unspecified).applying(settings.symbolConfiguration)
        picture.symbol = configuration.model
        let measured = SymbolSize(
            of: picture.name ?? "", pointSize: picture.symbol.size, weight: picture.symbol.weight)
        let scale = platform.scene.scale
        picture.size = CGSize(
            width: measured.width.roundedToPixel(scale: scale),
            height: measured.height.roundedToPixel(scale: scale))
        // A small or large symbol keeps the middle that a medium one has.
        let lift =
            (picture.symbol.size - configuration.fontSize) * SanFrancisco.capHeight / SanFrancisco.unitsPerEm
            / 2
        let depth = (measured.depth + lift).roundedToPixel(scale: scale)
        picture.baselineOffset = picture.baselineOffset ?? depth
        // Constraints see every symbol of one point size as equally tall: 20 at 17 points, centred on the capitals.
        let line = (configuration.fontSize * 20 / 17).roundedToPixel(scale: scale)
        let capitals = configuration.fontSize * SanFrancisco.capHeight / SanFrancisco.unitsPerEm
        picture.alignmentInsets.bottom = depth - ((line - capitals) / 2).roundedToPixel(scale: scale)
        picture.alignmentInsets.top = picture.size.height - line - picture.alignmentInsets.bottom
        return picture
    }

    /// The colour that replaces the image's own, where its view's tint is `inherited`.
    func tint(inheriting inherited: UIColor?, prefersTemplate: Bool = false) -> UIColor? {
        let isTemplate =
            renderingMode == .automatic
            ? settings.light.isTemplate || prefersTemplate : renderingMode == .alwaysTemplate
        return settings.symbolConfiguration?.color
            ?? (isTemplate ? inherited ?? settings.tint : settings.tint)
    }

    /// The image stretched over `rect`, outside any view. `tint` is for a template.
    func part(in rect: CGRect, tint: Color? = nil) -> ViewAttributes {
        var part = ViewAttributes(className: "Image", frame: rect.model)
        let color = settings.tint?.model ?? (self.tint(inheriting: .black) == nil ? nil : tint)
        picture().paint(&part.layer, in: CGRect(origin: .zero, size: rect.size), tint: color)
        return part
    }

    private func changing(_ change: (inout Settings) -> Void) -> UIImage {
        var changed = settings
        change(&changed)
        return UIImage(changed)
    }
}
