// A scene's `offset` counts from rest, whereas UIKit's content offset counts from the content's corner.
extension AttributeList {
    /// The furthest that the user can scroll from rest.
    package var maximumOffset: Double {
        let axis = scrollDirection
        return max(0, contentSize[axis] + adjustedContentInset.total(on: axis) - viewport[axis])
    }

    /// How far from rest the list is scrolled.
    package var offset: Double { offset(at: contentOffset) }

    /// The content offset after scrolling `offset` from rest.
    package func contentOffset(scrolledBy offset: Double) -> Point {
        let inset = adjustedContentInset
        var point = Point(x: 0 - inset.left, y: 0 - inset.top)
        if restsAtRight {
            point.x = contentSize.width + inset.right - viewport.width - offset
        } else {
            point[scrollDirection] += offset
        }
        return point
    }

    /// How far from rest `contentOffset` is.
    package func offset(at contentOffset: Point) -> Double {
        let travel = contentOffset[scrollDirection] - self.contentOffset(scrolledBy: 0)[scrollDirection]
        return restsAtRight ? 0 - travel : travel
    }

    private var restsAtRight: Bool { scrollDirection == .horizontal && layoutDirection == .rightToLeft }
}
