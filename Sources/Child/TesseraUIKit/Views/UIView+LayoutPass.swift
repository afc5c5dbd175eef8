extension UIView {
    /// UIKit has no limit, and hangs. Real screens settle in a handful of passes.
    private static let maximumLayoutPasses: Int = 32

    /// The views whose layout is under way, from the outermost.
    private static var viewsInLayout: [UIView] = []

    /// Has views start their layout again, if a trap in the app's code left them in the middle of it.
    static func resumeInterruptedLayouts() {
        for view in viewsInLayout where view.layoutState.isLayingOut {
            view.layoutState.isLayingOut = false
            view.markForLayout()
        }
        viewsInLayout = []
    }

    func markForLayout() {
        layoutState.needsLayout = true
        markAncestors()
    }

    func markForUpdatingConstraints() {
        layoutState.needsUpdateConstraints = true
        markAncestors()
    }

    func markAncestors() {
        var ancestor = superview
        while let view = ancestor {
            view.layoutState.hasMarkedSubview = true
            ancestor = view.superview
        }
    }

    func runLayoutPasses() {
        // If the view's own frame may be about to change, the pass starts where that frame is decided.
        let root = layoutRoot
        let start = root.layoutState.needsSolving || layoutState.isSolvedWithSuperview ? root : self
        for _ in 0..<Self.maximumLayoutPasses {
            guard start.layoutState.isMarked else { return }
            start.updateMarkedConstraints()
            start.layOutMarkedViews()
            // Inside a view's own layout, what it asks of itself is left to the pass that is under way.
            if start.holdsMarkedViewInLayout { return }
        }
        start.abandonLayout()
    }

    private var holdsMarkedViewInLayout: Bool {
        layoutState.isMarked && (layoutState.isLayingOut || subviews.contains { $0.holdsMarkedViewInLayout })
    }

    func updateMarkedConstraints() {
        if layoutState.needsLayout { updateMarkedProperties() }
        if layoutState.hasMarkedSubview {
            for subview in subviews where subview.layoutState.isMarked { subview.updateMarkedConstraints() }
        }
        guard layoutState.needsUpdateConstraints else { return }
        layoutState.needsUpdateConstraints = false
        trackingOverrides {
            if let owningController { owningController.updateViewConstraints() } else { updateConstraints() }
        } invalidate: {
            $0.setNeedsUpdateConstraints()
        }
        layoutState.needsUpdateConstraints = false
    }

    private func layOutMarkedViews() {
        let state = layoutState
        solveIfNeeded()
        if state.isLayingOut {
            applySolvedFrames()
        } else if state.needsLayout {
            state.isLayingOut = true
            Self.viewsInLayout.append(self)
            updateMarkedProperties()
            trackingOverrides(in: runLayoutMethods) { $0.setNeedsLayout() }
            state.isLayingOut = false
            if Self.viewsInLayout.last === self { Self.viewsInLayout.removeLast() }
        }
        guard state.hasMarkedSubview else { return }
        state.hasMarkedSubview = false
        for subview in subviews where subview.layoutState.isMarked && subview.superview === self {
            subview.layOutMarkedViews()
        }
        // Subviews that were marked on the way down have been laid out since.
        state.hasMarkedSubview = subviews.contains { $0.layoutState.isMarked }
    }

    private func runLayoutMethods() {
        owningController?.viewWillBeLaidOut()
        layoutState.needsLayout = false
        // Subviews are placed first too, since an override need not call `super`.
        applySolvedFrames()
        layoutSubviews()
        if let layer = existingLayer {
            layer.layoutSublayers()
            layoutSublayers(of: layer)
        }
        owningController?.viewDidLayoutSubviews()
    }

    private func abandonLayout() {
        guard layoutState.isMarked else { return }
        let views = viewsFromHereDown
        let restless = views.last { $0.layoutState.needsLayout || $0.layoutState.needsSolving } ?? self
        for view in views { view.layoutState.clearMarks() }
        reportStandIn(
            .unsupported, for: "layout passes", affects: .frames,
            "\(restless.nameInMessages) still asks to be laid out after \(Self.maximumLayoutPasses) passes, "
                + "and is drawn as it then was")
    }
}
