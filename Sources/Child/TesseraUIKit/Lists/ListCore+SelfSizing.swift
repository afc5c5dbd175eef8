import TesseraLayout

// UIKit measures cells as they come on screen. Measuring them all gives the frames of a list that has been
// scrolled through, which do not depend on the way there.
extension ListCore {
    func discardMeasures() {
        elementViews.measures = [:]
        elementViews.needsMeasuring = true
        progress.sizeDoubts = []
        layout.discardPreferredSizes()
    }

    /// The size that the content of an element's view needs when it is offered `size`, or `nil` if that traps.
    package func fittingSize(of element: UIView, in size: CGSize) -> CGSize? {
        callApp(.cell) { adapter.fittingSize(of: element, in: size) }
    }

    /// Offers the layout the preferred size of each element that has not given one for its present size.
    ///
    /// - Returns: Whether the layout took any, and so must be prepared again.
    func measureElements() -> Bool {
        let layout = layout
        guard view.bounds.size.model[view.scrollAxis.perpendicular] > 0, layout.maySelfSize else {
            return false
        }
        let measuresAll =
            elementViews.needsMeasuring && (layout is any EngineBacked || layout.hasTakenPreferredSize)
        let candidates =
            measuresAll
            ? askLayout {
                $0.elementsToMeasure(in: CGRect(origin: .zero, size: view.contentSize).union(view.bounds))
            } ?? []
            : elements(in: queriedRect).filter { $0.frame.intersects(view.bounds) }
        let hasResized = candidates.count { exists($0) && measure($0) } > 0
        if hasResized { layout.hasTakenPreferredSize = true }
        elementViews.needsMeasuring = hasResized
        return hasResized
    }

    private func measure(_ cached: UICollectionViewLayoutAttributes) -> Bool {
        let key = cached.key
        let size = cached.placement.size
        guard key.category != .decorationView, cached.placement.isFinite,
            let fixedAxes = layout.fixedAxes(forSelfSizing: cached)
        else { return false }
        if let known = elementViews.measures[key] {
            let axes = fixedAxes.isEmpty ? Set(Axis.allCases) : fixedAxes
            func matches(_ other: Size) -> Bool { axes.allSatisfy { abs(other[$0] - size[$0]) < 0.5 } }
            if matches(known.offered) || (fixedAxes.isEmpty && matches(known.preferred)) { return false }
        }
        let knownSize = mediator.preferredSize(for: cached)
        guard knownSize != nil || canHaveView(for: cached) else {
            note(doubt: "only \(ElementViews.limit) cells are measured; the rest keep their estimates")
            return false
        }
        guard let original = copy(cached), let offered = copy(cached) else { return false }
        var measured = ElementMeasure(offered)
        if let knownSize {
            offered.placement.size = knownSize
        } else {
            measured =
                withView(for: original) { measure($0, for: original, offering: offered, fixing: fixedAxes) }
                ?? measured
        }
        elementViews.measures[key] = (size, measured.attributes.placement.size)
        let isTaken = offer(measured.attributes, insteadOf: original)
        if isTaken { layout.hasTakenPreferredSize = true }
        measured.doubt.map(note)
        return isTaken
    }

    private func measure(
        _ element: UIView, for original: UICollectionViewLayoutAttributes,
        offering offered: UICollectionViewLayoutAttributes, fixing fixedAxes: Set<Axis>
    ) -> ElementMeasure {
        element.elementState.fixedAxes = fixedAxes
        return mediator.measure(element, for: original) {
            guard
                let preferred = callApp(
                    .cell, { adapter.preferredAttributes(of: element, fitting: offered) }),
                preferred.placement.isFinite,
                max(preferred.size.width, preferred.size.height) <= Limits.length
            else { return nil }
            return preferred
        }
    }

    /// Offers the layout an element's preferred attributes, and says whether it took them.
    private func offer(
        _ preferred: UICollectionViewLayoutAttributes, insteadOf original: UICollectionViewLayoutAttributes
    ) -> Bool {
        let context = askLayout { layout in
            layout.shouldInvalidateLayout(
                forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
                ? layout.invalidationContext(
                    forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
                : nil
        }
        guard let context = context ?? nil else { return false }
        invalidateLayout(using: context)
        return true
    }

    /// A doubt matters only to a layout that takes preferred sizes.
    private func note(doubt: String) {
        if layout is any EngineBacked || layout.hasTakenPreferredSize { progress.sizeDoubts.insert(doubt) }
    }

    private func copy(_ attributes: UICollectionViewLayoutAttributes) -> UICollectionViewLayoutAttributes? {
        askLayout { _ in attributes.copy() } as? UICollectionViewLayoutAttributes
    }
}
