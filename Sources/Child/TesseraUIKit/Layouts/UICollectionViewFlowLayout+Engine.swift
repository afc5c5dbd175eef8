import TesseraLayout

extension UICollectionViewFlowLayout: EngineBacked {
    package var axis: Axis { scrollDirection.axis }

    package func describe(in scene: inout Scene, for view: UICollectionView) {
        scene.sections = (0..<view.numberOfSections).map { section($0, in: view) }
    }

    private func section(_ index: Int, in view: UICollectionView) -> Section {
        let calls = view.delegate?.collectionView
        func ask<Value>(_ question: () -> Value?) -> Value? {
            view.listCore.askLayout { _ in question() } ?? nil
        }
        var insets = (ask { calls?(view, layout: self, insetForSectionAt: index) } ?? sectionInset).model
        if sectionInsetReference == .fromLayoutMargins {
            insets = insets + view.marginsInsideSafeArea.only(on: axis.perpendicular)
        }

        var section = bareSection(index, in: view)
        section.safeArea = sectionInsetReference != .fromContentInset
        section.layout = FlowLayout(
            itemSize: estimatedItemSize == .zero ? .fixed(width: 0, height: 0) : .automatic,
            minimumLineSpacing: ask { calls?(view, layout: self, minimumLineSpacingForSectionAt: index) }
                ?? minimumLineSpacing,
            minimumInteritemSpacing: ask {
                calls?(view, layout: self, minimumInteritemSpacingForSectionAt: index)
            }
                ?? minimumInteritemSpacing,
            sectionInset: insets)
        section.header = headerFooter(
            ask { calls?(view, layout: self, referenceSizeForHeaderInSection: index) } ?? headerReferenceSize,
            pinned: sectionHeadersPinToVisibleBounds)
        section.footer = headerFooter(
            ask { calls?(view, layout: self, referenceSizeForFooterInSection: index) } ?? footerReferenceSize,
            pinned: sectionFootersPinToVisibleBounds)
        section.items = items(section.items, inSection: index, of: view)
        return section
    }

    private func items(_ items: Items, inSection section: Int, of view: UICollectionView) -> Items {
        // The scene's source has sizes for every item, which must not stop items from sizing themselves.
        let isEstimated = estimatedItemSize != .zero
        let sizer =
            isEstimated
            ? view.delegate as? any ItemSizeCallback
            : responder(to: (any ItemSizeCallback).self, for: view.delegate)
        let estimate = estimatedItemSize == Self.automaticSize ? nil : estimatedItemSize
        return resized(items) { item in
            let indexPath = IndexPath(item: item, section: section)
            if isEstimated, let preferred = preferredSize(ofItem: item, inSection: section) {
                return preferred
            }
            if isEstimated, !items[item].isPlaceholder { return nil }
            let given =
                view.listCore.progress.hasFailed
                ? nil : sizer.flatMap { view.size(ofItemAt: indexPath, in: self, from: $0) }
            if let given, given != Self.automaticSize { return given }
            guard isEstimated else {
                return view.listCore.mediator.size(ofItemAt: indexPath, answered: itemSize)
            }
            // An estimate may be automatic in one direction only.
            return estimate.map {
                CGSize(
                    width: $0.width > Limits.length ? itemSize.width : $0.width,
                    height: $0.height > Limits.length ? itemSize.height : $0.height)
            } ?? (view.engineContent.describesElements || itemSize == Self.automaticSize ? nil : itemSize)
        }
    }

    private func headerFooter(_ size: CGSize, pinned: Bool) -> HeaderFooter? {
        let length = size.model[axis]
        return length > 0 ? HeaderFooter(width: length, height: length, pinned: pinned) : nil
    }
}
