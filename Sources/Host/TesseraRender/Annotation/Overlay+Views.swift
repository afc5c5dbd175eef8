import TesseraBase

// A redline of the app's own views.
extension Overlay {
    private static let viewColor: Color = Color(hex: 0x00_8A99)

    /// Outlines the labels, images and named views of every element, and measures those of the first of each class.
    mutating func markViews(in elements: [Attributes]) {
        var measured: Set<String> = []
        for element in elements where element.transform == .identity {
            guard let own = element.ownView else { continue }
            let views = outlineNotable(own.views.flattened(from: element.frame.origin), in: element.frame)
            guard !views.isEmpty, window.contains(element.frame), measured.insert(own.className).inserted
            else { continue }
            measure(views, in: element.frame)
        }
    }

    /// Outlines and measures the labels, images, controls and named views around the list, if there is one.
    mutating func markWindowViews(of list: AttributeList) {
        let shown = list.windowViews.filter { $0.frame.intersects(window) && $0.frame != list.visibleRect }
        measure(outlineNotable(shown, in: window), in: window)
    }

    /// Outlines the views that hold no others or have a name, and gives them.
    private mutating func outlineNotable(_ views: [ViewAttributes], in container: Rect) -> [ViewAttributes] {
        let notable = views.filter { view in
            let hasPlace = view.frame.isFinite && view.frame.shortSide > 0 && view.transform == .identity
            return hasPlace && view.frame != container && (view.views.isEmpty || view.id != nil)
        }
        for view in notable { outline(view.frame, Self.viewColor.withAlpha(150), thickness: 0.5) }
        return notable
    }

    private mutating func measure(_ views: [ViewAttributes], in container: Rect) {
        let leaves = views.filter(\.views.isEmpty).map(\.frame)
        for axis in Axis.allCases {
            for edge in Gap.around(leaves, in: container, along: axis) { measure(edge, Self.viewColor) }
            for gap in Gap.between(leaves, along: axis) { measure([gap], Self.viewColor) }
        }
        for view in views.prefix(32) {
            let frame = view.frame
            label((view.id.map { $0 + " " } ?? "") + text(for: frame.size), Self.viewColor) { plate in
                [Point(x: frame.maxX - plate.width / 2, y: frame.center.y), frame.center]
            }
        }
    }
}
