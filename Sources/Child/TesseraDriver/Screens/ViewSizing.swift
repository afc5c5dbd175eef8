import TesseraLayout
import TesseraUIKit

/// How large the subject is, and how large the window around it.
@MainActor enum ViewSizing {
    /// The subject fills the scene's window.
    case fillsWindow
    /// The window is cut to the subject, so that the picture shows it alone.
    case alone(UIResponder, ViewSize)
    /// The view spans the device's window, at the top of the safe area, and is as tall as it needs to be.
    case onDevice(UIView)

    init(of subject: UIResponder, viewSize: ViewSize?, isOnDevice: Bool) {
        if let viewSize {
            self = .alone(subject, viewSize)
        } else if isOnDevice, let view = subject as? UIView {
            self = .onDevice(view)
        } else {
            self = .fillsWindow
        }
    }

    /// The scene to fit the window to. A view alone has the device's traits, and none of its safe area.
    func scene(_ scene: Scene) -> Scene {
        guard case .alone = self else { return scene }
        var bare = scene
        bare.safeArea = 0
        return bare
    }

    /// Sizes the window first, since a view may read its bounds in the first layout.
    func add(_ view: UIView, to window: UIWindow) {
        let ownSize = view.frame.size
        if case .alone(_, let size) = self {
            window.frame.size = CGSize(
                width: size.width ?? ownSize.width.orElse(window.bounds.width),
                height: size.height ?? ownSize.height.orElse(window.bounds.height))
        }
        window.show(view)
    }

    /// Follows the view's content, and says whether that changed a frame.
    func resizeIfNeeded(in window: UIWindow) -> Bool {
        switch self {
        case .fillsWindow: return false
        case .alone(let subject, let size):
            guard let view = subject as? UIView ?? (subject as? UIViewController)?.view else { return false }
            let fitted = view.fittingSize(width: size.width, height: size.height)
            if fitted.width == nil || fitted.height == nil {
                reportStandIn(
                    .estimate, for: "viewSize", affects: .frames,
                    "nothing in \(type(of: view)) gives it a \(fitted.width == nil ? "width" : "height") to fit; "
                        + "give viewSize a number there")
            }
            return window.setFrameIfNeeded(
                CGRect(
                    x: 0, y: 0, width: fitted.width ?? window.bounds.width,
                    height: fitted.height ?? window.bounds.height))
        case .onDevice(let view):
            let height = view.fittingSize(width: window.bounds.width, height: nil).height
            let top = window.safeAreaInsets.top
            view.autoresizingMask = height == nil ? [.flexibleWidth, .flexibleHeight] : .flexibleWidth
            return view.setFrameIfNeeded(
                height.map { CGRect(x: 0, y: top, width: window.bounds.width, height: $0) } ?? window.bounds)
        }
    }
}

extension UIView {
    /// The compressed fitting size, with the lengths that are given. A length is `nil` if nothing decides it.
    fileprivate func fittingSize(width: Double?, height: Double?) -> (width: Double?, height: Double?) {
        guard width == nil || height == nil else { return (width, height) }
        let size = callApp(.setUp) {
            systemLayoutSizeFitting(
                CGSize(width: width ?? 0, height: height ?? 0),
                withHorizontalFittingPriority: width == nil ? .fittingSizeLevel : .required,
                verticalFittingPriority: height == nil ? .fittingSizeLevel : .required)
        }
        func decided(_ length: CGFloat?) -> Double? {
            length.flatMap { $0 > 0 && $0 <= Limits.length ? Double($0) : nil }
        }
        return (width ?? decided(size?.width), height ?? decided(size?.height))
    }

    fileprivate func setFrameIfNeeded(_ frame: CGRect) -> Bool {
        guard frame != self.frame else { return false }
        self.frame = frame
        return true
    }
}

extension CGFloat {
    fileprivate func orElse(_ other: CGFloat) -> Double { Double(self > 0 ? self : other) }
}
