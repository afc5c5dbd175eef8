// Layers and paths only hold what they are given. Nothing here is drawn.

#if !canImport(QuartzCore)
    public typealias CFTimeInterval = Double

    /// Time stands still, so that a picture is the same on every run.
    public func CACurrentMediaTime() -> CFTimeInterval { 0 }

    public class CGPath: NSObject {}
    public final class CGColor: NSObject {}

    open class CALayer: NSObject {
        open var frame: CGRect = .zero
        open var bounds: CGRect = .zero
        open var position: CGPoint = .zero
        open var anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5)
        open var zPosition: CGFloat = 0
        open var transform: CATransform3D = CATransform3DIdentity
        open var sublayerTransform: CATransform3D = CATransform3DIdentity
        open var opacity: Float = 1
        open var isHidden: Bool = false
        open var isDoubleSided: Bool = true
        open var mask: CALayer?
        open var masksToBounds: Bool = false
        open var cornerRadius: CGFloat = 0
        open var backgroundColor: CGColor?
        open var borderColor: CGColor?
        open var borderWidth: CGFloat = 0
        open var shadowColor: CGColor?
        open var shadowOffset: CGSize = CGSize(width: 0, height: -3)
        open var shadowOpacity: Float = 0
        open var shadowRadius: CGFloat = 3
        open var shadowPath: CGPath?
        open var shouldRasterize: Bool = false
        open var rasterizationScale: CGFloat = 1

        package weak var view: UIView?

        public override init() {}
        public required convenience init(ofDynamicClass: Void) { self.init() }
        open func layoutSublayers() {}
        open func addSublayer(_ layer: CALayer) {}
        open func removeAllAnimations() {}
        open func animationKeys() -> [String]? { nil }
    }

    open class CAShapeLayer: CALayer {
        open var path: CGPath?
        open var fillColor: CGColor?
        open var strokeColor: CGColor?
        open var lineWidth: CGFloat = 1
    }

    public enum CATransaction {
        public static func begin() {}
        public static func commit() {}
        public static func setDisableActions(_ disables: Bool) {}
    }

    open class UIBezierPath: NSObject {
        open var cgPath: CGPath = CGPath()

        public override init() {}
        public convenience init(rect: CGRect) { self.init() }
        public convenience init(ovalIn rect: CGRect) { self.init() }
        public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) { self.init() }

        open func move(to point: CGPoint) {}
        open func addLine(to point: CGPoint) {}
        open func addQuadCurve(to point: CGPoint, controlPoint: CGPoint) {}
        open func addCurve(to point: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {}
        open func close() {}
    }
#endif

/// Never fires.
open class CADisplayLink: NSObject {
    open var isPaused: Bool = false
    open var preferredFramesPerSecond: Int = 0
    open var timestamp: Double { 0 }
    open var duration: Double { 1.0 / 60 }

    public init(target: Any, selector: Selector) {}
    open func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) {}
    open func remove(from runLoop: RunLoop, forMode mode: RunLoop.Mode) {}
    open func invalidate() {}
}
