import TesseraLayout

/// What an update did, from which its animation can be drawn.
package struct UpdateRecord {
    /// The new index of each section that stayed.
    package var sections: [Int: Int]
    /// The new place of each item that stayed.
    package var items: [IndexPath: IndexPath]
    /// Where the layout wants elements to come from, by their new names.
    package var initial: [ElementKey: UICollectionViewLayoutAttributes] = [:]
    /// Where it wants elements to go, by their old names.
    package var final: [ElementKey: UICollectionViewLayoutAttributes] = [:]

    /// The element's name after the update, or `nil` if it went.
    package func key(after key: ElementKey) -> ElementKey? {
        var moved = key
        if key.category == .cell {
            guard let place = items[key.indexPath] else { return nil }
            moved.indexPath = place
        } else if let section = key.indexPath.first {
            guard let place = sections[section] else { return nil }
            moved.indexPath[0] = place
        }
        return moved
    }
}

extension UICollectionView {
    func update(_ items: [UICollectionViewUpdateItem]) { gatherUpdates { pendingUpdate? += items } }

    /// Makes one update of all that `body` asks for. The scene decides the items of a layout that runs alone.
    func gatherUpdates(_ body: () -> Void) {
        guard pendingUpdate == nil, !supplied.isLayoutAlone else { return body() }
        let old = progress.hasShownElements && !progress.isLayingOut ? loadedCounts : nil
        if old != nil, progress.needsPrepare, hasAppKeptCounts { layOutElements() }
        pendingUpdate = []
        _ = callApp(.setUp, body)
        let items = pendingUpdate ?? []
        pendingUpdate = nil
        // With nothing on screen UIKit just reloads. Invented items are unknown to the app's arithmetic.
        guard let old, old.shown == old.own, loadedCounts != nil, supplied.editedItems == nil else {
            return startOver()
        }
        perform(items)
    }

    /// Takes the layout through UIKit's sequence for an update. The data source already has the new counts.
    package func perform(_ updates: [UICollectionViewUpdateItem]) {
        let before = counts
        let leaving = progress.shownElements.map(\.key)
        loadedCounts = nil
        if counts.hasSamples && !before.hasSamples { return startOver() }
        let mapping: IndexMapping
        do {
            mapping = try IndexMapping(updates, from: before.shown, to: counts.shown)
        } catch {
            startOver()
            return refuseUpdate((error as? TesseraError)?.diagnostics.first?.message ?? "\(error)")
        }
        var record = UpdateRecord(sections: mapping.sections, items: mapping.items)
        moveViews(by: record)
        let context = collectionViewLayout.makeInvalidationContext()
        (context.changesCounts, progress.needsPrepare) = (true, true)
        invalidateLayout(using: context)
        prepareLayoutIfNeeded()
        _ = askLayout { $0.prepare(forCollectionViewUpdates: updates) }
        readContentSize()
        moveToTargetOffset()
        noteTransitions(in: &record, of: leaving)
        _ = askLayout { $0.finalizeCollectionViewUpdates() }
        setNeedsLayout()
        updateObserver?(record)
    }

    /// Keeps the offset within the new range, and lets the layout and the delegate choose another.
    package func moveToTargetOffset() {
        let proposed = clamped(contentOffset)
        var target = askLayout { $0.targetContentOffset(forProposedContentOffset: proposed) } ?? proposed
        if let delegate = responder(to: (any TargetContentOffsetCallback).self, for: delegate) {
            target =
                callApp(.layout) {
                    delegate.collectionView(self, targetContentOffsetForProposedContentOffset: target)
                } ?? target
        }
        contentOffset = target.x.isFinite && target.y.isFinite ? clamped(target) : proposed
        prepareLayoutIfNeeded()
    }

    private func clamped(_ offset: CGPoint) -> CGPoint {
        let inset = adjustedContentInset
        return CGPoint(
            x: max(-inset.left, min(offset.x, contentSize.width + inset.right - bounds.width)),
            y: max(-inset.top, min(offset.y, contentSize.height + inset.bottom - bounds.height)))
    }

