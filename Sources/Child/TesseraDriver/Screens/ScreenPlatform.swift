import TesseraLayout
import TesseraUIKit
import TesseraWire

/// The system as the headless UIKit sees it while a screen runs.
final class ScreenPlatform: Platform, @unchecked Sendable {
    var scene: Scene
    let resources: [String]
    private let classes: [String: AnyClass]
    private let log: SkipLog = .shared
    private(set) var standIns: [StandIn] = []
    private var known: Set<StandIn> = []
    private var lastTrap: Trap?
    private var defaultsProblem: String?

    init(scene: Scene, resources: [String], classes: [String: AnyClass]) {
        (self.scene, self.resources, self.classes) = (scene, resources, classes)
    }

    var isRunningScreen: Bool { true }
    var measurer: any TextMeasuring { HostMeasurer() }
    var skippedStatementCount: Int { log.count }
    @MainActor lazy var window: UIWindow = UIWindow(
        frame: CGRect(origin: .zero, size: CGSize(scene.viewport)))
    /// The one that is drawn, once it has been chosen.
    @MainActor var collectionView: UICollectionView?
    var loneCollectionView: UICollectionView? { nil }

    func appClass(named name: String) -> AnyClass? { classes[name] }

    func statement(resizing: Resizing, skippedSince count: Int) -> String? {
        log.lastSkips[resizing].flatMap { $0.count > count ? Site.all[$0.site].text : nil }
    }

    func report(_ standIn: StandIn) {
        var placed = standIn
        if placed.file == nil, let site = log.runningSite.map({ Site.all[$0] }) {
            (placed.file, placed.line) = (site.file, site.line)
        }
        if known.insert(placed).inserted { standIns.append(placed) }
    }

    func callApp<Value>(_ purpose: CallPurpose, _ body: () -> Value) -> Value? {
        let outer = (log.purpose, log.runningSite)
        // A view that is set up for a cell or a size serves that cell or size.
        if purpose != .setUp, !(purpose == .cell && outer.0 == .layout) {
            (log.purpose, log.runningSite) = (purpose, nil)
        }
        let result = log.run(body)
        (log.purpose, log.runningSite) = outer
        switch result {
        case .success(let value): return value
        case .failure(let trap):
            lastTrap = trap
            if purpose == .setUp {
                report(
                    StandIn(
                        .trapped, affects: .look,
                        message: "set-up or queued work stopped short: \(trap.cause)"))
            }
            return nil
        }
    }

    /// A malformed file is an error wherever it is loaded. Anything else ends only the statement that caused it.
    func fail(_ kind: Diagnostic.Kind, _ message: String, at position: FilePosition?) -> Never {
        if position != nil { endRun(message, at: position) }
        Traps.raise(.crash(message, at: log.runningSite.map { Site.all[$0].position }))
    }

    /// The app may have a value for `key` from its launch, which is not run.
    func noteUnregisteredDefault(_ key: String) {
        guard log.isDecidingFrames else { return }
        let problem =
            "the user default '\(key)', which the app may register at its launch; set it under 'defaults' in a scene"
        defaultsProblem = problem
        report(
            StandIn(
                .estimate, for: "default \(key)", affects: .frames, message: "the layout reads " + problem))
    }

    /// What the layout read and found empty is the likely cause of a crash that has no place in the app's code.
    func failAfterTrap() -> Never {
        let (message, position) = (lastTrap ?? .crash("it gave no answer", at: nil)).error(
            stopping: "the layout")
        guard position == nil else { endRun(message, at: position) }
        if let defaultsProblem { endRun(message + ". It reads " + defaultsProblem, at: nil) }
        guard let site = log.emptyReads.min().map({ Site.all[$0] }) else {
            let hasSamples = MainActor.assumeIsolated { collectionView?.counts.hasSamples == true }
            let advice =
                ". The app has no items here, and the layout cannot take samples; give it some in preview code"
            endRun(message + (hasSamples ? advice : ""), at: nil)
        }
        endRun(
            message + ". It reads '\(site.text)', which is still nil or empty here" + site.advice,
            at: site.position)
    }

    func failAfterTrap(stopping subject: String) -> Never {
        let (message, position) = (lastTrap ?? .crash("it gave no answer", at: nil)).error(stopping: subject)
        endRun(message, at: position)
    }
}
