import TesseraLayout

open class UIScrollView: UIView {
    public struct DecelerationRate: Hashable, Sendable, RawRepresentable {
        public let rawValue: CGFloat
        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        public static let normal: DecelerationRate = DecelerationRate(rawValue: 0.998)
        public static let fast: DecelerationRate = DecelerationRate(rawValue: 0.99)
    }

    public enum ContentInsetAdjustmentBehavior: Int, Sendable {
        case automatic, scrollableAxes, never, always
    }

    open var contentSize: CGSize = .zero
    open var contentInset: UIEdgeInsets = .zero
    open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic
    open var scrollIndicatorInsets: UIEdgeInsets = .zero
    open var decelerationRate: DecelerationRate = .normal
    open var isPagingEnabled: Bool = false
    open var isScrollEnabled: Bool = true
    open var isDirectionalLockEnabled: Bool = false
    open var bounces: Bool = true
    open var alwaysBounceVertical: Bool = false
    open var alwaysBounceHorizontal: Bool = false
    open var showsVerticalScrollIndicator: Bool = true
    open var showsHorizontalScrollIndicator: Bool = true
    open var scrollsToTop: Bool = true
    open var zoomScale: CGFloat = 1
    open var refreshControl: UIRefreshControl?
    open var isTracking: Bool { false }
    open var isDragging: Bool { false }
    open var isDecelerating: Bool { false }
    public let panGestureRecognizer: UIPanGestureRecognizer = UIPanGestureRecognizer()

    /// The axis along which the safe area adds to the inset.
    package var scrollAxis: Axis = .vertical

    open var contentOffset: CGPoint {
        get { bounds.origin }
        set { bounds.origin = newValue }
    }

    open var adjustedContentInset: UIEdgeInsets {
        switch contentInsetAdjustmentBehavior {
        case .never: contentInset
        case .always: UIEdgeInsets(contentInset.model + safeAreaInsets.model)
        default: UIEdgeInsets(contentInset.model + safeAreaInsets.model.only(on: scrollAxis))
        }
    }

    open var visibleSize: CGSize { bounds.size }

    open func setContentOffset(_ offset: CGPoint, animated: Bool) { contentOffset = offset }
}
