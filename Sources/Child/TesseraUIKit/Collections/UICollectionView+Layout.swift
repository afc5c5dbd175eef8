import TesseraLayout

/// How far a collection view has got with its layout.
package struct LayoutProgress {
    package var needsPrepare: Bool = true
    /// Whether the layout trapped or failed since it was last prepared.
    package var hasFailed: Bool = false
    /// Whether self-sizing was still changing frames when it was stopped.
    package var neverSettled: Bool = false
    /// Why the sizes that elements have asked for might be others in the app.
    package var sizeDoubts: Set<String> = []
    /// The elements that were on screen when the layout was last asked.
    package var shownElements: [UICollectionViewLayoutAttributes] = []
    /// How many times a layout has been prepared.
    package var prepareCount: Int = 0
    var hasPrepared: Bool = false
    var hasShownElements: Bool = false
    var isPreparing: Bool = false
    var isLayingOut: Bool = false
    /// Whether the view itself is invalidating the layout, and not the app.
    var isInvalidating: Bool = false
    var isAdjustingOffset: Bool = false
}

// UIKit's life cycle: invalidation, `prepare`, the content size, the rect query, and the content size again.
extension UICollectionView {
    /// UIKit gives up on a layout that keeps invalidating itself, too.
    package static let maximumLayoutPasses: Int = 10

    /// The rect for which UIKit asks: the whole pages that the bounds touch.
    package var queriedRect: CGRect {
        var rect = bounds.model
        for axis in Axis.allCases where rect.size[axis] > 0 {
            let page = rect.size[axis]
            let (first, last) = (
                (rect.start(on: axis) / page).rounded(.down), (rect.end(on: axis) / page).rounded(.up)
            )
            (rect.origin[axis], rect.size[axis]) = (first * page, (last - first) * page)
        }
        return CGRect(rect)
    }

    /// Whether the layout's coordinates are the mirror image of the screen's.
    package var isFlipped: Bool {
        collectionViewLayout.flipsHorizontallyInOppositeLayoutDirection
            && effectiveUserInterfaceLayoutDirection != collectionViewLayout.developmentLayoutDirection
    }

    /// What the layout's rect query returns, just as it returns it.
    package func elements(in rect: CGRect) -> [UICollectionViewLayoutAttributes] {
        askLayout { $0.layoutAttributesForElements(in: rect) ?? [] } ?? []
    }

    /// Puts a question to the layout, which may be the app's. `nil` if it traps.
    package func askLayout<Answer>(_ question: (UICollectionViewLayout) -> Answer) -> Answer? {
        let layout = collectionViewLayout
        let answer = callApp(.layout) { question(layout) }
        if answer == nil { layoutFailed() }
        return answer
    }

    /// Deals with a layout that cannot go on. With no `reason`, the app's code has just trapped.
    func layoutFailed(_ reason: String? = nil) {
        progress.hasFailed = true
        // Views are often laid out before they have a size, and UIKit then places nothing.
        let hasRoom = bounds.width > 0 && bounds.height > 0
        switch supplied.failurePolicy {
        case .fail where reason == nil: platform.failAfterTrap()
        case .fail where hasRoom: raiseException(reason ?? "")
        case .report where hasRoom:
            reportStandIn(
                .trapped, for: "layout", affects: .look,
                "a collection view's layout is incomplete: \(reason ?? "its code trapped")")
        default: break
        }
    }

    package func prepareLayoutIfNeeded() {
        guard progress.needsPrepare, !progress.isPreparing else { return }
        progress.isPreparing = true
        prepareLayout()
        if !supplied.isLayoutAlone, scrollAxis != contentAxis {
            // The axis decides which edges of the safe area the layout sees as insets.
            scrollAxis = contentAxis
            prepareLayout()
        }
        // Layouts set their own properties in `prepare`. That invalidates them, but UIKit does not start over.
        (progress.isPreparing, progress.needsPrepare, progress.hasPrepared) = (false, false, true)
    }

    /// The axis along which the content runs, which need not be a flow subclass's `scrollDirection`.
    package var contentAxis: Axis {
        let owner = collectionViewLayout as? any EngineBacked
        let overflowing = Axis.allCases.filter { contentSize.model[$0] > bounds.size.model[$0] + 1 }
        if let owner, overflowing.count != 1 || owner.ownsContentSize { return owner.axis }
        return overflowing.count == 1 ? overflowing[0] : scrollAxis
    }

