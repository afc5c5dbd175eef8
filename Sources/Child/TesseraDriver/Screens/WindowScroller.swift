import TesseraLayout
import TesseraUIKit

/// Scrolls a screen that has no list, by its largest scroll view.
///
/// The attribute list's viewport is then the window. So offsets and insets count from the window's edges, and not
/// from the scroll view's.
@MainActor struct WindowScroller {
    private let window: UIWindow
    let view: UIScrollView?

    init(in window: UIWindow) {
        func scrollViews(in view: UIView) -> [UIScrollView] {
            guard !view.isHidden, view.alpha > 0 else { return [] }
            return (view as? UIScrollView).map { [$0] } ?? view.subviews.flatMap(scrollViews)
        }
        self.window = window
        view = scrollViews(in: window.frontLayer).max { $0.areaOnScreen < $1.areaOnScreen }
    }

    /// The attribute list, with no window and no elements.
    func outline(for scene: Scene) -> AttributeList {
        var list = scene.emptyAttributeList
        list.viewport = window.bounds.size.model
        list.safeArea = 0
        list.contentInset = 0
        guard let view else { return list }
        let frame = view.convert(view.bounds, to: nil)
        let margins = Insets(
            top: frame.minY, left: frame.minX, bottom: window.bounds.maxY - frame.maxY,
            right: window.bounds.maxX - frame.maxX)
        list.contentSize = view.contentSize.model
        list.contentInset = view.adjustedContentInset.model + margins
        list.contentOffset = Point(x: view.contentOffset.x - frame.minX, y: view.contentOffset.y - frame.minY)
        let overflows = Axis.allCases.filter {
            list.contentSize[$0] + list.contentInset.total(on: $0) > list.viewport[$0] + 0.5
        }
        list.scrollDirection = overflows == [.horizontal] ? .horizontal : .vertical
        return list
    }

    /// Says whether anything moved.
    func scroll(to offset: Point) -> Bool {
        guard let view else { return false }
        let origin = view.convert(view.bounds.origin, to: nil)
        let own = CGPoint(x: offset.x + origin.x, y: offset.y + origin.y)
        guard abs(own.x - view.contentOffset.x) + abs(own.y - view.contentOffset.y) > lengthTolerance else {
            return false
        }
        _ = callApp(.setUp) { view.contentOffset = own }
        return true
    }

    /// Where scrolling comes to rest: at a whole page, if the view pages.
    func targetContentOffset(forProposed proposed: Point, in scene: Scene) -> Point {
        let list = outline(for: scene)
        guard let view, view.isPagingEnabled, case let page = view.bounds.size.model[list.scrollDirection],
            page > 0
        else { return proposed }
        let offset = (list.offset(at: proposed) / page).rounded() * page
        return list.contentOffset(scrolledBy: min(max(0, offset), list.maximumOffset))
    }
}
