import TesseraLayout
import TesseraUIKit

/// What the app's code has had to do without in this run.
final class SkipLog: @unchecked Sendable {
    static let shared: SkipLog = SkipLog()

    struct Skip: Hashable {
        var site: Int
        var purpose: CallPurpose
        /// What stopped it, unless it was never compiled.
        var trap: Trap?
    }

    /// Why UIKit is calling the app just now.
    var purpose: CallPurpose = .setUp
    /// The guarded statement that is running.
    var runningSite: Int?
    /// The last watched property that was read while it was `nil` or empty, which may be why something crashed.
    var lastEmptyRead: Int?
    /// Whether a skip ends the run at once, as it does for a layout alone.
    var isStrict: Bool = true
    private(set) var count: Int = 0
    /// For each way of resizing a cell, the last skip of such code, with the `count` that it brought.
    private(set) var lastSkips: [Resizing: (site: Int, count: Int)] = [:]
    private(set) var skips: [Skip] = []
    /// The watched properties that decided frames while they were `nil` or empty, and have had no value since.
    var emptyReads: Set<Int> = []
    /// How often each statement of a `while` or `repeat` has been skipped.
    var countsInLoops: [Int: Int] = [:]
    private var known: Set<Skip> = []

    func note(site: Int, trap: Trap? = nil) {
        if isStrict || Site.all[site].isRequired { Traps.whenUnguarded(trap ?? .lost(site: site)) }
        count += 1
        lastSkips[Site.all[site].resizing] = (site, count)
        let skip = Skip(site: site, purpose: purpose, trap: trap)
        if known.insert(skip).inserted { skips.append(skip) }
    }

    /// Runs one of the app's expressions under a guard. A trap is noted at `site`, and gives no value.
    func attempt<Value>(site: Int, _ body: () -> Value) -> Result<Value, Trap> {
        let outer = (runningSite, purpose)
        runningSite = site
        let result = run(body)
        (runningSite, purpose) = outer
        if case .failure(let trap) = result { note(site: site, trap: trap) }
        return result
    }

    func run<Value>(_ body: () -> Value) -> Result<Value, Trap> {
        var value: Value?
        lastEmptyRead = nil
        guard let trap = Traps.attempt({ value = .some(body()) }) else {
            return value.map(Result.success) ?? .failure(.crash("", at: nil))
        }
        // An empty property explains a missing value or an index out of range better than the runtime does.
        guard case .crash(let message, _) = trap, let empty = lastEmptyRead,
            message.contains("found nil") || message.contains("out of range")
        else { return .failure(trap) }
        return .failure(.unset(site: empty))
    }

    func noteEmptyRead(of site: Int, isOptional: Bool) {
        lastEmptyRead = site
        if isDecidingFrames || (purpose == .setUp && isOptional) { emptyReads.insert(site) }
    }

    /// Whether the code that is running is the layout's, or sets up the layout or a frame.
    var isDecidingFrames: Bool {
        purpose == .layout
            || purpose == .setUp
                && runningSite.map { [.frames, .layout].contains(Site.all[$0].effect) } == true
    }
}
