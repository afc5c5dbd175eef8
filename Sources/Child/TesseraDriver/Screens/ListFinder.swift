import TesseraLayout
import TesseraUIKit
import TesseraWire

/// Finds the table or collection view whose rows or cells are the attribute list's elements.
@MainActor struct ListFinder {
    let screen: RunningScreen

    private var window: UIWindow { screen.window }

    /// The lists in the window, other than those in another's cells.
    var listsInWindow: [any ListView] { Self.outermostLists(in: window) }

    /// The one in the property called `name`, or else the largest on screen.
    func list(named name: String?) -> (any ListView)? {
        if let name {
            let list = heldList(named: name)
            if isWaitingForItems(list) { reveal(list) }
            return list
        }
        if let largestShown { return largestShown }
        guard screen.platform.mayLackSomething, window.frontLayer === window else { return nil }
        // A small list that is hidden, such as one of suggestions, is not what the screen is for.
        let candidates = listsInWindow + heldLists.map(\.list).filter { $0.window == nil }
        let waiting = candidates.first { list in
            let isLarge = list.areaOnScreen > window.areaOnScreen / 2
            return list.hasNoRoom ? wasNeverPlaced(list) : isLarge && isWaitingForItems(list)
        }
        waiting.map(reveal)
        return waiting
    }

    /// The list after a step. One that was named, or that the app has only hidden, stays while it is in front.
    func list(after previous: (any ListView)?, named: (any ListView)?) -> (any ListView)? {
        let front = window.frontLayer
        if let named, named.isDescendant(of: front) { return named }
        return largestShown ?? previous.flatMap { $0.isDescendant(of: front) ? $0 : nil }
    }

    private var largestShown: (any ListView)? {
        let shown = Self.outermostLists(in: window.frontLayer).filter {
            $0.hiddenAncestors.isEmpty && $0.areaOnScreen > 0
        }
        return shown.max { $0.areaOnScreen < $1.areaOnScreen }
    }

    /// Whether the list will get items that are not the app's. Its own would have made the app show it.
    private func isWaitingForItems(_ list: any ListView) -> Bool {
        !screen.platform.scene.sections.isEmpty
            || (screen.platform.scene.samples && screen.platform.mayLackSomething && list.hasNoItems)
    }

    /// Whether code that might have placed the list was skipped.
    private func wasNeverPlaced(_ list: any ListView) -> Bool {
        SkipLog.shared.hasSkippedPlacing && (list.hiddenAncestors.isEmpty || isWaitingForItems(list))
    }

    private func reveal(_ list: any ListView) {
        let hidden = list.hiddenAncestors
        for view in hidden {
            view.isHidden = false
            view.alpha = 1
        }
        if !hidden.isEmpty {
            reportStandIn(
                .sample, for: "hidden list", affects: .look,
                "the app hides its list while that is empty, and it is shown for the sample items")
        }
        window.layoutUntilSettled()
        let root = screen.subject as? UIView ?? (screen.subject as? UIViewController)?.view ?? window
        guard list.hasNoRoom, list !== root else { return }
        let problem = list.window == nil ? "is never added to the screen" : "has no size"
        reportStandIn(
            .estimate, for: "list frame", affects: .frames,
            "the list \(problem) here, so it is given all the screen's")
        list.removeFromSuperview()
        NSLayoutConstraint.deactivate(list.constraints)
        list.translatesAutoresizingMaskIntoConstraints = true
        list.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        list.frame = root.bounds
        root.addSubview(list)
        window.layoutUntilSettled()
    }

    private func heldList(named name: String) -> any ListView {
        let held = heldLists
        if let found = held.first(where: { $0.name == name }) { return found.list }
        let others = held.isEmpty ? "it has none" : "it has " + held.map(\.name).joined(separator: ", ")
        endRun(
            Failure(
                .badInput,
                "\(screen.program.name) has no table or collection view in a property '\(name)'; \(others)"))
    }

    /// The lists in the properties of the screen, its children and their views.
    private var heldLists: [(name: String, list: any ListView)] {
        let controllers = ((screen.subject as? UIViewController).map { [$0] + $0.descendants } ?? []).filter(
            \.isViewLoaded)
        let owners: [UIResponder] =
            [[screen.subject], Array(controllers.dropFirst()), controllers.compactMap(\.viewIfLoaded)].flatMap
        { (group: [UIResponder]) in group }
        let properties = owners.flatMap {
            sequence(first: Mirror(reflecting: $0), next: \.superclassMirror).flatMap(\.children)
        }
        let builtIn = controllers.compactMap { controller -> (String, any ListView)? in
            if let list = (controller as? UICollectionViewController)?.collectionView {
                return ("collectionView", list)
            }
            return (controller as? UITableViewController)?.tableView.map {
                ("tableView", $0)
            }
        }
        return builtIn
            + properties.compactMap { label, value in
                // A lazy or boxed property keeps its value under a name of the compiler's.
                let name = (label?.replacingOccurrences(of: "$__lazy_storage_$_", with: "") ?? "").drop {
                    $0 == "_"
                }
                let wrapped = label?.first == "_" ? Mirror(reflecting: value).children.map(\.value) : []
                return ([value] + wrapped).lazy.compactMap { $0 as? any ListView }.first.map {
                    (String(name), $0)
                }
            }
    }

    private static func outermostLists(in view: UIView) -> [any ListView] {
        (view as? any ListView).map { [$0] } ?? view.subviews.flatMap(outermostLists)
    }
}

extension UIView {
    /// This view and those around it, as far as they hide it.
    var hiddenAncestors: [UIView] {
        sequence(first: self, next: \.superview).filter { $0.isHidden || $0.alpha < 0.01 }
    }

    var areaOnScreen: CGFloat {
        guard let window = window ?? self as? UIWindow else { return 0 }
        let size = convert(bounds, to: window).intersection(window.bounds).size
        return size.width * size.height
    }

    fileprivate var hasNoRoom: Bool { window == nil || bounds.width < 1 || bounds.height < 1 }
}

extension ListView {
    fileprivate var hasNoItems: Bool { !listCore.counts.own.contains { $0 > 0 } }
}

extension UIWindow {
    /// The foremost of what is presented that has something to scroll, or else the window itself.
    var frontLayer: UIView {
        let covers = layers.dropLast()
        return covers.first {
            $0.viewsFromHereDown.contains { $0 is UIScrollView && $0.hiddenAncestors.isEmpty }
        } ?? self
    }
}
