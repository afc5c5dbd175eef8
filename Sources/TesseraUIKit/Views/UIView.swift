import TesseraLayout

@preconcurrency @MainActor open class UIResponder: NSObject {
    open func awakeFromNib() {}
}

public enum UISemanticContentAttribute: Int, Sendable {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}

/// Geometry and a hierarchy. Nothing is drawn, and there is no Auto Layout.
open class UIView: UIResponder, UITraitEnvironment {
    public struct AutoresizingMask: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let flexibleWidth: AutoresizingMask = AutoresizingMask(rawValue: 2)
        public static let flexibleHeight: AutoresizingMask = AutoresizingMask(rawValue: 16)
    }

    open var bounds: CGRect
    open var center: CGPoint
    open var transform: CGAffineTransform = .identity
    open var alpha: CGFloat = 1
    open var isHidden: Bool = false
    open var tag: Int = 0
    open var backgroundColor: UIColor?
    open var tintColor: UIColor!
    open var clipsToBounds: Bool = false
    open var isUserInteractionEnabled: Bool = true
    open var autoresizingMask: AutoresizingMask = []
    open var translatesAutoresizingMaskIntoConstraints: Bool = true
    open var semanticContentAttribute: UISemanticContentAttribute = .unspecified
    open var gestureRecognizers: [UIGestureRecognizer]?
    public let layer: CALayer = CALayer()
    public private(set) weak var superview: UIView?
    public private(set) var subviews: [UIView] = []
    private(set) var marginsInsideSafeArea: Insets = 8

    public init(frame: CGRect) {
        bounds = CGRect(origin: .zero, size: frame.size)
        center = CGPoint(x: frame.midX, y: frame.midY)
    }

    public required init?(coder: NSCoder) { nil }
    public convenience override init() { self.init(frame: .zero) }

    open var frame: CGRect {
        get { CGRect(size: bounds.size, center: center, transform: transform) }
        set {
            center = CGPoint(x: newValue.midX, y: newValue.midY)
            bounds.size = newValue.size
        }
    }

    open var window: UIWindow? { platform.window }
    open var traitCollection: UITraitCollection { .current }
    open var contentScaleFactor: CGFloat { traitCollection.displayScale }
    open var safeAreaInsets: UIEdgeInsets { UIEdgeInsets(platform.scene.safeArea) }

    open var layoutMargins: UIEdgeInsets {
        get { UIEdgeInsets(marginsInsideSafeArea + safeAreaInsets.model) }
        set { marginsInsideSafeArea = newValue.model }
    }

    open var directionalLayoutMargins: NSDirectionalEdgeInsets {
        get { NSDirectionalEdgeInsets(isRightToLeft ? layoutMargins.model.mirrored : layoutMargins.model) }
        set { marginsInsideSafeArea = isRightToLeft ? newValue.model.mirrored : newValue.model }
    }

    open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        Self.userInterfaceLayoutDirection(for: semanticContentAttribute)
    }

    open class func userInterfaceLayoutDirection(
        for attribute: UISemanticContentAttribute
    ) -> UIUserInterfaceLayoutDirection {
        if attribute == .unspecified { return UIApplication.shared.userInterfaceLayoutDirection }
        return attribute == .forceRightToLeft ? .rightToLeft : .leftToRight
    }

    var isRightToLeft: Bool { effectiveUserInterfaceLayoutDirection == .rightToLeft }

    open func addSubview(_ view: UIView) { insertSubview(view, at: subviews.count) }
    open func bringSubviewToFront(_ view: UIView) { addSubview(view) }
    open func sendSubviewToBack(_ view: UIView) { insertSubview(view, at: 0) }

    open func insertSubview(_ view: UIView, at index: Int) {
        view.removeFromSuperview()
        subviews.insert(view, at: min(index, subviews.count))
        view.superview = self
    }

    open func removeFromSuperview() {
        superview?.subviews.removeAll { $0 === self }
        superview = nil
    }

    open func viewWithTag(_ tag: Int) -> UIView? {
        self.tag == tag ? self : subviews.lazy.compactMap { $0.viewWithTag(tag) }.first
    }

    open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
        let (own, other) = (originInWindow, view?.originInWindow ?? .zero)
        return CGPoint(x: point.x + own.x - other.x, y: point.y + own.y - other.y)
    }

    open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
        (view ?? platform.window).convert(point, to: self)
    }

    open func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
        CGRect(origin: convert(rect.origin, to: view), size: rect.size)
    }

    open func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
        CGRect(origin: convert(rect.origin, from: view), size: rect.size)
    }

    private var originInWindow: CGPoint {
        let outer = superview?.originInWindow ?? .zero
        return CGPoint(x: outer.x + frame.minX - bounds.minX, y: outer.y + frame.minY - bounds.minY)
    }

    open func setNeedsLayout() {}
    open func setNeedsDisplay() {}
    open func layoutIfNeeded() { layoutSubviews() }
    open func layoutSubviews() {}
    open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
    open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }
    open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

    open func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
        gestureRecognizers = (gestureRecognizers ?? []) + [recognizer]
        recognizer.view = self
    }

    open func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) {
        gestureRecognizers?.removeAll { $0 === recognizer }
    }
}

// An animation ends as soon as it starts.
extension UIView {
    public struct AnimationOptions: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let allowUserInteraction: AnimationOptions = AnimationOptions(rawValue: 2)
        public static let beginFromCurrentState: AnimationOptions = AnimationOptions(rawValue: 4)
        public static let curveEaseInOut: AnimationOptions = []
        public static let curveEaseIn: AnimationOptions = AnimationOptions(rawValue: 1 << 16)
        public static let curveEaseOut: AnimationOptions = AnimationOptions(rawValue: 2 << 16)
        public static let curveLinear: AnimationOptions = AnimationOptions(rawValue: 3 << 16)
    }

    public static var areAnimationsEnabled: Bool { false }
    public static var inheritedAnimationDuration: TimeInterval { 0 }
    public static func setAnimationsEnabled(_ enabled: Bool) {}
    public static func performWithoutAnimation(_ actions: () -> Void) { actions() }

    public static func animate(
        withDuration duration: TimeInterval, delay: TimeInterval = 0, usingSpringWithDamping: CGFloat = 1,
        initialSpringVelocity: CGFloat = 0, options: AnimationOptions = [], animations: () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        animations()
        completion?(true)
    }
}

extension CGRect {
    /// The upright box around a transformed view or element, which is what UIKit gives as its `frame`.
    init(size: CGSize, center: CGPoint, transform: CGAffineTransform) {
        let origin = CGPoint(x: center.x - size.width / 2, y: center.y - size.height / 2)
        self.init(transform.model.boundingBox(of: Rect(origin: origin.model, size: size.model)))
    }
}
