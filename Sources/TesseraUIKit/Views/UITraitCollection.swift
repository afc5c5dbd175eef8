import TesseraLayout

public enum UIUserInterfaceSizeClass: Int, Sendable { case unspecified, compact, regular }
public enum UIUserInterfaceStyle: Int, Sendable { case unspecified, light, dark }
public enum UIUserInterfaceLayoutDirection: Int, Sendable { case leftToRight, rightToLeft }

public enum UITraitEnvironmentLayoutDirection: Int, Sendable {
    case unspecified = -1
    case leftToRight, rightToLeft
}

public enum UIUserInterfaceIdiom: Int, Sendable {
    case unspecified = -1
    case phone, pad, tv, carPlay
    case mac = 5
    case vision
}

public enum UIContentSizeCategory: Comparable, Sendable {
    case unspecified, extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
    case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
    case accessibilityExtraExtraExtraLarge

    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
    public static var didChangeNotification: Notification.Name {
        Notification.Name("UIContentSizeCategoryDidChange")
    }
}

public final class UITraitCollection: NSObject, Sendable {
    public let displayScale: CGFloat
    public let horizontalSizeClass: UIUserInterfaceSizeClass
    public let verticalSizeClass: UIUserInterfaceSizeClass
    public let layoutDirection: UITraitEnvironmentLayoutDirection
    public let userInterfaceIdiom: UIUserInterfaceIdiom
    public let userInterfaceStyle: UIUserInterfaceStyle
    public var preferredContentSizeCategory: UIContentSizeCategory { .large }

    @preconcurrency @MainActor public static var current: UITraitCollection {
        UITraitCollection(of: platform.scene)
    }

    /// The traits of a window that fills the scene's viewport.
    init(of scene: Scene) {
        let (width, height) = (scene.viewport.width, scene.viewport.height)
        // The largest phone is 440 points across, and the smallest iPad 744.
        let isPad = min(width, height) >= 600
        let isPhoneOnItsSide = !isPad && width > height
        displayScale = scene.scale
        horizontalSizeClass = isPad || (isPhoneOnItsSide && height >= 414) ? .regular : .compact
        verticalSizeClass = isPhoneOnItsSide ? .compact : .regular
        layoutDirection = scene.layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
        userInterfaceIdiom = isPad ? .pad : .phone
        userInterfaceStyle = scene.appearance == .dark ? .dark : .light
    }
}

@preconcurrency @MainActor public protocol UITraitEnvironment: NSObjectProtocol {
    var traitCollection: UITraitCollection { get }
}
