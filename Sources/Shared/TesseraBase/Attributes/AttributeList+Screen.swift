extension AttributeList {
    /// Whether this is a screen with no collection view or table, so that its window's views are all there is.
    package var isScreenWithoutList: Bool {
        guard let window else { return false }
        return elements.isEmpty && sections.isEmpty && window.views.enclosingElements.isEmpty
    }

    /// The collection view or table whose elements these are.
    package var listView: ViewAttributes? { window?.views.enclosingElements.dropLast().last }

    /// The views that the list shows in front of its elements, such as a table's header view, in content coordinates.
    package var viewsAmongElements: [ViewAttributes] {
        (listView?.views ?? []).drop { !$0.holdsElements }.dropFirst().map { view in
            var moved = view
            moved.frame = view.frame.offsetBy(dx: contentOffset.x, dy: contentOffset.y)
            return moved
        }
    }
}

extension [ViewAttributes] {
    /// The view that holds the elements and its ancestors, outermost first.
    package var enclosingElements: [ViewAttributes] {
        for view in self {
            let inner = view.views.enclosingElements
            if view.holdsElements || !inner.isEmpty { return [view] + inner }
        }
        return []
    }
}
