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

    init(layoutAlone list: ListProbe, isReusable: Bool) {
        self.list = list
        self.isReusable = isReusable
        screen = nil
    }

    init(of screen: RunningScreen, collection: String?) {
        self.screen = screen
        isReusable = false
        findList(named: collection)
        if list == nil { window = WindowProbe(of: screen) }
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

    func capture(_ coverage: Coverage) -> AttributeList {
        var result = list?.outline ?? window?.outline ?? Scene().emptyAttributeList
        result.window = screen?.windowAttributes(around: list?.list)
        switch coverage {
        case .outline: return result
        case .visible: result.elements = list?.elements(in: result.visibleRect) ?? []
        case .all: result.elements = list?.allElements() ?? []
        }
        // Making the cells may have added to them.
        result.standIns = screen?.standIns(with: list?.list) ?? list?.source?.platform.standIns ?? []
        return result
    }

    func audit() -> AuditReport {
        if let list { return Audit(of: list).report() }
        var audit = ConstraintAudit()
        screen.map { audit.examine($0.window, at: []) }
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
        case .scroll, .resize, .call: break
        }
        if let list { return try list.perform(step) }
        try window?.perform(step)
        // The method may have brought a list on screen.
        if case .call = step { findList(named: nil) }
        return StepAnswer(contentOffset: contentOffset, outcome: StepOutcome())
    }

    private func findList(named name: String?) {
        guard let screen else { return }
        let finder = ListFinder(screen: screen)
        guard let view = finder.list(named: name) else { return }
        if view is UICollectionView,
            let failure = SkipLog.shared.fatalSkip(hasSeveralLists: finder.listsInWindow.count > 1)
        {
            endRun(failure)
        }
        let hooks = ScreenHooks(
            settle: screen.settle, resize: screen.fitWindow, call: screen.call,
            selfSizingClasses: screen.program.selfSizingClasses,
            snappingClasses: screen.program.snappingClasses)
        screen.platform.showsSamples = { MainActor.assumeIsolated { view.showsSamples } }
        SkipLog.shared.judge.beginTryingItems()
        window = nil
        list = ListProbe(
            screen: view, scene: screen.platform.scene, hooks: hooks, warn: { warnHost(Warning($0)) })
    }
}
