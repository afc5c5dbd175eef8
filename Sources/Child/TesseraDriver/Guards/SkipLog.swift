import TesseraBuild
import TesseraLayout
import TesseraUIKit
import TesseraWire

/// What the app's code has had to do without in this run.
final class SkipLog: @unchecked Sendable {
    static let shared: SkipLog = SkipLog()

    struct Skip {
        /// `nil` for a callback that trapped outside any statement's guard.
        var site: Int?
        var purpose: CallPurpose
        /// What stopped it, unless it was never compiled.
        var trap: Trap?
        /// The running statements that gave it a closure, which it would have called.
        var closureSites: [Int] = []
    }

    /// A statement or a callback that is running.
    private struct Guard {
        var site: Int?
        var start: Int
    }

    /// Why UIKit is calling the app just now.
    private(set) var purpose: CallPurpose = .setUp
    /// The guarded statement that is running, for that purpose.
    private(set) var runningSite: Int?
    /// The screen's `omissionsByClass`.
    var omissionsByClass: [String: [Int]] = [:]
    /// Whether a skip ends the run at once, as it does for a layout alone.
    var isStrict: Bool = true
    /// The modules and types whose skipped calls fail no test.
    var harmless: Set<String> = []
    var judge: CrashJudge = CrashJudge()

    private(set) var count: Int = 0
    /// For each way of resizing a cell, the last skip of such code, with the `count` that it brought.
    private(set) var lastSkips: [Resizing: (site: Int, count: Int)] = [:]
    private(set) var skips: [Skip] = []
    /// The statements that have been tried.
    private(set) var attemptedSites: Set<Int> = []
    /// The watched properties that decided frames while they were `nil` or empty, and have had no value since.
    private(set) var emptyReads: Set<Int> = []
    /// How often each statement of a `while` or `repeat` has been skipped.
    var countsInLoops: [Int: Int] = [:]

    private var guards: [Guard] = []
    /// By the class of controller, until one is shown.
    private var omissionsOfControllers: [ObjectIdentifier: [Int]] = [:]
    private var known: Set<[AnyHashable?]> = []
    /// The last property that the layout reads and that was found empty, in the innermost guard.
    private var lastEmptyReadForFrames: Int?

    func note(site number: Int?, trap: Trap? = nil) {
        let site = number.map { Site.all[$0] }
        site?.deferredCode.map(DeferredCode.reach)
        if isStrict || site?.isRequired == true, let trap = trap ?? number.map(Trap.lost) {
            endRun(after: trap)
        }
        var skip = Skip(site: number, purpose: purpose, trap: trap)
        if site?.usesClosure == true {
            skip.closureSites = guards.compactMap(\.site).filter { Site.all[$0].passesClosure }
        }
        if let number, let site {
            count += 1
            lastSkips[site.resizing] = (number, count)
        }
        guard known.insert([number, purpose, trap?.firstSite, skip.closureSites]).inserted else { return }
        skips.append(skip)
        if !isHarmless(skip), site?.isInert != true { judge.hasLostCode = true }
        // A bare folder says nothing of packages, so the module is named only where it has left views unplaced.
        if let site, let module = site.missingModule, !module.isDeclared,
            site.impact == .surroundings || site.resizing == .byAnything,
            !SystemModules.onPhone.contains(module.name)
        {
            warnHost(Warning(module.message))
        }
    }

    /// Notes sites that stand for code which UIKit would have called. No statement is being skipped just now.
    func noteOmissions(_ sites: [Int], of controller: AnyClass? = nil) {
        for site in sites where Site.all[site].impact > .look || Site.all[site].resizing != .none {
            judge.hasLostCode = true
        }
        if let controller {
            omissionsOfControllers[ObjectIdentifier(controller)] = sites
            return
        }
        let purpose: CallPurpose = purpose == .launch ? .launch : .setUp
        for site in sites where known.insert([site, purpose]).inserted {
            skips.append(Skip(site: site, purpose: purpose))
        }
    }

    func noteOmissions(ofShown controllers: @autoclosure () -> [AnyObject]) {
        guard !omissionsOfControllers.isEmpty else { return }
        for type in controllers().flatMap({ sequence(first: type(of: $0), next: _getSuperclass) }) {
            noteOmissions(omissionsOfControllers.removeValue(forKey: ObjectIdentifier(type)) ?? [])
        }
    }

    func noteOmissions(ofNewObjectOf type: AnyClass) {
        guard !omissionsByClass.isEmpty else { return }
        for ancestor in sequence(first: type, next: _getSuperclass) {
            noteOmissions(omissionsByClass[typeName(of: ancestor)] ?? [])
        }
    }

    func isHarmless(_ skip: Skip) -> Bool {
        if case .crash = skip.trap { return false }
        return skip.site.flatMap { Site.all[$0].callRoot }.map(harmless.contains) ?? false
    }

