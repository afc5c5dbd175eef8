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
    /// The scene as it was before its window grew to show all its content.
    private var sceneBeforeGrowing: Scene?

    init(layoutAlone list: ListProbe, isReusable: Bool) {
        self.list = list
        self.isReusable = isReusable
        screen = nil
    }

    init(of screen: RunningScreen, collection: String?) {
        self.screen = screen
        isReusable = false
        findList(named: collection)
        if list == nil, screen.platform.scene.offset != 0 { scrollWindow(by: screen.platform.scene.offset) }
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
        var result = list?.outline ?? windowOutline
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
        if let list { return list.move(to: position) }
        guard !position.showsAllContent else { return growWindow() }
        if let scene = sceneBeforeGrowing.take() { fitWindow(to: scene) }
        scrollWindow(to: position.contentOffset)
    }

    func targetContentOffset(forProposed proposed: Point) -> Point {
        if let list { return list.targetContentOffset(forProposed: proposed) }
        return screen.map {
            WindowScroller(in: $0.window).targetContentOffset(forProposed: proposed, in: $0.platform.scene)
        } ?? proposed
    }

    private var contentOffset: Point { list?.contentOffset ?? windowOutline.contentOffset }

    private var windowOutline: AttributeList {
        screen.map { WindowScroller(in: $0.window).outline(for: $0.platform.scene) }
            ?? Scene().emptyAttributeList
    }

    private func scrollWindow(to offset: Point) {
        if let screen, WindowScroller(in: screen.window).scroll(to: offset) { screen.settle() }
    }

    private func scrollWindow(by offset: ScrollOffset) {
        let outline = windowOutline
        scrollWindow(to: outline.contentOffset(scrolledBy: offset.resolved(maximum: outline.maximumOffset)))
    }

    /// Lengthens the window until nothing is left to scroll. The traits stay those of the scene.
    private func growWindow() {
        guard let screen, sceneBeforeGrowing == nil else { return }
        sceneBeforeGrowing = screen.platform.scene
        scrollWindow(by: 0)
        // Content that is tied to the window's length grows with it, and is left as it is after a few tries.
        for _ in 0..<3 {
            let outline = windowOutline
            guard outline.maximumOffset > 0 else { return }
            screen.lengthenWindow(by: outline.maximumOffset, on: outline.scrollDirection)
        }
    }

    // MARK: Steps

    /// Turns the device, and comes to rest at the start.
    func resize(to scene: Scene) -> Point {
        if let list {
            list.resize(to: scene)
        } else {
            fitWindow(to: scene)
            scrollWindow(by: 0)
        }
        return contentOffset
    }

    func perform(_ step: HostedStep) throws -> StepAnswer {
        switch step {
        case .update, .reload: SkipLog.shared.judge.hasInventedItems = screen != nil
        case .scroll, .resize, .call: break
        }
        if let list { return try list.perform(step) }
        switch step {
        case .update, .reload:
            throw TesseraError("the screen has no table or collection view whose items could change")
        case .scroll(let offset): scrollWindow(by: offset)
        case .resize(let other):
            let offset = windowOutline.offset
            fitWindow(to: other)
            scrollWindow(by: .points(min(offset, windowOutline.maximumOffset)))
        case .call(let method):
            guard screen?.call(method) == true else {
                throw TesseraError("the screen has no method '\(method)' that takes no arguments")
            }
            screen?.settle()
            findList(named: nil)
        }
        return StepAnswer(contentOffset: contentOffset, outcome: StepOutcome())
    }

    private func fitWindow(to other: Scene) {
        guard let screen else { return }
        var scene = screen.platform.scene
        scene.viewport = other.viewport
        scene.safeArea = other.safeArea
        scene.windowWidth = other.windowWidth
        screen.fitWindow(to: scene)
        screen.settle()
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
        list = ListProbe(
            screen: view, scene: screen.platform.scene, hooks: hooks, warn: { warnHost(Warning($0)) })
    }
}
