/// An attribute list that answers queries. Its frames are fixed: scrolling moves only the viewport.
package struct StoredLayout: PreparedLayout {
    private var list: AttributeList

    package init(_ list: AttributeList) { self.list = list }

    package func attributeList(_ coverage: Coverage) -> AttributeList {
        var covered = list
        switch coverage {
        case .outline: covered.elements = []
        case .visible: covered.elements = attributes(in: list.visibleRect)
        case .all: break
        }
        return covered
    }

    package func attributes(in rect: Rect) -> [Attributes] {
        list.elements.filter { $0.boundingBox.intersects(rect) }
    }

    package func attributes(forItem item: Int, inSection section: Int) -> Attributes? {
        list.elements.first { $0.kind == .cell && $0.section ?? 0 == section && $0.item == item }
    }

    package func targetContentOffset(forProposed proposed: Point) -> Point { proposed }

    package func scrolled(to contentOffset: Point) -> any PreparedLayout {
        var moved = list
        moved.contentOffset = contentOffset
        return StoredLayout(moved)
    }

    package func targetOffset(forProposed proposed: Double, inSection section: Int) -> Double { proposed }

    package func scrolled(section: Int, to offset: Double) throws -> any PreparedLayout {
        throw TesseraError(
            "an attribute list cannot be laid out again, which scrolling a section needs; use its scene")
    }
}
