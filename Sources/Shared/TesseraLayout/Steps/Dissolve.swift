/// The way through a step after which the screen is another: the old picture fades out over the new.
struct Dissolve {
    private let after: AttributeList
    /// The old window, with its elements as plain views.
    private var old: ViewAttributes

    init(from before: AttributeList, to after: AttributeList) {
        let offset = before.contentOffset
        let elements = before.elements.filter {
            !$0.isHidden && $0.boundingBox.intersects(before.visibleRect)
        }
        let views = elements.sorted { $0.zIndex < $1.zIndex }.compactMap { element -> ViewAttributes? in
            var view = element.ownView
            view?.frame = element.frame.offsetBy(dx: -offset.x, dy: -offset.y)
            view?.alpha = element.alpha
            view?.transform = element.transform
            return view
        }
        self.after = after
        old = ViewAttributes(
            className: "Before", frame: Rect(origin: .zero, size: before.window?.size ?? .zero))
        old.layer.background =
            before.style.background ?? Color(hex: before.appearance == .dark ? 0 : 0xFF_FFFF)
        old.views = (before.window?.views ?? []).map { $0.holding(views) }
    }

    func list(at fraction: Double) -> AttributeList {
        var list = after
        var fading = old
        fading.alpha = 1 - fraction
        list.window?.views.append(fading)
        return list
    }
}

extension ViewAttributes {
    fileprivate func holding(_ elements: [ViewAttributes]) -> ViewAttributes {
        var view = self
        view.views = holdsElements ? elements : views.map { $0.holding(elements) }
        view.holdsElements = false
        return view
    }
}
