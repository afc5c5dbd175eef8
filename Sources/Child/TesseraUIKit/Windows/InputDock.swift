/// Holds the first responder's input view and its accessory at the foot of the window. With a hardware
/// keyboard, as here, that is all that shows.
final class InputDock: UIView {
    private(set) var accessory: UIView?
    private(set) var input: UIView?

    convenience init(accessory: UIView?, input: UIView?) {
        self.init(frame: .zero)
        self.accessory = accessory
        self.input = input
        for case let view? in [accessory, input] { addSubview(view) }
    }

    /// Says whether that moved anything.
    func place(in window: UIWindow) -> Bool {
        let width = window.bounds.width
        var bottom: CGFloat = 0
        var frames: [CGRect] = []
        for view in subviews {
            // A view with constraints keeps clear of the home indicator by itself.
            let fits =
                !view.constraints.isEmpty
                && (view.autoresizingMask.contains(.flexibleHeight) || view.bounds.height == 0)
            let fitted =
                fits
                ? view.systemLayoutSizeFitting(
                    CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
                    verticalFittingPriority: .fittingSizeLevel
                ).height : view.bounds.height
            frames.append(
                CGRect(
                    x: 0, y: bottom, width: width,
                    height: fitted > 0 ? fitted : max(0, view.intrinsicContentSize.height)))
            bottom = frames[frames.count - 1].maxY
            if !fits, view === subviews.last, bottom > 0 { bottom += window.safeAreaInsets.bottom }
        }
        let own = CGRect(x: 0, y: window.bounds.height - bottom, width: width, height: bottom)
        guard own != frame || frames != subviews.map(\.frame) else { return false }
        frame = own
        backgroundColor = input == nil ? nil : .systemGray5
        for (view, frame) in zip(subviews, frames) {
            view.translatesAutoresizingMaskIntoConstraints = true
            view.frame = frame
        }
        return true
    }
}

extension UIWindow {
    /// Shows the input views of the first responder or of those around it. Says whether that changed anything.
    func arrangeInputDock() -> Bool {
        let first = UIResponder.first
        let view = first as? UIView ?? (first as? UIViewController)?.viewIfLoaded
        // A field in the accessory itself keeps it there.
        if let inputDock, view?.isDescendant(of: inputDock) == true { return inputDock.place(in: self) }
        let isInFront =
            view?.window === self && presentations.last.map { view?.isDescendant(of: $0) == true } != false
        let chain = isInFront ? first.map { Array(sequence(first: $0, next: \.next)) } ?? [] : []
        let accessory = chain.lazy.compactMap(\.inputAccessoryView).first
        let input = chain.first?.inputView
        guard accessory !== inputDock?.accessory || input !== inputDock?.input else {
            return inputDock?.place(in: self) ?? false
        }
        inputDock.take()?.removeFromSuperview()
        guard accessory != nil || input != nil else { return true }
        let dock = InputDock(accessory: accessory, input: input)
        inputDock = dock
        addSubview(dock)
        _ = dock.place(in: self)
        return true
    }
}
