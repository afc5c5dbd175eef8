public enum UIStatusBarStyle: Int, Sendable { case `default`, lightContent, darkContent }
public enum UIStatusBarAnimation: Int, Sendable { case none, fade, slide }

/// The app's own delegate is never made.
@preconcurrency @MainActor public protocol UIApplicationDelegate: NSObjectProtocol {}

open class UIApplication: UIResponder {
    public enum State: Int, Sendable { case active, inactive, background }

    public struct OpenExternalURLOptionsKey: Hashable, Sendable, RawRepresentable {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }
        public init(_ rawValue: String) { self.rawValue = rawValue }
    }

    public static let shared: UIApplication = UIApplication()

    open var delegate: (any UIApplicationDelegate)? {
        get { mayBeAbsent(ownDelegate) }
        set { ownDelegate = newValue }
    }
    private weak var ownDelegate: (any UIApplicationDelegate)?
    open var isIdleTimerDisabled: Bool = false
    open var applicationIconBadgeNumber: Int = 0
    open var applicationState: State { .active }
    open var alternateIconName: String? { nil }
    open var supportsAlternateIcons: Bool { true }
    open var keyWindow: UIWindow? { platform.window }
    open var windows: [UIWindow] { [platform.window] }
    open var connectedScenes: Set<UIScene> { [UIWindowScene.only] }
    open var preferredContentSizeCategory: UIContentSizeCategory {
        UIContentSizeCategory(platform.scene.textSize)
    }
    open var statusBarOrientation: UIInterfaceOrientation {
        UIScreen.main.isLandscape ? .landscapeRight : .portrait
    }

    open var statusBarFrame: CGRect {
        CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: platform.scene.safeArea.top)
    }

    open var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        platform.scene.layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
    }

    open func canOpenURL(_ url: URL) -> Bool { false }

    open func open(
        _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:],
        completionHandler: ((Bool) -> Void)? = nil
    ) {
        completionHandler?(false)
    }

    public nonisolated static let openSettingsURLString: String = "app-settings:"
    public nonisolated static let didReceiveMemoryWarningNotification: Notification.Name = .init(
        "UIApplicationDidReceiveMemoryWarningNotification")
    public nonisolated static let didBecomeActiveNotification: Notification.Name = .init(
        "UIApplicationDidBecomeActiveNotification")
    public nonisolated static let willResignActiveNotification: Notification.Name = .init(
        "UIApplicationWillResignActiveNotification")
    public nonisolated static let willEnterForegroundNotification: Notification.Name = .init(
        "UIApplicationWillEnterForegroundNotification")
    public nonisolated static let didEnterBackgroundNotification: Notification.Name = .init(
        "UIApplicationDidEnterBackgroundNotification")
    public nonisolated static let willTerminateNotification: Notification.Name = .init(
        "UIApplicationWillTerminateNotification")
    public nonisolated static let significantTimeChangeNotification: Notification.Name = .init(
        "UIApplicationSignificantTimeChangeNotification")
}

open class UIScene: UIResponder {
    public enum ActivationState: Int, Sendable {
        case foregroundActive, foregroundInactive, background, unattached
    }

    open var activationState: ActivationState { .foregroundActive }
}

open class UIWindowScene: UIScene, UITraitEnvironment {
    static let only: UIWindowScene = UIWindowScene()

    open var screen: UIScreen { .main }
    open var windows: [UIWindow] { UIApplication.shared.windows }
    open var keyWindow: UIWindow? { UIApplication.shared.keyWindow }
    open var coordinateSpace: any UICoordinateSpace { platform.window }
    open var traitCollection: UITraitCollection { screen.traitCollection }
    open var interfaceOrientation: UIInterfaceOrientation { UIApplication.shared.statusBarOrientation }
    open var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }
}

@preconcurrency @MainActor open class UIStatusBarManager: NSObject {
    open var statusBarFrame: CGRect { UIApplication.shared.statusBarFrame }
    open var isStatusBarHidden: Bool { statusBarFrame.height == 0 }
}
