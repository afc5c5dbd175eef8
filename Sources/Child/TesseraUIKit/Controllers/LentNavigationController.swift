/// Stands for the navigation controller that a screen would be in, had the app shown it.
///
/// It stays out of the window until the screen pushes something, so that the screen's own picture has no bar.
package final class LentNavigationController: UINavigationController {
    private static weak var current: LentNavigationController?
    private weak var screen: UIViewController?

    /// Offers one to `screen` and its children, for as long as the result is kept.
    package static func lend(to screen: UIViewController) -> LentNavigationController {
        let navigation = LentNavigationController(nibName: nil, bundle: nil)
        navigation.screen = screen
        current = navigation
        return navigation
    }

    static func offered(to controller: UIViewController) -> UINavigationController? {
        current.flatMap { $0.screen === controller.outermost ? $0 : nil }
    }

    /// Says so if `controller` tries to go back to a screen that was never made.
    static func reportIfLeaving(_ controller: UIViewController) {
        guard let current, [current, current.screen].contains(where: { $0 === controller.outermost }) else {
            return
        }
        reportStandIn(
            .unsupported, for: "leaving the screen", affects: .look,
            "the screen closes itself, and stays since nothing lies behind it here")
    }

    package override func pushViewController(_ viewController: UIViewController, animated: Bool) {
        takeOverWindow()
        super.pushViewController(viewController, animated: animated)
    }

    package override func popViewController(animated: Bool) -> UIViewController? {
        if viewControllers.count < 2 { Self.reportIfLeaving(self) }
        return super.popViewController(animated: animated)
    }

    private func takeOverWindow() {
        guard viewControllers.isEmpty, let screen else { return }
        reportStandIn(
            .placeholder, for: "navigation controller", affects: .look,
            "\(type(of: screen)) pushes a controller, so a plain navigation controller stands in for the app's"
        )
        presented = screen.presented.take()
        presented?.presenter = self
        platform.window.shownRoot = self
        viewControllers = [screen]
    }
}
