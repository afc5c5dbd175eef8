import TesseraLayout

/// The number of items in each section, as the view last read them.
package struct ItemCounts {
    /// Those that the view shows.
    package var shown: [Int]
    /// Those that the app has. A count that trapped is 0.
    package var own: [Int]
    /// Whether some of those shown are samples.
    package var hasSamples: Bool = false
}

/// A data source that must know of invented items, since the app asks it about them.
@MainActor protocol SampleHolding: AnyObject {
    /// How many sections it can name when it has none of its own.
    var sampleSectionCount: Int { get }

    /// Invents what it lacks of `counts`, or with `nil` goes back to the app's own.
    func pad(to counts: [Int]?)
}

extension UICollectionView {
    package var counts: ItemCounts {
        if let loadedCounts { return loadedCounts }
        // A data source may ask the view for its counts while it is being asked for them.
        loadedCounts = ItemCounts(shown: [], own: [])
        let counts = readCounts()
        loadedCounts = counts
        return counts
    }

    package func hasItem(at indexPath: IndexPath) -> Bool {
        let shown = counts.shown
        return indexPath.count == 2 && shown.indices.contains(indexPath.section)
            && (0..<shown[indexPath.section]).contains(indexPath.item)
    }

    /// Where the app's data has the item that is shown at `indexPath`.
    func appIndexPath(for indexPath: IndexPath) -> IndexPath {
        supplied.editedItem(at: indexPath)?.appIndexPath ?? indexPath
    }

    /// Whether the app's data lacks the item, or for an element that is no cell, any item of its section.
    func isInvented(_ key: ElementKey) -> Bool {
        let (counts, place) = (
            counts, key.category == .cell ? appIndexPath(for: key.indexPath) : key.indexPath
        )
        guard let section = place.first, counts.shown.indices.contains(section) else { return false }
        guard counts.own.indices.contains(section) else { return true }
        return key.category == .cell
            ? place.item >= counts.own[section] : counts.own[section] == 0 && counts.shown[section] > 0
    }

    /// Runs the app's code while its data source holds only its own items.
    package func withoutSamples(_ body: () -> Void) {
        let holder = dataSource as? any SampleHolding
        holder?.pad(to: nil)
        body()
        if let loadedCounts, loadedCounts.shown != loadedCounts.own { holder?.pad(to: loadedCounts.shown) }
    }

    /// Takes in a change to what is supplied. The cells stay unless the counts are now others.
    package func reloadIfCountsDiffer() {
        let old = loadedCounts
        loadedCounts = nil
        guard counts.shown == old?.shown, counts.own == old?.own else { return startOver() }
        (collectionViewLayout as? any EngineBacked)?.engine.discard()
        if supplied.replacesCounts { discardMeasures() }
        surroundingsDidChange()
    }

    private func readCounts() -> ItemCounts {
        let holder = dataSource as? any SampleHolding
        holder?.pad(to: nil)
        let answers = askForCounts()
        let own = answers.map { $0 ?? 0 }
        var counts = ItemCounts(shown: own, own: own)
        if let edited = supplied.editedItems {
            counts.shown = edited.map(\.count)
        } else if supplied.replacesCounts {
            counts.shown = supplied.sections.map(\.items.count)
        } else if let size = supplied.samples, answers.contains(nil) || !own.contains(where: { $0 > 0 }) {
            let isEmpty = !own.contains { $0 > 0 }
            let sectionCount = own.isEmpty ? min(holder?.sampleSectionCount ?? 1, size.sections) : own.count
            let each = max(min(size.items, 4), size.items / sectionCount)
            counts.shown = (0..<sectionCount).map { isEmpty ? each : answers[$0] ?? each }
            counts.hasSamples = true
        }
        if counts.shown != own { holder?.pad(to: counts.shown) }
        return counts
    }

    /// The data source's count for each section, or `nil` where that trapped.
    private func askForCounts() -> [Int?] {
        guard let dataSource else { return supplied.isLayoutAlone ? [0] : [] }
        let sectionCount = responder(to: (any SectionCountCallback).self, for: dataSource).map { counter in
            callApp(.count) { counter.numberOfSections(in: self) } ?? 0
        }
        let unknown = [Int](repeating: 0, count: limited(sectionCount ?? 1, "sections"))
        loadedCounts = ItemCounts(shown: unknown, own: unknown)
        return unknown.indices.map { section in
            callApp(.count) { dataSource.collectionView(self, numberOfItemsInSection: section) }
                .map { limited($0, "items in section \(section)") }
        }
    }

    private func limited(_ count: Int, _ what: String) -> Int {
        guard count > Limits.items else { return max(0, count) }
        reportStandIn(
            .unsupported, for: "item count", affects: .items,
            "the data source has \(count) \(what); only the first 10,000 are laid out")
        return 10_000
    }
}
