/// The row of an orthogonal section: how long it is, and where it rests.
struct OrthogonalRow: Sendable {
    /// A group's place along the row.
    struct Group: Sendable {
        /// Where its edge spacing begins.
        let start: Double
        let center: Double
    }

    let behavior: CompositionalLayout.OrthogonalScrollingBehavior
    let groups: [Group]
    let viewLength: Double
    let leadingInset: Double
    let trailingInset: Double
    let groupsLength: Double
    /// Whether a `continuous` row too rests within its ends.
    let isHeldToEnds: Bool

    var contentLength: Double { leadingInset + groupsLength + trailingInset }
    var maximumOffset: Double { max(0, contentLength - viewLength) }

    /// Where the row lies when a scene gives it `offset`, or none.
    func restingOffset(for offset: ScrollOffset?, snapping: Bool) -> Double {
        if let offset, !snapping { return offset.resolved(maximum: maximumOffset) }
        guard let offset else { return behavior == .groupPagingCentered ? targetOffset(for: -.infinity) : 0 }
        guard offset == .end, behavior != .continuous else {
            return targetOffset(for: offset.resolved(maximum: maximumOffset))
        }
        return behavior == .groupPagingCentered ? targetOffset(for: .infinity) : maximumOffset
    }

    func targetOffset(for proposed: Double) -> Double {
        switch behavior {
        case .none, .continuous:
            return isHeldToEnds ? clamped(proposed) : proposed
        case .paging where proposed >= maximumOffset, .groupPaging where proposed >= maximumOffset,
            .continuousGroupLeadingBoundary where proposed >= maximumOffset:
            return maximumOffset
        case .paging:
            let page = viewLength - leadingInset - trailingInset
            return clamped(page > 0 ? (proposed / page).rounded() * page : proposed)
        case .groupPaging, .continuousGroupLeadingBoundary:
            return clamped(nearest(to: proposed) { $0.start - leadingInset })
        case .groupPagingCentered:
            // Not clamped: UIKit centres the first and last groups too.
            return nearest(to: proposed) { $0.center - (leadingInset + viewLength - trailingInset) / 2 }
        }
    }

    private func clamped(_ offset: Double) -> Double { min(max(offset, 0), maximumOffset) }

    /// The offset nearest to `proposed` among those that `offset` gives the groups; the first on a tie.
    private func nearest(to proposed: Double, offset: (Group) -> Double) -> Double {
        guard !groups.isEmpty else { return 0 }
        let reached = lastCount(upTo: groups.count - 1) {
            proposed > (offset(groups[$0 - 1]) + offset(groups[$0])) / 2 + lengthTolerance
        }
        return offset(groups[reached])
    }
}
