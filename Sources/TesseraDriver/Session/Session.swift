import TesseraLayout
import TesseraUIKit
import TesseraWire

/// One scene in one collection view, asked as UIKit would ask.
///
/// A layout that flips sees its coordinates mirrored. Everything that a session takes or gives is as it lies
/// on screen.
@MainActor final class Session {
    let program: LayoutProgram
    let source: SceneSource
    let layout: UICollectionViewLayout
    let warn: (String) -> Void
    var view: UICollectionView { source.collectionView }
    /// A layout of the user's own has no sections to ask, so they are worked out once from its elements.
    var inferredSections: [SectionAttributes]?

    /// Makes the layout, prepares it and scrolls to the scene's offset.
    convenience init(
        of program: LayoutProgram, scene: Scene, isSample: Bool, measurer: any TextMeasuring,
        warn: @escaping (String) -> Void
    ) {
        var scene = scene
        var source = SceneSource(scene: scene, isSample: isSample, measurer: measurer)
        var layout = Self.attachLayout(of: program, to: source, warn: warn)
        let (content, viewport) = (source.collectionView.contentSize.model, scene.viewport)
        if source.collectionView.scrollAxis == .vertical, !(layout is any EngineBacked),
            content.width > viewport.width + 1, content.height <= viewport.height + 1
        {
            // Only its content shows that it scrolls sideways, and that changes which insets it should see.
            scene.scrollDirection = .horizontal
            source = SceneSource(scene: scene, isSample: isSample, measurer: measurer)
            layout = Self.attachLayout(of: program, to: source, warn: warn)
        }
        self.init(program: program, source: source, layout: layout, warn: warn)
        settle()
        let screen = screen
        let proposed = screen.contentOffset(scrolledBy: scene.offset.resolved(maximum: screen.maximumOffset))
        scroll(to: scene.snap == .none ? proposed : targetContentOffset(forProposed: proposed))
        if !program.missingDelegates(of: layout).isEmpty,
            scene.sections.contains(where: { !$0.items.isEmpty }),
            !elements(in: everywhere).contains(where: {
                $0.kind == .cell && $0.frame.width * $0.frame.height > 0
            })
        {
            fail("the layout placed no cells")
        }
    }

    private init(
        program: LayoutProgram, source: SceneSource, layout: UICollectionViewLayout,
        warn: @escaping (String) -> Void
    ) {
        (self.program, self.source, self.layout, self.warn) = (program, source, layout, warn)
    }

    private static func attachLayout(
        of program: LayoutProgram, to source: SceneSource, warn: (String) -> Void
    ) -> UICollectionViewLayout {
        SceneSource.current = source
        let (view, scene) = (source.collectionView, source.scene)
        source.window.addSubview(view)
        (view.dataSource, view.delegate) = (source, program.delegate(source))
        (view.contentInset, view.scrollAxis) = (UIEdgeInsets(scene.contentInset), scene.scrollDirection)

        let layout = program.makeLayout(source)
        for warning in program.missingDelegates(of: layout) { warn(warning) }
        // Apps often set a flow's direction in a storyboard.
        if scene.scrollDirection == .horizontal {
            (layout as? UICollectionViewFlowLayout)?.scrollDirection = .horizontal
        }
        view.scrollAxis = (layout as? any EngineBacked)?.axis ?? scene.scrollDirection
        view.contentOffset = CGPoint(x: -view.adjustedContentInset.left, y: -view.adjustedContentInset.top)
        view.collectionViewLayout = layout
        view.layoutIfNeeded()
        if let axis = (layout as? any EngineBacked)?.axis, axis != view.scrollAxis {
            // The layout chose its direction in `prepare`.
            view.scrollAxis = axis
            view.reloadData()
            view.layoutIfNeeded()
        }
        return layout
    }

    // MARK: The screen

    var isFlipped: Bool {
        layout.flipsHorizontallyInOppositeLayoutDirection
            && view.effectiveUserInterfaceLayoutDirection != layout.developmentLayoutDirection
    }

    /// Converts a rect either way between the screen's coordinates and the layout's.
    func flipped(_ rect: Rect) -> Rect { isFlipped ? rect.mirrored(inWidth: view.contentSize.width) : rect }

