import TesseraLayout
import TesseraUIKit

/// Chooses the collection view of a screen, and sees that it can be seen.
@MainActor struct CollectionFinder {
    let screen: AnyObject
    let window: UIWindow
    let program: ScreenProgram

    /// The collection views in the window, other than those in another's cells.
    var shown: [UICollectionView] { Self.outermostCollectionViews(in: window) }

    /// The one in the property called `name`, or else the largest on screen.
    func collectionView(named name: String?) -> UICollectionView {
        // Reflection is slow, and most screens show their collection view.
        let shown = self.shown
        let held = name == nil && !shown.isEmpty ? [] : heldCollectionViews
        func area(_ view: UICollectionView) -> Double {
            let size = view.convert(view.bounds, to: nil).intersection(window.bounds).size
            return size.width * size.height * (Self.hiddenViews(around: view).isEmpty ? 1 : 1e-6)
        }
        let chosen =
            name.map { name in held.first { $0.name == name }?.view } ?? shown.max { area($0) < area($1) }
            ?? held.first?.view
        guard let view = chosen else {
            if let name, !held.isEmpty {
                program.fail(
                    "\(program.name) has no collection view in a property '\(name)'; it has \(held.map(\.name).joined(separator: ", "))"
                )
            }
            let causes = SkipLog.shared.likelyCauses.map { "\n    " + $0 }.joined()
            let package =
                causes.contains("cannot find")
                ? "\nIf a package has what cannot be found, add its folder to the sources." : ""
            program.fail(
                "\(program.name) shows no collection view here"
                    + (causes.isEmpty ? "" : ", perhaps because:" + causes + package)
                    + (program.remedy.isEmpty ? "" : "\n" + program.remedy))
        }
        reveal(view)
        return view
    }

    /// An app often hides its collection view, or gives it no room, until its data has come.
    private func reveal(_ view: UICollectionView) {
        let root = (screen as? UIViewController)?.view ?? screen as? UIView ?? window
        let hidden = Self.hiddenViews(around: view)
        for view in hidden { (view.isHidden, view.alpha) = (false, 1) }
        if !hidden.isEmpty {
            reportStandIn(
                .sample, for: "hidden list", affects: .look,
                "the collection view is hidden here, and is shown all the same")
        }
        window.layoutUntilSettled()
        guard view.window == nil || view.bounds.width < 1 || view.bounds.height < 1, view !== root else {
            return
        }
        let problem = view.window == nil ? "is never added to the screen" : "has no size"
        reportStandIn(
            .estimate, for: "list frame", affects: .frames,
            "the collection view \(problem) here, so it is given all the screen's")
        view.removeFromSuperview()
        NSLayoutConstraint.deactivate(view.constraints)
        (view.translatesAutoresizingMaskIntoConstraints, view.autoresizingMask) = (
            true, [.flexibleWidth, .flexibleHeight]
        )
        view.frame = root.bounds
        root.addSubview(view)
        window.layoutUntilSettled()
    }

    /// The collection views in the properties of the screen, its children and its own view.
    private var heldCollectionViews: [(name: String, view: UICollectionView)] {
        let controllers = (screen as? UIViewController).map { [$0] + $0.descendants } ?? []
        let parts: [UIResponder] = Array(controllers.dropFirst()) + controllers.compactMap(\.viewIfLoaded)
        let owners: [AnyObject] = [screen] + parts
        let properties = owners.flatMap {
            sequence(first: Mirror(reflecting: $0), next: \.superclassMirror).flatMap(\.children)
        }
        let own = controllers.compactMap { ($0 as? UICollectionViewController)?.collectionView }.map {
            ("collectionView", $0)
        }
        return own
            + properties.compactMap { label, value in
                // A lazy or boxed property keeps its value under a name of the compiler's.
                let name = (label?.replacingOccurrences(of: "$__lazy_storage_$_", with: "") ?? "").drop {
                    $0 == "_"
                }
                let view =
                    value as? UICollectionView
                    ?? (label?.first == "_"
                        ? Mirror(reflecting: value).children.first?.value as? UICollectionView : nil)
                return view.map { (String(name), $0) }
            }
    }

    private static func outermostCollectionViews(in view: UIView) -> [UICollectionView] {
        (view as? UICollectionView).map { [$0] } ?? view.subviews.flatMap(outermostCollectionViews)
    }

    private static func hiddenViews(around view: UIView) -> [UIView] {
        sequence(first: view, next: \.superview).filter { $0.isHidden || $0.alpha < 0.01 }
    }
}
