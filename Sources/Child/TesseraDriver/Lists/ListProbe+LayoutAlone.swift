import TesseraLayout
import TesseraUIKit

// A layout that runs with no app around it, on the scene's items.
extension ListProbe {
    /// Makes the layout, prepares it and scrolls to the scene's offset.
    convenience init(
        of program: LayoutProgram, scene: Scene, isSample: Bool, measurer: any TextMeasuring,
        warn: @escaping (String) -> Void
    ) {
        var source = SceneSource(scene: scene, isSample: isSample, measurer: measurer)
        Self.attachLayout(of: program, to: source, warn: warn)
        let first = source.collectionView
        if first.scrollAxis == .vertical, !(first.collectionViewLayout is any EngineBacked),
            first.contentAxis == .horizontal
        {
            // Only its content shows that it scrolls sideways, and that changes which insets it should see.
            var sideways = scene
            sideways.scrollDirection = .horizontal
            source = SceneSource(scene: sideways, isSample: isSample, measurer: measurer)
            Self.attachLayout(of: program, to: source, warn: warn)
        }
        let hooks = ScreenHooks(
            settle: { WorkQueue.drain() }, resize: source.takeScreen,
            selfSizingClasses: program.selfSizingClasses,
            snappingClasses: program.snappingClasses)
        self.init(view: source.collectionView, scene: source.scene, hooks: hooks, source: source, warn: warn)
        settle()
        scrollToSceneOffset()
        if !program.missingDelegates(of: layout).isEmpty, lacksCells {
            fail(.cannotRun, "the layout placed no cells")
        }
    }

    private static func attachLayout(
        of program: LayoutProgram, to source: SceneSource, warn: (String) -> Void
    ) {
        SceneSource.current = source
        source.window.fit(to: source.scene)
        let (view, scene) = (source.collectionView, source.scene)
        source.window.addSubview(view)
        (view.dataSource, view.delegate) = (source, program.delegate(source))
        (view.contentInset, view.scrollAxis) = (UIEdgeInsets(scene.contentInset), scene.scrollDirection)

        _ = LostChanges.takeAll()
        let layout = source.notingReads { program.makeLayout(source) }
        for warning in program.missingDelegates(of: layout) { warnHost(warning) }
        // Apps often set a flow's direction in a storyboard.
        if scene.scrollDirection == .horizontal {
            (layout as? UICollectionViewFlowLayout)?.scrollDirection = .horizontal
        }
        view.scrollAxis = (layout as? any EngineBacked)?.axis ?? scene.scrollDirection
        view.contentOffset = CGPoint(x: -view.adjustedContentInset.left, y: -view.adjustedContentInset.top)
        if scene.startsAtZeroSize { view.frame = .zero }
        view.collectionViewLayout = layout
        view.layoutIfNeeded()
        if scene.startsAtZeroSize {
            view.frame = source.window.bounds
            view.layoutIfNeeded()
        }
        if layout is any EngineBacked, view.contentAxis != view.scrollAxis {
            // The layout chose its direction in `prepare`, or places everything itself.
            view.scrollAxis = view.contentAxis
            view.reloadData()
            view.layoutIfNeeded()
        }
    }

    /// Offers the layout the preferred size of each of the scene's elements until nothing moves.
    ///
    /// UIKit asks only as cells come on screen. Asking all at once gives the frames of a list that has been
    /// scrolled through, which do not depend on the way there.
    func fitSceneItems(from source: SceneSource) {
        view.progress.neverSettled = false
        let flow = layout as? UICollectionViewFlowLayout
        guard flow.map({ $0.estimatedItemSize != .zero }) ?? layout.isKind(ofAny: hooks.selfSizingClasses)
        else { return }
        var previous: [Attributes] = []
        for _ in 0..<UICollectionView.maximumLayoutPasses {
            let originals = query(everywhere).filter {
                $0.representedElementCategory != .decorationView && view.exists($0)
            }
            let current = originals.map(\.model)
            if current == previous { return }
            previous = current
            if originals.count(where: { offerPreferredSize(for: $0, from: source) }) == 0 { return }
            flow?.engine.discard()
        }
        view.progress.neverSettled = true
    }

    private func offerPreferredSize(for cached: UICollectionViewLayoutAttributes, from source: SceneSource)
        -> Bool
    {
        guard let original = cached.copy() as? UICollectionViewLayoutAttributes,
            let preferred = cached.copy() as? UICollectionViewLayoutAttributes
        else { return false }
        // The engine has already fitted a flow's cells, unless a subclass then gave them another size.
        let isFitted =
            original.engineDetails != nil
            && (original.representedElementCategory != .cell
                || (layout as? any EngineBacked)?.engineAttributes(forItemAt: original.indexPath)?.size
                    == original.size)
        if !isFitted { preferred.placement.size = source.preferredSize(for: original).model }
        return view.offer(preferred, insteadOf: original)
    }
}
