import TesseraLayout

open class UIWindow: UIView {
    public struct Level: Hashable, Sendable, RawRepresentable {
        public let rawValue: CGFloat
        public init(rawValue: CGFloat) { self.rawValue = rawValue }
        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

        public static let normal: Level = Level(0)
        public static let statusBar: Level = Level(1000)
        public static let alert: Level = Level(2000)
    }

    open var windowLevel: Level = .normal
    open var screen: UIScreen { .main }
    open var windowScene: UIWindowScene? { .only }
    open var isKeyWindow: Bool { self === platform.window }

    /// The traits of the scene that the window was last fitted to.
    private(set) var sceneTraits: UITraitCollection?
    /// The controllers that have been told that they will appear, and not yet that they did.
    var appearingControllers: [UIViewController] = []

    open var rootViewController: UIViewController? {
        didSet {
            guard rootViewController !== oldValue else { return }
            oldValue?.viewIfLoaded?.removeFromSuperview()
            if let view = rootViewController?.view { fill(with: view) }
        }
    }

    public convenience init(windowScene: UIWindowScene) {
        self.init(frame: windowScene.coordinateSpace.bounds)
    }

    open func makeKey() {}
    open func makeKeyAndVisible() { isHidden = false }

    // MARK: For the driver

    /// Takes the scene's size, safe area and traits. Controllers that are showing are told as on a rotation.
    package func fit(to scene: Scene) {
        let size = CGSize(
            width: min(scene.windowWidth ?? .infinity, scene.viewport.width), height: scene.viewport.height)
        let (traits, coordinator) = (UITraitCollection(of: scene), TransitionCoordinator(in: self))
        if traits != sceneTraits { rootViewController?.willTransition(to: traits, with: coordinator) }
        if size != bounds.size { rootViewController?.viewWillTransition(to: size, with: coordinator) }
        if sceneTraits == nil { sceneTraits = traits }
        changingTraits { sceneTraits = traits }
        frame = CGRect(origin: .zero, size: size)
        addedSafeArea = UIEdgeInsets(scene.safeArea)
        coordinator.finish()
    }

    /// Shows a controller, and takes it through its life cycle as far as `viewDidAppear`.
    package func show(_ controller: UIViewController) {
        if sceneTraits == nil { fit(to: platform.scene) }
        rootViewController = controller
        layoutUntilSettled()
    }

    /// Shows a view that has no controller, filling the window.
    package func show(_ view: UIView) {
        if sceneTraits == nil { fit(to: platform.scene) }
        fill(with: view)
        layoutUntilSettled()
    }

    /// Lays out what needs it, and tells the controllers that have come on screen that they did appear.
    package func layoutUntilSettled() {
        Self.resumeInterruptedLayouts()
        runLayoutPasses()
        // A controller may show another as it appears. The limit ends a chain of them.
        for _ in 0..<16 where !appearingControllers.isEmpty {
            let controllers = appearingControllers
            appearingControllers = []
            for controller in controllers { controller.finishAppearing() }
            runLayoutPasses()
        }
    }
}

extension UIView {
    /// Adds a subview that keeps this view's size.
    func fill(with view: UIView, at index: Int = .max) {
        // A view that expects its parent to constrain it would otherwise have no size.
        view.translatesAutoresizingMaskIntoConstraints = true
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        view.frame = CGRect(origin: .zero, size: bounds.size)
        insertSubview(view, at: index)
    }
}
