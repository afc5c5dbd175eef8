// The screen, the device and the app are all the scene's viewport.

@preconcurrency @MainActor open class UIScreen: NSObject, UITraitEnvironment {
    public static let main: UIScreen = UIScreen()

    open var bounds: CGRect { CGRect(origin: .zero, size: CGSize(platform.scene.viewport)) }
    open var scale: CGFloat { traitCollection.displayScale }
    open var nativeScale: CGFloat { scale }
    open var traitCollection: UITraitCollection { .current }

    open var nativeBounds: CGRect {
        let (short, long) = (min(bounds.width, bounds.height), max(bounds.width, bounds.height))
        return CGRect(x: 0, y: 0, width: short * scale, height: long * scale)
    }

    fileprivate var isLandscape: Bool { bounds.width > bounds.height }
}

public enum UIDeviceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
    public var isFlat: Bool { self == .faceUp || self == .faceDown }
}

public enum UIInterfaceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeRight, landscapeLeft

    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

@preconcurrency @MainActor open class UIDevice: NSObject {
    public static let current: UIDevice = UIDevice()
    public nonisolated static var orientationDidChangeNotification: Notification.Name {
        Notification.Name("UIDeviceOrientationDidChangeNotification")
    }

    open var userInterfaceIdiom: UIUserInterfaceIdiom { UITraitCollection.current.userInterfaceIdiom }
    open var orientation: UIDeviceOrientation { UIScreen.main.isLandscape ? .landscapeLeft : .portrait }
}

@preconcurrency @MainActor open class UIApplication: NSObject {
    public static let shared: UIApplication = UIApplication()
    public nonisolated static var didReceiveMemoryWarningNotification: Notification.Name {
        Notification.Name("UIApplicationDidReceiveMemoryWarningNotification")
    }

    open var keyWindow: UIWindow? { platform.window }
    open var windows: [UIWindow] { [platform.window] }
    open var preferredContentSizeCategory: UIContentSizeCategory { .large }
    open var statusBarOrientation: UIInterfaceOrientation {
        UIScreen.main.isLandscape ? .landscapeRight : .portrait
    }

    open var statusBarFrame: CGRect {
        CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: platform.scene.safeArea.top)
    }

    open var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        UITraitCollection.current.layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
    }
}

public enum UIAccessibility {
    public static var isReduceMotionEnabled: Bool { false }
    public static var isVoiceOverRunning: Bool { false }
}
