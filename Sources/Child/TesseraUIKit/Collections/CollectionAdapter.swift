import TesseraLayout

/// Speaks to a collection view's data source, delegate and cells for its core.
struct CollectionAdapter: ListAdapter {
    unowned let collection: UICollectionView

    var name: String { "collection view" }
    var dataSource: AnyObject? { collection.dataSource }

    func sectionCount() -> Int {
        responder(to: (any SectionCountCallback).self, for: dataSource)?.numberOfSections(in: collection) ?? 1
    }

    func itemCount(inSection section: Int) -> Int {
        collection.dataSource?.collectionView(collection, numberOfItemsInSection: section) ?? 0
    }

    func view(for key: ElementKey) -> UIView? {
        guard let kind = key.kind else {
            return dequeued(
                collection.dataSource?.collectionView(collection, cellForItemAt: key.indexPath), for: key)
        }
        guard key.category == .supplementaryView else {
            let frame = collection.listCore.request?.attributes.bounds ?? .zero
            return collection.collectionViewLayout.decorations.makeView(
                for: .init(kind: kind, identifier: kind), frame: frame)
        }
        let source = responder(to: (any SupplementaryViewCallback).self, for: dataSource)
        return dequeued(
            source?.collectionView(collection, viewForSupplementaryElementOfKind: kind, at: key.indexPath),
            for: key)
    }

    func blankView(for key: ElementKey) -> UIView {
        key.category == .cell ? UICollectionViewCell() : UICollectionReusableView()
    }

    func prepareForReuse(_ view: UIView) { (view as? UICollectionReusableView)?.prepareForReuse() }

    func prepare(dequeued view: UIView, for attributes: UICollectionViewLayoutAttributes) {
        let layout = collection.collectionViewLayout as? UICollectionViewCompositionalLayout
        (view as? UICollectionReusableView)?.listPlacement = layout?.listPlacement(of: attributes)
        guard let cell = view as? UICollectionViewCell, attributes.representedElementCategory == .cell,
            cell.isSelected != collection.listCore.selection.contains(attributes.indexPath)
        else { return }
        _ = callApp(.cell) { cell.isSelected.toggle() }
    }

    func didMake(_ view: UIView, for key: ElementKey, shownAt indexPath: IndexPath) {}

    func place(_ view: UIView, by attributes: UICollectionViewLayoutAttributes) {
        let frame = attributes.placement.isFinite ? attributes.placement : .zero
        let bounds = collection.bounds
        (view as? UICollectionReusableView)?.take(
            attributes,
            at: collection.listCore.isFlipped ? frame.mirrored(inWidth: bounds.minX + bounds.maxX) : frame)
    }

    func setSelected(_ isSelected: Bool, of view: UIView) {
        (view as? UICollectionViewCell)?.isSelected = isSelected
    }

    func willDisplay(_ view: UIView, for key: ElementKey) {
        if let cell = view as? UICollectionViewCell, key.category == .cell {
            responder(to: (any WillDisplayCellCallback).self, for: collection.delegate)?
                .collectionView(collection, willDisplay: cell, forItemAt: key.indexPath)
        } else if let view = view as? UICollectionReusableView, let kind = key.kind,
            key.category == .supplementaryView
        {
            responder(to: (any WillDisplaySupplementaryCallback).self, for: collection.delegate)?
                .collectionView(
                    collection, willDisplaySupplementaryView: view, forElementKind: kind, at: key.indexPath)
        }
    }

    func didEndDisplaying(_ view: UIView, at indexPath: IndexPath) {
        guard let cell = view as? UICollectionViewCell else { return }
        responder(to: (any DidEndDisplayingCellCallback).self, for: collection.delegate)?
            .collectionView(collection, didEndDisplaying: cell, forItemAt: indexPath)
    }

    func preferredAttributes(of view: UIView, fitting attributes: UICollectionViewLayoutAttributes)
        -> UICollectionViewLayoutAttributes
    {
        (view as? UICollectionReusableView)?.preferredLayoutAttributesFitting(attributes) ?? attributes
    }

    func fittingSize(of view: UIView, in size: CGSize) -> CGSize {
        (view as? UICollectionReusableView)?.contentSize(fitting: size) ?? size
    }

    func targetOffset(forProposed offset: CGPoint) -> CGPoint {
        guard let delegate = responder(to: (any TargetContentOffsetCallback).self, for: collection.delegate)
        else {
            return offset
        }
        return callApp(.layout) {
            delegate.collectionView(collection, targetContentOffsetForProposedContentOffset: offset)
        } ?? offset
    }

    /// UIKit refuses a view that was not dequeued, which apps return where they expect never to get.
    private func dequeued(_ view: UIView?, for key: ElementKey) -> UIView? {
        guard let view, view.elementState.reuseKey == nil, view.elementState.origin == .app else {
            return view
        }
        let what = key.kind.map { "the view of kind \($0)" } ?? "the cell"
        raiseException("\(what) that the data source gave for \(key.indexPath) was not dequeued")
    }
}

extension UICollectionView {
    /// A flow delegate's size for an item.
    func size(
        ofItemAt indexPath: IndexPath, in layout: UICollectionViewLayout, from delegate: any ItemSizeCallback
    ) -> CGSize? {
        let mediator = listCore.mediator
        let place = mediator.appIndexPath(for: indexPath)
        let answer = callApp(.layout) { delegate.collectionView(self, layout: layout, sizeForItemAt: place) }
        return mediator.size(ofItemAt: indexPath, answered: answer)
    }
}
