@preconcurrency @MainActor public protocol UITabBarControllerDelegate: NSObjectProtocol {}

open class UITabBarController: UIViewController {
    open weak var delegate: (any UITabBarControllerDelegate)?
    open var tabBar: UITabBar { bar }
    open var selectedIndex: Int = 0 { didSet { if selectedIndex != oldValue { setNeedsBarsUpdate() } } }
    open var isTabBarHidden: Bool = false {
        didSet { if isTabBarHidden != oldValue { setNeedsBarsUpdate() } }
    }
    open var viewControllers: [UIViewController]? {
        didSet {
            replaceChildren(oldValue ?? [], with: viewControllers ?? [])
            (bar.items, bar.controller) = (viewControllers?.map(\.tabBarItem), self)
        }
    }

    open var selectedViewController: UIViewController? {
        get { viewControllers?.dropFirst(max(0, selectedIndex)).first ?? viewControllers?.first }
        set { selectedIndex = viewControllers?.firstIndex { $0 === newValue } ?? selectedIndex }
    }

    var bar: UITabBar = UITabBar()
    private let container: ChildContainer = ChildContainer()

    open func setTabBarHidden(_ hidden: Bool, animated: Bool) { isTabBarHidden = hidden }
    open func setViewControllers(_ viewControllers: [UIViewController]?, animated: Bool) {
        self.viewControllers = viewControllers
    }

    override var showsBars: Bool { true }

    var showsTabsAtTop: Bool {
        traitCollection.userInterfaceIdiom == .pad && traitCollection.horizontalSizeClass == .regular
    }

    override func arrangeChildren() {
        container.show(selectedViewController, in: self)
        (bar.items, bar.selectedItem) = (
            viewControllers?.map(\.tabBarItem), selectedViewController?.tabBarItem
        )
        let navigation = selectedViewController as? UINavigationController
        guard !isTabBarHidden, !bar.isHidden,
            navigation?.viewControllers.dropFirst().contains(where: \.hidesBottomBarWhenPushed) != true
        else {
            bar.removeFromSuperview()
            return container.avoidBars(top: nil, bottom: nil)
        }
        if bar.superview == nil { view.addSubview(bar) }
        let (size, traits) = (view.bounds.size, traitCollection)
        if showsTabsAtTop {
            // An iPad's tabs are at the top, where they share a row with a navigation bar.
            bar.frame = CGRect(
                x: 0, y: max(10, view.safeAreaInsets.top), width: size.width,
                height: UINavigationBar.inlineHeight)
            let sharesRow = navigation?.isNavigationBarHidden == false
            container.avoidBars(top: sharesRow ? nil : (bar.frame.maxY, false), bottom: nil)
        } else {
            let height: CGFloat = traits.verticalSizeClass == .compact ? 64 : 83
            bar.frame = CGRect(x: 0, y: size.height - height, width: size.width, height: height)
            container.avoidBars(top: nil, bottom: (height, !bar.isTranslucent))
        }
    }
}