    /// Code need not be reached to be missed: an app that is not signed in here never gets as far as its requests.
    var hasCodeThatCannotRun: Bool { !harmless.isSuperset(of: ScreenFacts.current.lostCalls) }

    // MARK: Guards

    /// Runs one of the app's expressions under a guard. A trap is noted at `site`, and gives no value.
    func attempt<Value>(site: Int, _ body: () -> Value) -> Result<Value, Trap> {
        attemptedSites.insert(site)
        let result = run(site: site, for: purpose, runningSite: site, body)
        if case .failure(let trap) = result { note(site: site, trap: trap) }
        return result
    }

    /// Runs a callback of the app's under a guard.
    func call<Value>(for callPurpose: CallPurpose, _ body: () -> Value) -> Result<Value, Trap> {
        // A view that is set up while a cell or a size is being worked out counts as a part of that work.
        let isNewPurpose =
            callPurpose != .setUp && purpose != .launch && !(callPurpose == .cell && purpose == .layout)
        let outer = purpose
        let result = run(
            site: nil, for: isNewPurpose ? callPurpose : purpose,
            runningSite: isNewPurpose ? nil : runningSite, body)
        if case .failure(let trap) = result {
            if isNewPurpose { purpose = callPurpose }
            note(site: nil, trap: trap)
            purpose = outer
        }
        return result
    }

    /// Finds an argument's value. Going without it is no skip, since nothing may ever read it.
    func evaluate<Value>(_ body: () -> Value) -> Result<Value, Trap> {
        run(site: nil, for: purpose, runningSite: runningSite, body)
    }

    private func run<Value>(
        site: Int?, for innerPurpose: CallPurpose, runningSite innerSite: Int?, _ body: () -> Value
    ) -> Result<Value, Trap> {
        let outer = (purpose: purpose, site: runningSite, depth: guards.count)
        purpose = innerPurpose
        runningSite = innerSite
        lastEmptyReadForFrames = nil
        guards.append(Guard(site: site, start: judge.advance()))
        var value: Value?
        let trap = Traps.attempt { value = .some(body()) }
        // A jump out of a trap may have left guards behind.
        guards.removeLast(guards.count - outer.depth - 1)
        let result = trap.map { Result<Value, Trap>.failure(caught($0)) }
        guards.removeLast()
        purpose = outer.purpose
        runningSite = outer.site
        return result ?? .success(value!)
    }

    /// Judges a crash the first time that it is caught, and notes where that was.
    func caught(_ trap: Trap) -> Trap {
        guard case .crash(var crash) = trap, !crash.isCaught else { return trap }
        let own = guards.last
        // In `let user = model.user; show(user!)`, the empty property was read by the statement before.
        let usesLocals = own?.site.map { Site.all[$0].usesLocals } ?? false
        let start = (usesLocals ? guards.dropLast().last ?? own : own)?.start ?? 0
        crash.isCaught = true
        crash.site = own?.site ?? runningSite
        let isOfEmptiness = ["found nil", "out of range"].contains { crash.cause?.contains($0) == true }
        if isOfEmptiness, let read = judge.lastEmptyRead, read.moment > own?.start ?? 0 {
            crash.emptyProperty = read.property
        }
        // The launch does much that only a phone allows, so no crash in it is held against the app.
        if purpose == .launch { judge.hasLostCode = true }
        judge.consider(crash, gatheringSince: start)
        // An empty property explains a missing value or an index out of range better than the runtime does.
        return isOfEmptiness ? lastEmptyReadForFrames.map(Trap.unset) ?? .crash(crash) : .crash(crash)
    }

    // MARK: Properties that the app has not filled

    func noteEmptyRead(of site: Int, isOptional: Bool) {
        guard let watch = Site.all[site].watch else { return }
        judge.noteEmptyRead(of: site)
        if watch != .explainsNearbyTrap { judge.missingState.insert(site) }
        guard watch == .decidesFrames else { return }
        lastEmptyReadForFrames = site
        if isDecidingFrames || (purpose == .setUp && isOptional) { emptyReads.insert(site) }
    }

    func noteFilling(of site: Int) {
        emptyReads.remove(site)
        judge.missingState.remove(site)
    }

    /// Whether the code that is running is the layout's, or sets up the layout or a frame.
    var isDecidingFrames: Bool {
        purpose == .layout || purpose == .setUp && runningSite.map { Site.all[$0].impact >= .frames } == true
    }
}

extension Trap {
    /// The site at which the trouble began.
    var firstSite: Int? {
        switch self {
        case .lost(let site): Site.all[site].cause ?? site
        case .unset(let site): Site.all[site].reason == nil ? Site.all[site].cause ?? site : site
        case .crash(let crash): crash.emptyProperty ?? crash.site
        }
    }
}