    func flipped(offset: Point) -> Point {
        flipped(Rect(origin: offset, size: view.bounds.size.model)).origin
    }

    var contentOffset: Point { flipped(offset: view.contentOffset.model) }

    /// The attribute list with no sections and no elements.
    var screen: AttributeList {
        view.layoutIfNeeded()
        var list = source.scene.emptyAttributeList
        (list.scrollDirection, list.contentSize) = (view.scrollAxis, view.contentSize.model)
        (list.contentOffset, list.contentInset) = (contentOffset, view.contentInset.model)
        switch view.contentInsetAdjustmentBehavior {
        case .never: list.safeArea = list.safeArea.only(on: view.scrollAxis.perpendicular)
        case .always:
            list.contentInset = list.contentInset + list.safeArea.only(on: view.scrollAxis.perpendicular)
        default: break
        }
        guard [list.contentSize.width, list.contentSize.height].allSatisfy({ abs($0) <= 1e15 }) else {
            fail("collectionViewContentSize is \(list.contentSize.width) × \(list.contentSize.height)")
        }
        // With no items, layouts that subtract a last gap end below zero.
        list.contentSize = Size(
            width: max(0, list.contentSize.width), height: max(0, list.contentSize.height))
        return list
    }

    /// A rect with all the content and the screen in it.
    var everywhere: Rect {
        let screen = screen
        return screen.fullRect.union(screen.visibleRect)
    }

    func scroll(to offset: Point) {
        // A layout may move the view as it prepares, but the user's finger has the last word.
        for _ in 0..<2 where contentOffset != offset || view.needsPrepare {
            view.cells = [:]
            view.contentOffset = CGPoint(flipped(offset: offset))
            view.layoutIfNeeded()
        }
    }

    /// Turns the device, and comes to rest at the start.
    func resize(to scene: Scene) {
        source.takeScreen(of: scene)
        let oldBounds = view.bounds
        view.frame = source.window.bounds
        layout.prepare(forAnimatedBoundsChange: oldBounds)
        view.layoutIfNeeded()
        layout.finalizeAnimatedBoundsChange()
        (layout as? UICollectionViewFlowLayout)?.preferredSizes = [:]
        inferredSections = nil
        settle()
        scroll(to: screen.contentOffset(scrolledBy: 0))
    }

    // MARK: Where scrolling stops

    /// The layout's own answer if it has one; else the scene's `snap` applies.
    func targetContentOffset(forProposed proposed: Point) -> Point {
        // Layouts look for their target among the cells on screen, as they would be at the end of a slow drag.
        scroll(to: proposed)
        let (screen, snap) = (screen, source.scene.snap)
        let axis = screen.scrollDirection
        var target = proposed
        if layout.isKind(ofAny: program.snappingClasses) {
            let own = layout.targetContentOffset(
                forProposedContentOffset: CGPoint(flipped(offset: proposed)), withScrollingVelocity: .zero)
            target = flipped(offset: own.model)
        } else if snap != .none {
            let fromRight = axis == .horizontal && screen.layoutDirection == .rightToLeft
            func point(_ rect: Rect) -> Double {
                snap == .center ? rect.center[axis] : fromRight ? rect.maxX : rect.start(on: axis)
            }
            let anchor = point(
                screen.visibleRect.inset(by: snap == .center ? 0 : screen.adjustedContentInset))
            let cells = elements(in: screen.visibleRect.expanded(by: screen.viewport[axis])).filter {
                $0.kind == .cell
            }
            target[axis] += cells.map { point($0.frame) - anchor }.min { abs($0) < abs($1) } ?? 0
        } else {
            return proposed
        }
        guard target[axis].isFinite else { fail("targetContentOffset returned \(target[axis])") }
        return screen.contentOffset(scrolledBy: min(max(0, screen.offset(at: target)), screen.maximumOffset))
    }

    func targetOffset(inSection section: Int, forProposed proposed: Double) -> Double {
        guard let owner = layout as? any EngineBacked else { return proposed }
        return owner.engine.ask(owner) { try $0.targetOffset(forProposed: proposed, inSection: section) }
            ?? proposed
    }
}
