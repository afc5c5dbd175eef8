import TesseraLayout
import TesseraUIKit

// The collection view of an app's screen.
extension ListProbe {
    /// Takes over a screen that has been through its life cycle: gives it the scene's items or samples if it
    /// needs them, and scrolls it to the scene's offset.
    convenience init(
        screen list: any ListView, scene: Scene, hooks: ScreenHooks, warn: @escaping (String) -> Void
    ) {
        guard let view = list as? UICollectionView else { fail(.cannotRun, "the list is no collection view") }
        self.init(view: view, scene: scene, hooks: hooks, source: nil, warn: warn)
        (view.supplied.sections, view.supplied.style) = (scene.sections, scene.style)
        (view.supplied.replacesCounts, view.supplied.failurePolicy) = (!scene.sections.isEmpty, .note)
        if layout.isKind(ofAny: hooks.selfSizingClasses) { layout.hasTakenPreferredSize = true }
        chooseItems()
        view.supplied.failurePolicy = .fail
        // The same failure now ends the run, with its cause.
        if view.progress.hasFailed { view.startOver() }
        settle()
        if view.counts.hasSamples {
            reportStandIn(
                .sample, for: "items", affects: .items, "the app has no items here, so sample items are shown"
            )
            view.hideSignsOfEmptiness()
        }
        if lacksCells {
            let isOwn = view.counts.shown == view.counts.own
            reportStandIn(
                .estimate, for: "item frames", affects: .frames,
                isOwn
                    ? "the layout gives none of the items any room, so the picture shows no cells"
                    : "the layout placed none of the items, which the app's own data does not have")
        }
        // The app may have scrolled to an item of its own choice.
        if scene.offset != 0 || scene.snap != .none || !view.hasBeenScrolled { scrollToSceneOffset() }
    }

    /// Shows as many samples as the layout will take, if the app has no items.
    private func chooseItems() {
        let full = SampleSize.full
        let sizes =
            (1...full.sections).reversed().map { SampleSize(sections: $0, items: full.items) }
            + [6, 3, 1].map { SampleSize(sections: 1, items: $0) }
        var tried: [[Int]] = []
        for size in sizes {
            view.supplied.samples = size
            view.reloadIfCountsDiffer()
            let counts = view.counts
            guard !tried.contains(counts.shown) else { continue }
            tried.append(counts.shown)
            hooks.settle()
            view.layoutIfNeeded()
            guard view.progress.hasFailed, counts.hasSamples else { return }
        }
    }
}

extension ListView {
    /// Whether some of the items that it shows are Tessera's.
    var showsSamples: Bool { (self as? UICollectionView)?.counts.hasSamples == true }
}

extension UICollectionView {
    /// Whether the offset has left the place where the view begins.
    fileprivate var hasBeenScrolled: Bool {
        let offset = contentOffset.model[scrollAxis]
        return offset != 0 && offset != -adjustedContentInset.model.start(on: scrollAxis)
    }
}
