import TesseraBuild
import TesseraLayout
import TesseraUIKit
import TesseraWire

/// The system as the headless UIKit sees it while a screen runs, be it the app's or the built-in one.
final class ScreenPlatform: Platform, @unchecked Sendable {
    var scene: Scene
    let bundles: [AppBundle]

    private let log: SkipLog = .shared
    /// What UIKit has reported, each once.
    private(set) var standIns: [StandIn] = []
    private var places: [StandIn.Identity: Int] = [:]
    private var lastTrap: Trap?

    init(scene: Scene, bundles: [AppBundle]) {
        self.scene = scene
        self.bundles = bundles
    }

    var measurer: any ContentMeasuring { HostMeasurer() }
    var skippedStatementCount: Int { log.count }
    var runningSite: Int? { log.runningSite }
    var mayLackSomething: Bool {
        if StagedNetwork.withholdsData { return false }
        // Once the scene has given data, only code that was really skipped can have lost it.
        if StagedNetwork.hasGivenData { return log.judge.hasLostCode }
        return log.judge.hasLostCode || log.judge.lastEmptyRead != nil || log.hasCodeThatCannotRun
    }
    @MainActor lazy var window: UIWindow = UIWindow(
        frame: CGRect(origin: .zero, size: CGSize(scene.viewport)))

    func appClass(named name: String) -> AnyClass? { ScreenProgram.appClass(named: name) }

    func noteObject(of type: AnyClass) { log.noteOmissions(ofNewObjectOf: type) }

    func statement(resizing: Resizing, skippedSince count: Int) -> String? {
        log.lastSkips[resizing].flatMap { $0.count > count ? Site.all[$0.site].text : nil }
    }

    func report(_ reported: StandIn) {
        var standIn = reported
        if log.purpose == .launch { standIn.affects = .look }
        // A neutral picture or a guessed length stands for what it names, wherever the app asks for it.
        let standsForCode = [.skipped, .trapped, .unsupported].contains(standIn.kind)
        if standIn.file == nil, let site = log.runningSite.map({ Site.all[$0] }) {
            standIn.file = site.file
            standIn.line = site.line
            if standsForCode {
                standIn.declaration = site.declaration
                standIn.code = site.code
            }
        }
        if standIn.kind == .sample, standIn.affects == .items {
            log.judge.hasInventedItems = true
        } else if standIn.kind == .sample, standIn.affects == .frames {
            log.judge.hasInventedValues = true
        } else if standsForCode || reported.file != nil {
            log.judge.hasLostCode = true
        }
        if let place = places[standIn.identity] {
            if standIn.affects == .frames, standIns[place].affects != .frames { standIns[place] = standIn }
        } else {
            places[standIn.identity] = standIns.count
            standIns.append(standIn)
        }
    }

    func noteAbsence() { log.judge.noteAbsence() }

    func callApp<Value>(_ purpose: CallPurpose, _ body: () -> Value) -> Value? {
        // A layout alone has nothing that could stand in for it, so any trap ends the run.
        guard !log.isStrict else { return body() }
        switch log.call(for: purpose, body) {
        case .success(let value): return value
        case .failure(let trap):
            lastTrap = trap
            return nil
        }
    }

    func holdingBackTrap(in body: () -> Void) -> (() -> Void)? {
        Traps.attempt(body).map { trap in { Traps.raise(trap) } }
    }

    func fail(_ kind: Diagnostic.Kind, _ message: String, at position: FilePosition?) -> Never {
        guard kind == .crash || (kind == .cannotRun && !log.isStrict) else {
            endRun(Failure(kind, message, at: position))
        }
        let trap = Trap.crash(Crash(kind == .crash ? .exception : .system, cause: message, at: position))
        if log.isStrict { endRun(after: trap) }
        Traps.raise(trap)
    }

    /// What the layout read and found empty is the likely cause of a crash that has no place in the app's code.
    func failAfterTrap() -> Never {
        var failure = failureOfLastTrap(stopping: "the layout")
        guard failure.place == nil else { endRun(failure) }
        if let site = log.emptyReads.min(by: Site.all.areInOrder).map({ Site.all[$0] }) {
            failure.message += ". It reads '\(site.text)', which is still nil or empty here" + site.advice
            failure.place = site.position.description
        } else if showsSamples() {
            log.judge.hasInventedItems = true
            failure.message +=
                ". The app has no items here, and the layout cannot take samples; give it some in preview code"
        }
        endRun(failure)
    }

    /// Whether the list that is drawn has been given sample items.
    var showsSamples: () -> Bool = { false }

    func failureOfLastTrap(stopping subject: String) -> Failure {
        lastTrap?.failure(stopping: subject) ?? Failure(.cannotRun, "\(subject) gave no answer")
    }
}