    /// Whether the old items can still be laid out, since the app has not changed its data yet.
    private var hasAppKeptCounts: Bool {
        let old = loadedCounts
        loadedCounts = nil
        defer { loadedCounts = old }
        return counts.own == old?.own
    }

    /// A skipped statement may have been the one that changed the data, so only a whole run is blamed.
    private func refuseUpdate(_ reason: String) {
        guard platform.skippedStatementCount > 0 || supplied.failurePolicy != .fail else {
            raiseException(reason)
        }
        reportStandIn(
            .trapped, for: "batch update", affects: .items, "\(reason); the data was reloaded instead")
    }

    private func moveViews(by record: UpdateRecord) {
        for key in elementViews.shown.keys
        where supplied.isLayoutAlone || key.category != .cell || record.key(after: key) == nil {
            hide(key)
        }
        elementViews.shown = Dictionary(
            elementViews.shown.compactMap { key, view in record.key(after: key).map { ($0, view) } }
        ) { first, _ in first }
        elementViews.offScreen = [:]
        selection = selection.compactMap { record.items[$0] }
        discardMeasures()
        (collectionViewLayout as? any EngineBacked)?.engine.discardPreferredSizes()
    }

    /// UIKit's default for an item that comes or goes: transparent, where it will be or was.
    func fadingAttributes(ofItemAt indexPath: IndexPath, isAppearing: Bool)
        -> UICollectionViewLayoutAttributes?
    {
        let key = ElementKey(.cell, kind: nil, at: indexPath)
        let resting =
            isAppearing
            ? hasItem(at: indexPath) ? collectionViewLayout.layoutAttributesForItem(at: indexPath) : nil
            : progress.shownElements.first { $0.key == key }
        let attributes = resting?.copy() as? UICollectionViewLayoutAttributes
        attributes?.alpha = 0
        return attributes
    }

    /// Asks for the initial and final attributes of the elements on screen that come and go.
    private func noteTransitions(in record: inout UpdateRecord, of old: [ElementKey]) {
        let new = elements(in: queriedRect).filter { exists($0) && $0.frame.intersects(bounds) }.map(\.key)
        let (keptItems, keptOthers) = (Set(record.items.values), Set(old.compactMap(record.key)))
        let present = Set(new)
        for key in old {
            let moved = record.key(after: key)
            guard moved == nil || (key.category != .cell && moved.map(present.contains) == false) else {
                continue
            }
            record.final[key] = askLayout { $0.transitionAttributes(for: key, isAppearing: false) } ?? nil
        }
        for key in new
        where key.category == .cell ? !keptItems.contains(key.indexPath) : !keptOthers.contains(key) {
            record.initial[key] = askLayout { $0.transitionAttributes(for: key, isAppearing: true) } ?? nil
        }
    }
}

extension UICollectionViewLayout {
    fileprivate func transitionAttributes(for key: ElementKey, isAppearing: Bool)
        -> UICollectionViewLayoutAttributes?
    {
        let (kind, place) = (key.kind ?? "", key.indexPath)
        let attributes =
            switch (key.category, isAppearing) {
            case (.cell, true): initialLayoutAttributesForAppearingItem(at: place)
            case (.cell, false): finalLayoutAttributesForDisappearingItem(at: place)
            case (.supplementaryView, true):
                initialLayoutAttributesForAppearingSupplementaryElement(ofKind: kind, at: place)
            case (.supplementaryView, false):
                finalLayoutAttributesForDisappearingSupplementaryElement(ofKind: kind, at: place)
            case (.decorationView, true):
                initialLayoutAttributesForAppearingDecorationElement(ofKind: kind, at: place)
            case (.decorationView, false):
                finalLayoutAttributesForDisappearingDecorationElement(ofKind: kind, at: place)
            }
        return attributes?.copy() as? UICollectionViewLayoutAttributes
    }
}
