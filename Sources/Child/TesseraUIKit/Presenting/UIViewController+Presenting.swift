// These only change the chain of presented controllers. The window follows it when it is next laid out.
extension UIViewController {
    /// Says whether it could. UIKit only logs an attempt to present over something that is presented already.
    func beginPresenting(_ other: UIViewController) -> Bool {
        let root = outermost
        if other === self { raiseException("\(type(of: self)) tried to present itself") }
        if other.presenter != nil || other.parent != nil || other === root {
            raiseException("\(type(of: self)) tried to present a \(type(of: other)) that is showing already")
        }
        if let search = other as? UISearchController {
            search.isActive = true
            return true
        }
        // What an active search's results present covers the search's host.
        if let host = (root as? UISearchController)?.presentingViewController {
            return host.beginPresenting(other)
        }
        guard root.presented == nil else { return false }
        root.presented = other
        other.presenter = root
        other.presentationContext = sequence(first: self, next: \.parent).first {
            $0.definesPresentationContext || $0 is UINavigationController
        }
        if other.modalPresentationStyle == .custom {
            let delegate = other.transitioningDelegate as? any CustomPresentationCallback
            other.customPresentation =
                delegate?.presentationController(
                    forPresented: other, presenting: root, source: self)
                ?? UIPresentationController(presentedViewController: other, presenting: root)
        }
        return true
    }

    /// Dismisses what this controller has presented, or else the controller itself.
    func endPresenting() {
        let root = outermost
        if root.presented == nil,
            let search = root as? UISearchController ?? root.shownLeaf.navigationItem.searchController,
            search.isActive
        {
            search.isActive = false
            return
        }
        guard let base = root.presented == nil ? root.presenter : root else {
            return LentNavigationController.reportIfLeaving(self)
        }
        for controller in Array(sequence(first: base, next: \.presented)) {
            controller.presented?.presenter = nil
            controller.presented = nil
        }
    }

    func afterTransition(_ completion: (() -> Void)?) {
        guard let completion else { return }
        WorkQueue.add {
            platform.window.layoutUntilSettled()
            completion()
        }
    }
}

extension UIWindow {
    /// The views in which a list is sought, from the front to the back.
    package var layers: [UIView] {
        let covers: [UIView?] = presentations.reversed() + [search?.viewIfLoaded]
        return covers.compactMap { $0?.window == nil ? nil : $0 } + [self]
    }

    /// Shows the chain of presented controllers, and says whether that changed anything.
    @discardableResult func arrangePresentations() -> Bool {
        let hasSearchChanged = search?.arrangeResults() ?? false
        let wanted = shownRoot.map { Array(sequence(first: $0, next: \.presented).dropFirst()) } ?? []
        guard wanted != presentations.map(\.controller) else { return hasSearchChanged }

        let keptCount = zip(wanted, presentations).prefix { $0 === $1.controller }.count
        let leaving = presentations[keptCount...]
        presentations.removeLast(leaving.count)
        for view in leaving.reversed() { view.end() }
        presentations += wanted[keptCount...].map(PresentationView.init)

        // What a full screen covers leaves the window, and so disappears.
        let firstShown = presentations.lastIndex(where: \.hidesPresenter)
        if firstShown != nil {
            shownRoot?.viewIfLoaded?.removeFromSuperview()
        } else if let root = shownRoot?.view, root.superview == nil {
            fill(with: root, at: 0)
        }
        for (index, view) in presentations.enumerated() {
            if index < firstShown ?? 0 { view.removeFromSuperview() } else { view.show(in: self) }
        }
        return true
    }
}
