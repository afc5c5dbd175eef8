import TesseraLayout

open class UIScrollView: UIView, ScrollViewWithDelegate {
    public struct DecelerationRate: Hashable, Sendable, RawRepresentable {
        public let rawValue: CGFloat
        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        public static let normal: DecelerationRate = DecelerationRate(rawValue: 0.998)
        public static let fast: DecelerationRate = DecelerationRate(rawValue: 0.99)
    }

    public enum ContentInsetAdjustmentBehavior: Int, Sendable {
        case automatic, scrollableAxes, never, always
    }

    public enum IndicatorStyle: Int, Sendable { case `default`, black, white }
    public enum KeyboardDismissMode: Int, Sendable { case none, onDrag, interactive }

    open var contentSize: CGSize = .zero {
        didSet {
            guard contentSize != oldValue else { return }
            insetMayHaveChanged()
            NSKeyValueObservation.check(self)
        }
    }
    open var contentInset: UIEdgeInsets = .zero { didSet { insetMayHaveChanged() } }
    open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic {
        didSet { insetMayHaveChanged() }
    }
    open var alwaysBounceVertical: Bool = false { didSet { insetMayHaveChanged() } }
    open var alwaysBounceHorizontal: Bool = false { didSet { insetMayHaveChanged() } }
    open var scrollIndicatorInsets: UIEdgeInsets = .zero
    open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
    open var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero
    open var automaticallyAdjustsScrollIndicatorInsets: Bool = true
    open var indicatorStyle: IndicatorStyle = .default
    open var keyboardDismissMode: KeyboardDismissMode = .none
    open var decelerationRate: DecelerationRate = .normal
    open var isPagingEnabled: Bool = false
    open var isScrollEnabled: Bool = true
    open var isDirectionalLockEnabled: Bool = false
    open var bounces: Bool = true
    open var bouncesZoom: Bool = true
    open var delaysContentTouches: Bool = true
    open var canCancelContentTouches: Bool = true
    open var showsVerticalScrollIndicator: Bool = true
    open var showsHorizontalScrollIndicator: Bool = true
    open var scrollsToTop: Bool = true
    open var minimumZoomScale: CGFloat = 1
    open var maximumZoomScale: CGFloat = 1
    open var zoomScale: CGFloat = 1 {
        didSet {
            guard zoomScale != 1 else { return }
            reportStandIn(
                .unsupported, for: "UIScrollView.zoomScale", affects: .frames,
                "zoomScale is ignored, and the scroll view is drawn unzoomed")
        }
    }
    open var refreshControl: UIRefreshControl?

    override func reportDifferences(in drawn: ViewLayer) {
        guard refreshControl?.isRefreshing == true else { return }
        reportStandIn(.unsupported, for: "UIRefreshControl", affects: .look, "a refresh control is not drawn")
    }

    open var isTracking: Bool { false }
    open var isDragging: Bool { false }
    open var isDecelerating: Bool { false }
    public let panGestureRecognizer: UIPanGestureRecognizer = UIPanGestureRecognizer()
    public var contentLayoutGuide: UILayoutGuide { guide(for: .scrollContent) }
    public var frameLayoutGuide: UILayoutGuide { guide(for: .scrollFrame) }

    /// The axis along which the safe area always adds to the inset.
    package var scrollAxis: Axis = .vertical {
        didSet { if scrollAxis != oldValue { insetMayHaveChanged() } }
    }
    /// The delegate, which a subclass with a `delegate` of its own keeps up to date.
    package weak var scrollDelegate: (any UIScrollViewDelegate)?
    private var animatedScroll: WorkQueue.Piece?
    private var reportedInset: UIEdgeInsets = .zero

    public override init(frame: CGRect) {
        super.init(frame: frame)
        layer.masksToBounds = true
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open override var bounds: CGRect {
        didSet {
            guard bounds.origin != oldValue.origin else { return }
            markForLayout()
            if bounds.minY != oldValue.minY { controllerThatFollowsScrolling?.setNeedsBarsUpdate() }
            (scrollDelegate as? any ScrollViewDidScrollCallback)?.scrollViewDidScroll(self)
        }
    }

    open var contentOffset: CGPoint {
        get { bounds.origin }
        set { bounds.origin = newValue }
    }

    open var adjustedContentInset: UIEdgeInsets { UIEdgeInsets(contentInset.model + absorbedSafeArea) }
    open var visibleSize: CGSize { bounds.size }

    open func adjustedContentInsetDidChange() {}
    open func setContentOffset(_ offset: CGPoint, animated: Bool) {
        scrolling(animated: animated) { [unowned self] in contentOffset = offset }
    }
    open func setZoomScale(_ scale: CGFloat, animated: Bool) { zoomScale = scale }
    open func flashScrollIndicators() {}
    open func touchesShouldCancel(in view: UIView) -> Bool { true }

    open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
        let shown = bounds.inset(by: adjustedContentInset)
        let offset = CGPoint(
            x: contentOffset.x + min(rect.minX - shown.minX, max(0, rect.maxX - shown.maxX)),
            y: contentOffset.y + min(rect.minY - shown.minY, max(0, rect.maxY - shown.maxY)))
        scrolling(animated: animated) { [unowned self] in contentOffset = offset }
    }