    func layOutElements() {
        guard !progress.isLayingOut, !progress.isPreparing else { return }
        progress.isLayingOut = true
        backgroundView?.frame = bounds
        if !supplied.isLayoutAlone {
            layOutViews()
        } else if progress.needsPrepare {
            prepareLayoutIfNeeded()
            // Some layouts know their size only once they have been asked for elements.
            if !bounds.isEmpty { _ = elements(in: queriedRect) }
            readContentSize()
        }
        progress.isLayingOut = false
    }

    private func layOutViews() {
        // Apps fill their data in before the first layout without reloading.
        if !progress.hasShownElements { (loadedCounts, progress.needsPrepare) = (nil, true) }
        for pass in 1...Self.maximumLayoutPasses {
            prepareLayoutIfNeeded()
            let isLast = pass == Self.maximumLayoutPasses
            let hasResized = measureElements()
            if pass > 1 || hasResized { progress.neverSettled = hasResized && isLast }
            if hasResized && !isLast { continue }
            prepareLayoutIfNeeded()
            guard bounds.width > 0, bounds.height > 0 else { return }
            if !progress.hasShownElements { startAtLeadingEdge() }
            progress.hasShownElements = true
            let page = elements(in: queriedRect)
            readContentSize()
            show(page)
            guard progress.needsPrepare else { return }
        }
    }

    private func prepareLayout() {
        if let owner = collectionViewLayout as? any EngineBacked {
            if progress.hasFailed || owner.engine.hasNewSizes { owner.engine.discard() }
            if !supplied.isLayoutAlone, !progress.hasPrepared { scrollAxis = owner.axis }
        }
        progress.hasFailed = false
        progress.prepareCount += 1
        _ = askLayout { $0.prepare() }
        readContentSize()
    }

    package func readContentSize() {
        guard let size = askLayout({ $0.collectionViewContentSize }), size != contentSize else { return }
        contentSize = size
    }

    /// Right to left, the engine mirrors its frames, and so a sideways layout begins at its far end.
    private func startAtLeadingEdge() {
        guard isRightToLeft, !isFlipped, scrollAxis == .horizontal, collectionViewLayout is any EngineBacked,
            contentOffset.x <= 0
        else { return }
        contentOffset.x = contentSize.width + adjustedContentInset.right - bounds.width
    }

    // MARK: Invalidation

    /// Forgets the counts, the views and their sizes, and tells the layout so.
    package func startOver() {
        loadedCounts = nil
        removeElementViews()
        discardMeasures()
        let context = collectionViewLayout.makeInvalidationContext()
        (context.isReload, context.changesCounts, progress.needsPrepare) = (true, true, true)
        invalidateLayout(using: context)
        setNeedsLayout()
    }

    func delegateDidChange() {
        scrollDelegate = delegate
        (collectionViewLayout as? any EngineBacked)?.engine.discard()
        surroundingsDidChange()
    }

    package func surroundingsDidChange() {
        guard !supplied.isLayoutAlone else { return }
        progress.needsPrepare = true
        elementViews.needsMeasuring = true
        setNeedsLayout()
    }

    /// The context with which the layout wants to be invalidated for new bounds, if it does.
    func invalidationContext(forBounds bounds: CGRect) -> UICollectionViewLayoutInvalidationContext? {
        guard progress.hasPrepared || progress.isPreparing else { return nil }
        return askLayout {
            $0.shouldInvalidateLayout(forBoundsChange: bounds)
                ? $0.invalidationContext(forBoundsChange: bounds) : nil
        } ?? nil
    }

    package func invalidateLayout(using context: UICollectionViewLayoutInvalidationContext) {
        let wasInvalidating = progress.isInvalidating
        progress.isInvalidating = true
        _ = askLayout { $0.invalidate(using: context) }
        progress.isInvalidating = wasInvalidating
    }

    func layoutWasInvalidated(with context: UICollectionViewLayoutInvalidationContext) {
        progress.needsPrepare = true
        if !progress.isInvalidating, !progress.isLayingOut, !progress.isPreparing { discardMeasures() }
        if context.contentSizeAdjustment != .zero {
            contentSize.width += context.contentSizeAdjustment.width
            contentSize.height += context.contentSizeAdjustment.height
        }
        progress.isAdjustingOffset = true
        bounds = bounds.offsetBy(dx: context.contentOffsetAdjustment.x, dy: context.contentOffsetAdjustment.y)
        progress.isAdjustingOffset = false
        if !progress.isPreparing, !progress.isLayingOut { setNeedsLayout() }
    }
}
