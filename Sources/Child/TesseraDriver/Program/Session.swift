import TesseraLayout
import TesseraUIKit
import TesseraWire

/// One open scene: a window of views, in which a list may have been found.
@MainActor final class Session {
    /// The table or collection view whose rows or cells are the elements, if there is one.
    private(set) var list: ListProbe?
    /// `nil` for a layout alone, whose window is Tessera's own and is no part of the result.
    private let screen: RunningScreen?
    private let isReusable: Bool
    /// What scrolls and takes steps for as long as there is no list.
    private var window: WindowProbe?
    /// Those of every list that the screen has had, since a step may go back to one.
    private var probes: [ListProbe] = []
    /// The list that the scene names.
    private var namedList: (any ListView)?

    init(layoutAlone list: ListProbe, isReusable: Bool) {
        self.list = list
        self.isReusable = isReusable
        screen = nil
    }

    init(of screen: RunningScreen, collection: String?) {
        self.screen = screen
        isReusable = false
        let finder = ListFinder(screen: screen)
        let found = finder.list(named: collection)
        if found is UICollectionView,
            let failure = SkipLog.shared.fatalSkip(hasSeveralLists: finder.listsInWindow.count > 1)
        {
            endRun(failure)
        }
        namedList = collection == nil ? nil : found
        follow(found, on: screen, from: screen.platform.scene.offset)
    }

    var opening: Opening {
        var opening = Opening(contentOffset: contentOffset)
        let layout =
            (list?.list as? UICollectionView)?.collectionViewLayout as? UICollectionViewCompositionalLayout
        opening.hasSectionProvider = screen == nil && layout?.hasSectionProvider == true
        opening.isReusable = isReusable
        opening.isScreen = screen != nil
        return opening
    }

    func capture(_ coverage: Coverage, describer: ViewDescriber? = nil) -> AttributeList {
        list?.describer = describer
        defer { list?.describer = nil }
        var elements = coverage == .all ? list?.allElements() : nil
        // The cells beyond the screen have only now been made, and may have asked for their pictures.
        if elements != nil, screen != nil, WorkQueue.hasWorkDue {
            list?.settle()
            elements = list?.allElements()
        }
        var result = list?.outline ?? window?.outline ?? Scene().emptyAttributeList
        result.window = screen?.windowAttributes(around: list?.list, describer: describer)
        if let screen {
            result.appearance = screen.window.traitCollection.userInterfaceStyle == .dark ? .dark : .light
        }
        switch coverage {
        case .outline: return result
        case .visible: result.elements = list?.elements(in: result.visibleRect) ?? []
        case .all: result.elements = elements ?? []
        }
        // Making the cells may have added to them.
        result.standIns =
            screen?.standIns(with: list?.list)
            ?? SkipLog.shared.standIns(in: .listAlone) + (list?.source?.platform.standIns ?? [])
        return result
    }

    func examine(_ coverage: Coverage) -> Examination {
        Examination(
            list: capture(coverage, describer: ViewFacts.describing),
            allowsLandscape: screen?.allowsLandscape ?? true)
    }

    func audit() -> AuditReport {
        if let list { return Audit(of: list).report() }
        var audit = ConstraintAudit()
        screen.map { audit.examine($0.window, at: contentOffset) }
        return AuditReport(findings: audit.findings, holdsItems: true)
    }

    // MARK: Scrolling

    func move(to position: ScrollPosition) {
        list?.move(to: position)
        window?.move(to: position)
    }

    func targetContentOffset(forProposed proposed: Point) -> Point {
        list?.targetContentOffset(forProposed: proposed) ?? window?.targetContentOffset(forProposed: proposed)
            ?? proposed
    }

    private var contentOffset: Point { list?.contentOffset ?? window?.outline.contentOffset ?? .zero }

    // MARK: Steps

    /// Turns the device, and comes to rest at the start.
    func resize(to scene: Scene) -> Point {
        list?.resize(to: scene)
        window?.resize(to: scene)
        return contentOffset
    }

    func perform(_ step: HostedStep) throws -> StepAnswer {
        switch step {
        case .update, .reload: SkipLog.shared.judge.hasInventedItems = screen != nil
        case .scroll, .resize, .call, .screen: break
        }
        var outcome = try list?.perform(step).outcome ?? StepOutcome()
        try window?.perform(step)
        if case .screen = step, window != nil { outcome.dissolves = true }

        let previous = list
        if let screen {
            follow(
                ListFinder(screen: screen).list(after: previous?.list, named: namedList), on: screen, from: 0)
        }
        if list !== previous {
            outcome = StepOutcome()
            outcome.dissolves = true
        }
        var answer = StepAnswer(contentOffset: contentOffset, outcome: outcome)
        answer.hasChangedList = list !== previous
        return answer
    }

    /// Takes the elements from `view` from now on. With no list, the window is scrolled to `offset`.
    private func follow(_ view: (any ListView)?, on screen: RunningScreen, from offset: ScrollOffset) {
        guard let view else {
            list = nil
            window = window ?? WindowProbe(of: screen, at: offset)
            return
        }
        window = nil
        screen.platform.showsSamples = { MainActor.assumeIsolated { view.showsSamples } }
        list = probes.first { $0.list === view } ?? makeProbe(of: view, on: screen)
        list?.inferredSections = nil
    }

    private func makeProbe(of view: any ListView, on screen: RunningScreen) -> ListProbe {
        let hooks = ScreenHooks(
            settle: screen.settle, resize: screen.fitWindow, call: screen.call, perform: screen.perform,
            wait: screen.wait(after:),
            selfSizingClasses: screen.program.selfSizingClasses,
            snappingClasses: screen.program.snappingClasses)
        // The scene's items and offset are meant for the first list alone.
        var scene = screen.platform.scene
        if !probes.isEmpty {
            scene.sections = []
            scene.offset = 0
            scene.snap = .none
        }
        SkipLog.shared.judge.beginTryingItems()
        let probe = ListProbe(screen: view, scene: scene, hooks: hooks, warn: { warnHost(Warning($0)) })
        probes.append(probe)
        return probe
    }
}
