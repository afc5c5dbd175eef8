import TesseraLayout

/// What names an element to a collection view.
package struct ElementKey: Hashable {
    package let category: UICollectionView.ElementCategory
    package let kind: String?
    package var indexPath: IndexPath

    package init(_ category: UICollectionView.ElementCategory, kind: String?, at indexPath: IndexPath) {
        (self.category, self.kind, self.indexPath) = (category, kind, indexPath)
    }
}

extension UICollectionViewLayoutAttributes {
    package var key: ElementKey {
        ElementKey(representedElementCategory, kind: representedElementKind, at: indexPath)
    }
}

/// The views of a collection view's elements, and what they have said of their sizes.
struct ElementViews {
    /// The most views that are made for elements off screen. Endless carousels have millions of items.
    static let limit: Int = 2000

    /// Those on screen, which are subviews.
    var shown: [ElementKey: UICollectionReusableView] = [:]
    /// Those made for elements off screen. They are never reused, so what they show does not depend on the
    /// order in which they were asked for.
    var offScreen: [ElementKey: UICollectionReusableView] = [:]
    var measures: [ElementKey: (offered: Size, preferred: Size)] = [:]
    var needsMeasuring: Bool = true
}

extension UICollectionView {
    /// The subviews that are elements.
    package var shownViews: [UICollectionReusableView] { Array(elementViews.shown.values) }

    package func shownView(for key: ElementKey) -> UICollectionReusableView? { elementViews.shown[key] }

    /// Takes every element's view off the screen.
    package func removeElementViews() {
        for key in sorted(elementViews.shown.keys) { hide(key) }
        elementViews.offScreen = [:]
    }

    /// Runs `body` on an element's view, laid out inside this one, whether or not it is on screen.
    ///
    /// Gives `nil` for an element off screen once too many views have been made.
    package func withView<Result>(
        for attributes: UICollectionViewLayoutAttributes, _ body: (UICollectionReusableView) -> Result
    ) -> Result? {
        let key = attributes.key
        if let view = elementViews.shown[key] {
            place(view, by: attributes)
            return body(view)
        }
        guard elementViews.offScreen[key] != nil || elementViews.offScreen.count < ElementViews.limit else {
            return nil
        }
        let view = elementViews.offScreen[key] ?? makeView(for: attributes, reusing: false)
        elementViews.offScreen[key] = view
        if view.superview !== self { addSubview(view) }
        place(view, by: attributes)
        let result = body(view)
        if elementViews.shown[key] !== view { view.removeFromSuperview() }
        return result
    }

    /// Runs `body` on an element's view as it looks on screen: announced to the delegate, and laid out.
    package func withDisplayedView<Result>(
        for attributes: UICollectionViewLayoutAttributes, _ body: (UICollectionReusableView) -> Result
    ) -> Result? {
        withView(for: attributes) { view in
            announce(view, for: attributes.key)
            view.layoutIfNeeded()
            return body(view)
        }
    }

    /// Gives a view to each of the elements that is in the bounds, and takes the others' away.
    func show(_ elements: [UICollectionViewLayoutAttributes]) {
        var keys: Set<ElementKey> = []
        let visible = elements.filter {
            !$0.isHidden && $0.placement.isFinite && $0.frame.model.intersects(bounds.model) && exists($0)
                && keys.insert($0.key).inserted
        }.prefix(ElementViews.limit)
        progress.shownElements = Array(visible)
        for key in sorted(elementViews.shown.keys.filter { !keys.contains($0) }) { hide(key) }
        for attributes in visible where exists(attributes) {
            let key = attributes.key
            let view =
                elementViews.shown[key] ?? elementViews.offScreen.removeValue(forKey: key)
                ?? makeView(for: attributes, reusing: true)
            elementViews.shown[key] = view
            if view.superview !== self { addSubview(view) }
            place(view, by: attributes)
            announce(view, for: key)
        }
        guard visible.contains(where: { $0.zIndex != 0 }) else { return }
        for attributes in visible.sorted(by: { $0.zIndex < $1.zIndex }) {
            elementViews.shown[attributes.key].map(bringSubviewToFront)
        }
    }

    /// Whether the element is not a cell for an item that there is not.
    package func exists(_ attributes: UICollectionViewLayoutAttributes) -> Bool {
        attributes.representedElementCategory != .cell || hasItem(at: attributes.indexPath)
    }

    func place(_ view: UICollectionReusableView, by attributes: UICollectionViewLayoutAttributes) {
        let frame = attributes.placement.isFinite ? attributes.placement : .zero
        view.take(attributes, at: isFlipped ? frame.mirrored(inWidth: bounds.minX + bounds.maxX) : frame)
    }

    func hide(_ key: ElementKey) {
        guard let view = elementViews.shown.removeValue(forKey: key), !supplied.isLayoutAlone else { return }
        view.removeFromSuperview()
        if let cell = view as? UICollectionViewCell, key.category == .cell, view.origin == .app {
            let delegate = responder(to: (any DidEndDisplayingCellCallback).self, for: delegate)
            _ = callApp(.cell) {
                delegate?.collectionView(self, didEndDisplaying: cell, forItemAt: key.indexPath)
            }
        }
        view.isAnnounced = false
        if key.category != .decorationView { reuseQueue.enqueue(view) }
    }

    private func announce(_ view: UICollectionReusableView, for key: ElementKey) {
        guard !view.isAnnounced, view.origin != .placeholder else { return }
        view.isAnnounced = true
        _ = callApp(.cell) {
            if let cell = view as? UICollectionViewCell, key.category == .cell {
                responder(to: (any WillDisplayCellCallback).self, for: delegate)?
                    .collectionView(self, willDisplay: cell, forItemAt: appIndexPath(for: key.indexPath))
            } else if let kind = key.kind, key.category == .supplementaryView {
                responder(to: (any WillDisplaySupplementaryCallback).self, for: delegate)?
                    .collectionView(
                        self, willDisplaySupplementaryView: view, forElementKind: kind, at: key.indexPath)
            }
        }
    }

    private func sorted(_ keys: some Sequence<ElementKey>) -> [ElementKey] {
        keys.sorted { ($0.kind ?? "", $0.indexPath) < ($1.kind ?? "", $1.indexPath) }
    }
}
