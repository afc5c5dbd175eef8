import TesseraLayout

// UIKit measures cells as they come on screen. Measuring them all gives the frames of a collection that has been
// scrolled through, which do not depend on the way there.
extension UICollectionView {
    package func discardMeasures() {
        guard !supplied.isLayoutAlone else { return }
        (elementViews.measures, elementViews.needsMeasuring, progress.sizeDoubts) = ([:], true, [])
        (collectionViewLayout as? any EngineBacked)?.engine.discardPreferredSizes()
    }

    /// Offers the layout the preferred size of each element that has not given one for its present size.
    ///
    /// - Returns: Whether the layout took any, and so must be prepared again.
    func measureElements() -> Bool {
        let layout = collectionViewLayout
        guard bounds.size.model[scrollAxis.perpendicular] > 0, layout.maySelfSize else { return false }
        let measuresAll =
            elementViews.needsMeasuring && (layout is any EngineBacked || layout.hasTakenPreferredSize)
        let whole = CGRect(origin: .zero, size: contentSize).union(bounds)
        let candidates =
            measuresAll
            ? elements(
                in: layout is UICollectionViewCompositionalLayout
                    ? whole.insetBy(dx: -1e15, dy: -1e15) : whole)
            : elements(in: queriedRect).filter { $0.frame.intersects(bounds) }
        let hasResized = candidates.count { exists($0) && measure($0) } > 0
        if hasResized { layout.hasTakenPreferredSize = true }
        elementViews.needsMeasuring = hasResized
        return hasResized
    }

    /// Offers the layout an element's preferred attributes, and says whether it took them.
    package func offer(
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

    private func measure(_ cached: UICollectionViewLayoutAttributes) -> Bool {
        let (key, size) = (cached.key, cached.placement.size)
        guard key.category != .decorationView, cached.placement.isFinite,
            let fixedAxes = collectionViewLayout.fixedAxes(forSelfSizing: cached)
        else { return false }
        if let known = elementViews.measures[key] {
            let axes = fixedAxes.isEmpty ? Set(Axis.allCases) : fixedAxes
            func matches(_ other: Size) -> Bool { axes.allSatisfy { abs(other[$0] - size[$0]) < 0.5 } }
            if matches(known.offered) || (fixedAxes.isEmpty && matches(known.preferred)) { return false }
        }
        guard let original = askLayout({ _ in cached.copy() }) as? UICollectionViewLayoutAttributes else {
            return false
        }
        let measured = withView(for: original) { view in
            view.fixedAxes = fixedAxes
            return preferredAttributes(of: view, for: original)
        }
        let preferred = measured?.attributes ?? original
        elementViews.measures[key] = (size, preferred.placement.size)
        let isTaken = offer(preferred, insteadOf: original)
        let doubt =
            measured.map(\.doubt)
            ?? "only \(ElementViews.limit) cells are measured; the rest keep their estimates"
        if let doubt,
            isTaken || collectionViewLayout is any EngineBacked || collectionViewLayout.hasTakenPreferredSize
        {
            progress.sizeDoubts.insert(doubt)
        }
        return isTaken
    }

    /// What the view asks for, and why the app might ask for something else.
    private func preferredAttributes(
        of view: UICollectionReusableView, for original: UICollectionViewLayoutAttributes
    ) -> (attributes: UICollectionViewLayoutAttributes, doubt: String?) {
        let copy = original.copy() as? UICollectionViewLayoutAttributes ?? original
        if let size = suppliedSize(for: original, madeAs: view.origin) {
            copy.placement.size = size
            return (copy, nil)
        }
        let what = original.representedElementKind.map { "a view of kind \($0)" } ?? "a cell"
        guard view.origin != .placeholder else {
            return (copy, "\(what) could not be made here, so it keeps its estimated size")
        }
        let skippedBefore = platform.skippedStatementCount
        guard let preferred = callApp(.cell, { view.preferredLayoutAttributesFitting(copy) }),
            preferred.placement.isFinite, max(preferred.size.width, preferred.size.height) <= Limits.length
        else {
            return (original, "\(type(of: view)) could not be measured here, so it keeps its estimated size")
        }
        view.sizeDoubts.noteSkips(since: skippedBefore)
        return (preferred, view.doubt(aboutFitting: original.size))
    }

    /// The size that a step or the scene gives an element that the app cannot size.
    private func suppliedSize(
        for attributes: UICollectionViewLayoutAttributes, madeAs origin: UICollectionReusableView.Origin
    ) -> Size? {
        let (size, element) = (attributes.placement.size, attributes.model)
        var item = element.kind == .cell ? supplied.editedItem(at: attributes.indexPath)?.given : nil
        if item == nil, origin != .app {
            let section = element.section.flatMap { supplied.sections.dropFirst($0).first }
            let view =
                element.kind == .header ? section?.header : element.kind == .footer ? section?.footer : nil
            item =
                element.kind == .cell
                ? supplied.item(at: attributes.indexPath)
                : view.map { Item(width: $0.width, height: $0.height) }
        }
        guard let item, !item.isPlaceholder else { return nil }
        if item.width != nil || item.height != nil {
            return Size(width: item.width ?? size.width, height: item.height ?? size.height)
        }
        guard origin == .placeholder || item.ratio != nil else { return nil }
        let scene = Scene(
            viewport: bounds.size.model, style: supplied.style, sections: [Section(items: [item])])
        let height = try? scene.height(
            ofItem: 0, inSection: 0, fittingWidth: size.width, measuring: platform.measurer)
        return height.map { Size(width: size.width, height: $0) }
    }

    /// A flow delegate's size for an item. Where it traps on one that the app lacks, the scene's size stands in.
    func size(
        ofItemAt indexPath: IndexPath, in layout: UICollectionViewLayout, from delegate: any ItemSizeCallback
    )
        -> CGSize?
    {
        let place = appIndexPath(for: indexPath)
        if let size = callApp(
            .layout, { delegate.collectionView(self, layout: layout, sizeForItemAt: place) })
        {
            return stepSize(at: indexPath, else: visibleSize(size, at: indexPath, in: layout))
        }
        let item = supplied.editedItem(at: indexPath)?.given ?? supplied.item(at: indexPath)
        guard !supplied.isLayoutAlone, let width = item?.width, let height = item?.height else {
            layoutFailed()
            return nil
        }
        reportStandIn(
            .estimate, for: "sizeForItemAt", affects: .frames,
            "sizeForItemAt trapped, so the scene's sizes are used")
        return CGSize(width: width, height: height)
    }

    /// Delegates give no size to an item that they do not know, which would leave a screen of samples blank.
    private func visibleSize(_ size: CGSize, at indexPath: IndexPath, in layout: UICollectionViewLayout)
        -> CGSize
    {
        guard size.width == 0 || size.height == 0, counts.hasSamples,
            isInvented(ElementKey(.cell, kind: nil, at: indexPath)),
            let own = (layout as? UICollectionViewFlowLayout)?.itemSize
        else { return size }
        reportStandIn(
            .estimate, for: "itemSize", affects: .frames,
            "sizeForItemAt gives the sample items no size, so the layout's itemSize is used")
        return CGSize(
            width: size.width == 0 ? own.width : size.width,
            height: size.height == 0 ? own.height : size.height)
    }

    /// `size`, with the lengths that a step gave the item in their place.
    func stepSize(at indexPath: IndexPath, else size: CGSize) -> CGSize {
        guard let given = supplied.editedItem(at: indexPath)?.given else { return size }
        return CGSize(width: given.width ?? size.width, height: given.height ?? size.height)
    }
}
