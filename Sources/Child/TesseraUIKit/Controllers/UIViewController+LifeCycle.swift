public enum UIModalPresentationStyle: Int, Sendable {
    case automatic = -2
    case none, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext,
        popover
}

public enum UIModalTransitionStyle: Int, Sendable {
    case coverVertical, flipHorizontal, crossDissolve, partialCurl
}

extension UIViewController {
    public var traitOverrides: UITraitOverrides {
        get { ownTraits ?? UITraitOverrides() }
        set {
            guard newValue != traitOverrides else { return }
            guard let view = viewIfLoaded else {
                ownTraits = newValue
                return
            }
            view.changingTraits { ownTraits = newValue }
        }
    }

    // MARK: Appearing, which follows the view into and out of a window

    func viewWillMove(to window: UIWindow?) {
        beginAppearance(window != nil)
        if appearance == .willAppear { window?.appearingControllers.append(self) }
    }

    func viewDidMoveToWindow() {
        viewIfLoaded?.setNeedsLayout()
        finishDisappearing()
    }

    func beginAppearance(_ isAppearing: Bool) {
        guard isAppearing == (appearance == .disappeared || appearance == .willDisappear) else { return }
        loadViewIfNeeded()
        appearance = isAppearing ? .willAppear : .willDisappear
        if isAppearing { viewWillAppear(false) } else { viewWillDisappear(false) }
    }

    func viewWillBeLaidOut() {
        if appearance == .willAppear, viewIfLoaded?.enclosingWindow != nil {
            appearance = .isAppearing
            viewIsAppearing(false)
        }
        updateUnavailableView()
        viewWillLayoutSubviews()
        arrangeChildren()
    }

    func finishAppearing() {
        guard appearance == .willAppear || appearance == .isAppearing else { return }
        appearance = .appeared
        // UIKit offers the focus to a controller as it appears, which is how a bar for messages comes on screen.
        if canBecomeFirstResponder, (UIResponder.first as? UIView)?.window == nil, inputAccessoryView != nil {
            becomeFirstResponder()
        }
        viewDidAppear(false)
        hasAppearedInParent = true
        (parent as? UINavigationController)?.didShow(self)
    }

    func finishDisappearing() {
        guard appearance == .willDisappear else { return }
        appearance = .disappeared
        viewDidDisappear(false)
    }

    // MARK: Children

    func adoptChild(_ child: UIViewController) {
        guard child.parent !== self else { return }
        guard !sequence(first: self, next: \.parent).contains(where: { $0 === child }) else {
            raiseException("\(type(of: child)) was made a child of itself or of one of its own children")
        }
        child.leaveParent()
        child.willMove(toParent: self)
        children.append(child)
        child.parent = self
        child.hasAppearedInParent = false
    }

    func leaveParent() {
        guard let parent else { return }
        parent.children.removeAll { $0 === self }
        self.parent = nil
        didMove(toParent: nil)
    }

    /// Has the navigation and tab bar controllers around this one look at it again.
    func setNeedsBarsUpdate() {
        for controller in sequence(first: self, next: \.parent) where controller.showsBars {
            controller.viewIfLoaded?.setNeedsLayout()
        }
    }

}
