/// Decides whether a crash is the app's own, or may follow from something that was left out or invented.
///
/// A wrong verdict of "the app's" would refuse a sound screen, whereas a crash that is excused is still a stand-in,
/// and fails a test that has not seen it. So every doubt excuses.
struct CrashJudge {
    /// Whether code has been left out that might have changed what other code reads.
    var hasLostCode: Bool = false
    /// The properties that only the screen's owner sets, and that have been read with no value.
    var missingState: Set<Int> = []
    /// Whether the app has been given a sample for an argument, a property or a response.
    var hasInventedValues: Bool = false
    /// Whether the list may be showing items that the app lacks, from `beginTryingItems` on.
    var hasInventedItems: Bool = false

    /// Counts reads and statements, so that the order of two can be told.
    private(set) var moment: Int = 0
    private(set) var lastEmptyRead: (property: Int, moment: Int)?
    private var lastAbsence: Int = -1
    private var isTryingItems: Bool = false
    private var firstUnexplained: (crash: Crash, mayBeOfItems: Bool)?

    /// The first crash that nothing excuses. Whatever came after it may have followed from it.
    var crashOfApp: Crash? {
        firstUnexplained.flatMap { $0.mayBeOfItems && hasInventedItems ? nil : $0.crash }
    }

    mutating func advance() -> Int {
        moment += 1
        return moment
    }

    mutating func noteEmptyRead(of property: Int) { lastEmptyRead = (property, advance()) }

    /// UIKit has answered `nil` for something that the running app might have.
    mutating func noteAbsence() { lastAbsence = advance() }

    /// From now on a crash may come of sample items, which are reported only once they have been shown.
    mutating func beginTryingItems() { isTryingItems = true }

    /// `start` is the moment from which the code that crashed has been gathering its values.
    mutating func consider(_ crash: Crash, gatheringSince start: Int) {
        let hasReadNothing =
            lastEmptyRead?.moment ?? -1 > start || (crash.origin == .app && lastAbsence > start)
        let isExcused =
            crash.origin == .system || hasLostCode || hasInventedValues || !missingState.isEmpty
            || hasReadNothing
        if !isExcused { firstUnexplained = firstUnexplained ?? (crash, isTryingItems) }
        hasLostCode = true
    }
}
