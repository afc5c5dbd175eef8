import TesseraLayout

/// The number of items in each section, as a list last read them.
package struct ItemCounts: Equatable {
    /// Those that the list shows.
    package let shown: [Int]
    /// Those that the app has. A count that trapped is 0.
    package let own: [Int]
    /// Whether the mediator has chosen the items, so that the app's own arithmetic does not apply to them.
    package let areMediated: Bool

    package init(own: [Int], shown: [Int]? = nil) {
        self.own = own
        self.shown = shown ?? own
        areMediated = shown != nil
    }
}

extension ListCore {
    package var counts: ItemCounts {
        if let loadedCounts { return loadedCounts }
        // A data source may ask the view for its counts while it is being asked for them.
        loadedCounts = ItemCounts(own: [])
        let counts = mediator.counts(asking: askForCounts)
        loadedCounts = counts
        countsVersion += 1
        return counts
    }

    package func hasItem(at indexPath: IndexPath) -> Bool {
        let shown = counts.shown
        return indexPath.count == 2 && shown.indices.contains(indexPath.section)
            && (0..<shown[indexPath.section]).contains(indexPath.item)
    }

    func itemCount(inSection section: Int) -> Int {
        if !counts.shown.indices.contains(section) { forgetCountsIfUnused() }
        let shown = counts.shown
        guard shown.indices.contains(section) else {
            raiseException("section \(section) was asked of a \(name) with \(shown.count) sections")
        }
        return shown[section]
    }

    /// Apps fill their data in before the first layout without reloading.
    func forgetCountsIfUnused() {
        guard !progress.hasShownElements, !progress.isLayingOut, !progress.isPreparing, !progress.isCounting
        else {
            return
        }
        loadedCounts = nil
        progress.needsPrepare = true
    }

    /// Takes in a change to the mediator. The cells stay unless the counts are now others.
    package func reloadIfCountsDiffer() {
        let old = loadedCounts.take()
        let version = countsVersion
        guard counts.shown == old?.shown, counts.own == old?.own else { return startOver() }
        (layout as? any EngineBacked)?.engine.discard()
        if counts.areMediated { discardMeasures() } else { countsVersion = version }
        surroundingsDidChange()
    }

    private func askForCounts() -> [Int?] {
        guard dataSource != nil else { return [] }
        progress.isCounting = true
        defer { progress.isCounting = false }
        let unknown = [Int](
            repeating: 0, count: limited(callApp(.count, adapter.sectionCount) ?? 0, "sections"))
        loadedCounts = ItemCounts(own: unknown)
        return unknown.indices.map { section in
            callApp(.count) { adapter.itemCount(inSection: section) }.map {
                limited($0, "items in section \(section)")
            }
        }
    }

    /// Endless carousels claim more items than could ever be laid out.
    private func limited(_ count: Int, _ what: @autoclosure () -> String) -> Int {
        guard count > Limits.items else { return max(0, count) }
        reportStandIn(
            .unsupported, for: "item count", affects: .items,
            "the data source has \(count) \(what()); only the first 10,000 are laid out")
        return 10_000
    }
}
