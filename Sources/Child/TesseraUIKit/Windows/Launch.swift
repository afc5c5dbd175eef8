/// Runs the app delegate and the scene delegate in UIKit's order, and takes their window as the platform's.
///
/// The root controller that they choose is only remembered. The driver shows either that or another screen.
@MainActor package final class Launch {

    /// The launch whose root controller is being kept off the screen, if one is.
    private(set) static weak var holdingRoot: Launch?

    private let makeAppDelegate: () -> AnyObject?
    private let sceneDelegateClass: AnyClass?
    private let application: UIApplication = .shared
    private let scene: UIWindowScene = .only
    /// For each window, what gives its root. A storyboard's is not made until somebody asks for it.
    private var roots: [(window: UIWindow, controller: () -> UIViewController?)] = []
    private var isOver: Bool = false

    /// `sceneDelegateClass` is used if neither the app delegate nor Info.plist names one.
    package init(makeAppDelegate: @escaping () -> AnyObject?, sceneDelegateClass: AnyClass?) {
        self.makeAppDelegate = makeAppDelegate
        self.sceneDelegateClass = sceneDelegateClass
    }

    package func run() {
        Self.holdingRoot = self
        step { application.delegate = makeAppDelegate() as? any UIApplicationDelegate }
        let delegate = application.delegate
        let hasManifest = Bundle.main.object(forInfoDictionaryKey: "UIApplicationSceneManifest") != nil
        let usesScenes =
            hasManifest || delegate is any SceneConfigurationCallback || sceneDelegateClass != nil
        if !usesScenes, let name = mainStoryboardName {
            giveWindow(to: delegate) { UIStoryboard(name: name, bundle: nil) }
        }
        step {
            _ = (delegate as? any WillFinishLaunchingCallback)?.application(
                application, willFinishLaunchingWithOptions: nil)
        }
        step {
            if let delegate = delegate as? any DidFinishLaunchingCallback {
                _ = delegate.application(application, didFinishLaunchingWithOptions: nil)
            } else {
                (delegate as? any PlainDidFinishLaunchingCallback)?.applicationDidFinishLaunching(application)
            }
        }
        post(UIApplication.didFinishLaunchingNotification, from: application)
        adoptWindow(of: delegate)
        if usesScenes {
            connectScene()
        } else {
            step {
                (delegate as? any ApplicationDidBecomeActiveCallback)?.applicationDidBecomeActive(application)
            }
        }
        post(UIApplication.didBecomeActiveNotification, from: application)
    }

    /// The root controller that the app has chosen.
    package var root: UIViewController? { root(of: platform.window) }

    /// Lets the window show the app's own root controller, now and whenever the app changes it.
    package func releaseRoot() {
        let controller = root
        Self.holdingRoot = nil
        platform.window.shownRoot = controller
    }

    /// Clears the window for another screen. The launch's queued work goes on seeing its own root.
    package func makeWayForScreen() {
        WorkQueue.drain()
        isOver = true
        for view in platform.window.subviews { view.removeFromSuperview() }
    }

    // MARK: For windows

    /// The launch that the running code's changes to a window go to, in place of the screen.
    static var intercepting: Launch? {
        holdingRoot.flatMap { WorkQueue.isLaunchWork || !$0.isOver ? $0 : nil }
    }

    func root(of window: UIWindow) -> UIViewController? { roots.last { $0.window === window }?.controller() }

    func setRoot(_ controller: UIViewController?, of window: UIWindow) {
        roots = roots.filter { $0.window !== window } + [(window, { controller })]
    }

    func makeKey(_ window: UIWindow) {
        guard !isOver, window.windowLevel == .normal, window !== platform.window else { return }
        window.becomePlatformWindow()
    }

    // MARK: Steps

    private var mainStoryboardName: String? {
        Bundle.main.object(forInfoDictionaryKey: "UIMainStoryboardFile") as? String
    }

    private func connectScene() {
        let options = UIScene.ConnectionOptions()
        let session = UISceneSession()
        scene.session = session
        if let delegate = application.delegate as? any SceneConfigurationCallback {
            step {
                session.configuration = delegate.application(
                    application, configurationForConnecting: session, options: options)
            }
        }
        let configuration = session.configuration
        let kind = (configuration.delegateClass ?? sceneDelegateClass) as? NSObject.Type
        if kind == nil, let name = configuration.delegateClassName {
            reportStandIn(
                .skipped, for: "scene delegate", affects: .look,
                "the scene delegate \(name) is not among the sources that could be compiled")
        }
        step { scene.delegate = kind?.makeThroughOverride() as? any UISceneDelegate }
        let delegate = scene.delegate
        if configuration.hasStoryboard {
            giveWindow(to: delegate as? any WindowKeeping) { configuration.storyboard }
        } else if let name = mainStoryboardName {
            giveWindow(to: delegate as? any WindowKeeping) { UIStoryboard(name: name, bundle: nil) }
        }
        step {
            (delegate as? any SceneWillConnectCallback)?.scene(
                scene, willConnectTo: session, options: options)
        }
        adoptWindow(of: delegate as? any WindowKeeping)
        post(UIScene.willConnectNotification, from: scene)
        step { (delegate as? any SceneWillEnterForegroundCallback)?.sceneWillEnterForeground(scene) }
        post(UIScene.willEnterForegroundNotification, from: scene)
        post(UIApplication.willEnterForegroundNotification, from: application)
        step { (delegate as? any SceneDidBecomeActiveCallback)?.sceneDidBecomeActive(scene) }
        post(UIScene.didActivateNotification, from: scene)
    }

    private func giveWindow(to delegate: (any WindowKeeping)?, from storyboard: @escaping () -> UIStoryboard?)
    {
        step {
            let window = delegate?.window ?? platform.window
            lazy var controller: UIViewController? = storyboard()?.instantiateInitialViewController()
            roots.append((window, { controller }))
            delegate?.window = window
        }
    }

    /// The statement that makes the window key may have been skipped, and with a storyboard there is none.
    private func adoptWindow(of delegate: (any WindowKeeping)?) {
        step {
            if let window = delegate?.window,
                roots.allSatisfy({ $0.window !== platform.window }) || roots.last?.window === window
            {
                makeKey(window)
            }
        }
    }

    private func post(_ name: Notification.Name, from sender: AnyObject) {
        step { NotificationCenter.default.post(name: name, object: sender) }
    }

    /// A trap ends only this part of the launch.
    private func step(_ body: () -> Void) {
        WorkQueue.isLaunchWork = true
        _ = callApp(.launch, body)
        WorkQueue.isLaunchWork = false
    }
}