    override var safeAreaForSubviews: UIEdgeInsets {
        UIEdgeInsets(safeAreaInsets.model.combined(with: absorbedSafeArea, by: -))
    }

    override func adjustToSafeArea() { insetMayHaveChanged() }

    /// The part of the safe area that adds to the content inset.
    private var absorbedSafeArea: Insets {
        let safeArea = safeAreaInsets.model
        switch contentInsetAdjustmentBehavior {
        case .never: return 0
        case .always: return safeArea
        default:
            return avoidsSafeAreaAcrossAxis
                ? safeArea : safeArea.only(on: scrollAxis)
        }
    }

    private var avoidsSafeAreaAcrossAxis: Bool {
        if scrollAxis == .vertical { return alwaysBounceHorizontal || contentSize.width > bounds.width + 0.5 }
        if alwaysBounceVertical || contentSize.height > bounds.height + 0.5 { return true }
        // A controller's main scroll view keeps clear of a navigation or tab bar, whichever way it scrolls.
        return contentInsetAdjustmentBehavior == .automatic
            && controllerThatFollowsScrolling?.parent?.showsBars == true
    }

    /// The controller whose main scroll view this is.
    private var controllerThatFollowsScrolling: UIViewController? {
        let controller = sequence(first: self as UIView, next: \.superview).lazy.compactMap(
            \.owningController
        ).first
        return controller?.mainScrollView === self ? controller : nil
    }

    private func insetMayHaveChanged() {
        let old = reportedInset
        let new = adjustedContentInset
        guard new != old else { return }
        reportedInset = new
        // Content that rests at its start stays there.
        var offset = contentOffset
        if abs(offset.x + old.left) < 1e-6 { offset.x = 0 - new.left }
        if abs(offset.y + old.top) < 1e-6 { offset.y = 0 - new.top }
        if offset != contentOffset { contentOffset = offset }
        setNeedsLayout()
        adjustedContentInsetDidChange()
        (scrollDelegate as? any ScrollViewDidChangeInsetCallback)?.scrollViewDidChangeAdjustedContentInset(
            self)
        for subview in subviews { subview.refreshInsets() }
    }
}

/// Swift cannot override a property with a narrower type, so `delegate` comes from this protocol's extension,
/// which lets collection and table views declare their own.
@preconcurrency @MainActor public protocol ScrollViewWithDelegate: AnyObject {}

extension ScrollViewWithDelegate where Self: UIScrollView {
    @_disfavoredOverload public var delegate: (any UIScrollViewDelegate)? {
        get { scrollDelegate }
        set { scrollDelegate = newValue }
    }
}

@preconcurrency @MainActor public protocol ScrollViewDidScrollCallback: _Callback {
    func scrollViewDidScroll(_ scrollView: UIScrollView)
}

@preconcurrency @MainActor public protocol ScrollViewDidChangeInsetCallback: _Callback {
    func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView)
}

public protocol ScrollViewWillBeginDraggingCallback: _Callback {
    func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
}

public protocol ScrollViewDidEndDraggingCallback: _Callback {
    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
}

public protocol ScrollViewDidEndDeceleratingCallback: _Callback {
    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
}

public protocol ScrollViewDidEndAnimationCallback: _Callback {
    func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)
}

extension UIScrollView {
    /// Tells the delegate that a finger has begun the scroll that `move` makes, and then that it has come to rest.
    package func swiping(_ move: () -> Void) {
        _ = callApp(.setUp) {
            (scrollDelegate as? any ScrollViewWillBeginDraggingCallback)?.scrollViewWillBeginDragging(self)
        }
        move()
        _ = callApp(.setUp) {
            (scrollDelegate as? any ScrollViewDidEndDraggingCallback)?.scrollViewDidEndDragging(
                self, willDecelerate: true)
            (scrollDelegate as? any ScrollViewDidEndDeceleratingCallback)?.scrollViewDidEndDecelerating(self)
        }
    }

    /// An animated scroll leaves the offset as it is until the animation would have ended. A later scroll takes its place.
    func scrolling(animated: Bool, _ move: @escaping () -> Void) {
        animatedScroll.take()?.cancel()
        guard animated else { return move() }
        animatedScroll = WorkQueue.add(after: 0.3) { [weak self] in
            guard let self else { return }
            let start = contentOffset
            move()
            guard contentOffset != start else { return }
            (scrollDelegate as? any ScrollViewDidEndAnimationCallback)?.scrollViewDidEndScrollingAnimation(
                self)
        }
    }
}
