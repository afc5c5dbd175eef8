@preconcurrency @MainActor public protocol UIViewControllerTransitionCoordinatorContext: NSObjectProtocol {
    var containerView: UIView { get }
}

extension UIViewControllerTransitionCoordinatorContext {
    public var isAnimated: Bool { false }
    public var isInteractive: Bool { false }
    public var isCancelled: Bool { false }
    public var transitionDuration: TimeInterval { 0 }
}

@preconcurrency @MainActor
public protocol UIViewControllerTransitionCoordinator: UIViewControllerTransitionCoordinatorContext {}

extension UIViewControllerTransitionCoordinator {
    @discardableResult public func animate(
        alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
        completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)? = nil
    ) -> Bool {
        guard let coordinator = self as? TransitionCoordinator else { return false }
        if let animation { coordinator.animations.append(animation) }
        if let completion { coordinator.completions.append(completion) }
        return true
    }
}

/// Holds what controllers want done once a window has its new size.
final class TransitionCoordinator: NSObject, UIViewControllerTransitionCoordinator {
    let containerView: UIView
    fileprivate var animations: [(any UIViewControllerTransitionCoordinatorContext) -> Void] = []
    fileprivate var completions: [(any UIViewControllerTransitionCoordinatorContext) -> Void] = []

    init(in container: UIView) { containerView = container }

    func finish() {
        for blocks in [animations, completions] where !blocks.isEmpty {
            containerView.layoutIfNeeded()
            for block in blocks { block(self) }
        }
    }
}
