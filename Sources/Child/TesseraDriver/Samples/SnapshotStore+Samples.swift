import TesseraUIKit

/// A diffable data source's store, which must know of invented items, since the app asks it about them.
@MainActor protocol SampleHolding: AnyObject {
    var hasBeenApplied: Bool { get }
    /// How many sections it can name when it has none of its own.
    var sampleSectionCount: Int { get }

    /// Invents what it lacks of `counts`, or with `nil` goes back to the app's own.
    func pad(to counts: [Int]?)
}

extension SnapshotStore: SampleHolding {
    private static var mostSampleSections: Int { 32 }

    var sampleSectionCount: Int {
        // Only an enum says how many sections there may be.
        let names: [Section] = sampleIdentifiers(Self.mostSampleSections + 1)
        return (1...Self.mostSampleSections).contains(names.count) ? names.count : 1
    }

    func pad(to counts: [Int]?) {
        substitute = nil
        guard let counts else { return }
        var snapshot = own
        let sections: [Section] = sampleIdentifiers(counts.count + own.numberOfSections)
        let missing = max(0, counts.count - own.numberOfSections)
        snapshot.appendSections(Array(sections.filter { own.indexOfSection($0) == nil }.prefix(missing)))
        let names: [Item] = sampleIdentifiers(counts.reduce(own.numberOfItems, +))
        var unused = names.filter { own.sectionIdentifier(containingItem: $0) == nil }[...]
        for (section, count) in zip(snapshot.sectionIdentifiers, counts) {
            let wanted = max(0, count - own.numberOfItems(inSection: section))
            let named = Array(unused.prefix(wanted))
            unused = unused.dropFirst(wanted)
            snapshot.appendItems(named, toSection: section)
            snapshot.unnamedItemCounts[section] = wanted - named.count
        }
        substitute = snapshot
    }
}
