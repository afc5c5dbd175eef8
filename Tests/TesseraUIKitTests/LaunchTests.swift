import TesseraLayout
import Testing

@testable import TesseraUIKit

@MainActor @Suite struct LaunchTests {
    final class AppDelegate: UIResponder, UIApplicationDelegate, WillFinishLaunchingCallback,
        DidFinishLaunchingCallback, SceneConfigurationCallback
    {
        var calls: [String] = []

        func application(
            _: UIApplication, willFinishLaunchingWithOptions: [UIApplication.LaunchOptionsKey: Any]?
        ) -> Bool {
            calls.append("will")
            return true
        }

        func application(
            _: UIApplication, didFinishLaunchingWithOptions: [UIApplication.LaunchOptionsKey: Any]?
        ) -> Bool {
            calls.append("did")
            return true
        }

        func application(
            _: UIApplication, configurationForConnecting session: UISceneSession,
            options: UIScene.ConnectionOptions
        ) -> UISceneConfiguration {
            calls.append("configure")
            let configuration = UISceneConfiguration(name: nil, sessionRole: session.role)
            configuration.delegateClass = SceneDelegate.self
            return configuration
        }
    }

    final class SceneDelegate: UIResponder, UIWindowSceneDelegate, SceneWillConnectCallback {
        var window: UIWindow?
        let root = UIViewController()

        func scene(_ scene: UIScene, willConnectTo: UISceneSession, options: UIScene.ConnectionOptions) {
            (UIApplication.shared.delegate as? AppDelegate)?.calls.append("connect")
            window = (scene as? UIWindowScene).map(UIWindow.init(windowScene:))
            window?.tintColor = .red
            window?.overrideUserInterfaceStyle = .dark
            window?.rootViewController = root
            window?.makeKeyAndVisible()
        }
    }

    private func launch() throws -> (launch: Launch, app: AppDelegate, scene: SceneDelegate) {
        let app = AppDelegate()
        let launch = Launch(makeAppDelegate: { app }, sceneDelegateClass: nil)
        launch.run()
        return (
            launch, app, try #require(UIApplication.shared.connectedScenes.first?.delegate as? SceneDelegate)
        )
    }

    @Test func anotherScreenGetsTheAppsWindowAndTheRootIsNeverLoaded() throws {
        let platform = try useDevice()
        let (launch, app, scene) = try launch()
        launch.makeWayForScreen()
        let screen = UIViewController()
        platform.window.show(screen)
        #expect(app.calls == ["will", "did", "configure", "connect"])
        #expect(screen.view.window === scene.window && UIApplication.shared.keyWindow === scene.window)
        #expect(screen.view.tintColor == .red && screen.traitCollection.userInterfaceStyle == .dark)
        #expect(screen.view.safeAreaInsets.top == 59)

        let later = UIViewController()
        WorkQueue.isLaunchWork = true
        WorkQueue.add {
            #expect(scene.window?.rootViewController === scene.root)
            scene.window?.rootViewController = later
        }
        WorkQueue.isLaunchWork = false
        WorkQueue.drain()
        #expect(scene.window?.rootViewController === screen)
        #expect(!scene.root.isViewLoaded && !later.isViewLoaded)
        withExtendedLifetime(launch) {}
    }

    @Test func mainShowsTheRootThatTheLaunchChose() throws {
        let platform = try useDevice()
        let (launch, _, scene) = try launch()
        launch.releaseRoot()
        #expect(scene.root.view.superview === platform.window)
    }

    @Test func theManifestNamesTheSceneDelegate() throws {
        let info = """
            <plist version="1.0"><dict><key>UIApplicationSceneManifest</key><dict><key>UISceneConfigurations</key><dict>
            <key>UIWindowSceneSessionRoleApplication</key><array><dict>
            <key>UISceneDelegateClassName</key><string>$(PRODUCT_MODULE_NAME).Scenery</string>
            </dict></array></dict></dict></dict></plist>
            """
        final class Bare: UIResponder, UIApplicationDelegate {}
        try withApp(["Info.plist": info.bytes]) { platform in
            platform.classes = ["Scenery": SceneDelegate.self]
            Launch(makeAppDelegate: Bare.init, sceneDelegateClass: nil).run()
            #expect(platform.window.tintColor == .red)
        }
    }

    @Test func aDelegatesWindowCanBeUnwrappedOnceOrTwice() {
        final class Old: UIResponder, UIApplicationDelegate { var window: UIWindow? = UIWindow() }
        let delegate: (any UIApplicationDelegate)? = Old()
        #expect(delegate?.window??.tag == 0)
        #expect(delegate?.window?.tag == 0)
    }

    // MARK: Appearance proxies

    final class Dot: UIView { var diameter: CGFloat = 12 }
    final class Card: UIView {}

    @Test func theMostParticularProxyWinsAndAViewsOwnValueBeatsThemAll() throws {
        let window = try useDevice().window
        Dot.appearance(whenContainedInInstancesOf: [Card.self]).diameter = 40
        Dot.appearance().diameter = 30
        Dot.appearance().alpha = 0.25
        UIView.appearance().alpha = 0.5
        let dots = [Dot(), Dot(), Dot()]
        dots[2].diameter = 5
        let root = UIView()
        let card = Card()
        card.addSubview(dots[1])
        [dots[0], card, dots[2]].forEach(root.addSubview)
        #expect(dots[0].diameter == 12)
        window.show(root)
        #expect(dots.map(\.diameter) == [30, 40, 5])
        #expect([dots[0].alpha, card.alpha] == [0.25, 0.5])
    }

    @Test func barsTablesAndItemsTakeTheirProxies() throws {
        let window = try useDevice().window
        let look = UINavigationBarAppearance()
        look.backgroundColor = .green
        UINavigationBar.appearance().standardAppearance = look
        UINavigationBar.appearance().prefersLargeTitles = true
        UITableView.appearance().backgroundColor = .yellow
        UIBarButtonItem.appearance().tintColor = .red
        let table = UITableViewController(style: .grouped)
        table.navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Add")
        let navigation = UINavigationController(rootViewController: table)
        window.show(navigation)
        #expect(navigation.navigationBar.standardAppearance === look)
        // The status bar takes 59, a navigation bar 54, and a large title 52 more.
        #expect(table.view.safeAreaInsets.top == 165)
        #expect(table.tableView.backgroundColor == .yellow)
        #expect(table.navigationItem.rightBarButtonItem?.tintColor == .red)
    }
}
