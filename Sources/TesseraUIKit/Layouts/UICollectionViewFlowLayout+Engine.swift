import TesseraLayout

extension UICollectionViewFlowLayout: EngineBacked {
    package var axis: Axis { scrollDirection.axis }

    package func describe(in scene: inout Scene, for view: UICollectionView) {
        scene.sections = (0..<view.numberOfSections).map { section($0, in: view) }
    }

    private func section(_ index: Int, in view: UICollectionView) -> Section {
        let ask = (view.delegate as? any UICollectionViewDelegateFlowLayout)?.collectionView
        var insets = (ask?(view, layout: self, insetForSectionAt: index) ?? sectionInset).model
        if sectionInsetReference == .fromLayoutMargins {
            insets = insets + view.marginsInsideSafeArea.only(on: axis.perpendicular)
        }

        var section = bareSection(index, in: view)
        section.safeArea = sectionInsetReference != .fromContentInset
        section.layout = FlowLayout(
            itemSize: estimatedItemSize == .zero ? .fixed(width: 0, height: 0) : .automatic,
            minimumLineSpacing: ask?(view, layout: self, minimumLineSpacingForSectionAt: index)
                ?? minimumLineSpacing,
            minimumInteritemSpacing: ask?(view, layout: self, minimumInteritemSpacingForSectionAt: index)
                ?? minimumInteritemSpacing,
            sectionInset: insets)
        section.header = headerFooter(
            ask?(view, layout: self, referenceSizeForHeaderInSection: index) ?? headerReferenceSize,
            pinned: sectionHeadersPinToVisibleBounds)
        section.footer = headerFooter(
            ask?(view, layout: self, referenceSizeForFooterInSection: index) ?? footerReferenceSize,
            pinned: sectionFootersPinToVisibleBounds)
        section.items = items(section.items) { item in
            let indexPath = IndexPath(item: item, section: index)
            if estimatedItemSize == .zero {
                return ask?(view, layout: self, sizeForItemAt: indexPath) ?? itemSize
            }
            let isEstimated = estimatedItemSize != Self.automaticSize && section.items[item].isPlaceholder
            return preferredSizes[indexPath] ?? (isEstimated ? estimatedItemSize : nil)
        }
        return section
    }

    /// The items with the sizes given; where there is none, an item sizes itself.
    private func items(_ items: Items, size: (Int) -> CGSize?) -> Items {
        let (sizes, period) = (items.indices.map(size), items.templates.count)
        let repeats = sizes.indices.allSatisfy { sizes[$0] == sizes[$0 % period] }
        let sized = sizes.prefix(repeats ? period : sizes.count).enumerated().map { index, size in
            size.map { Item(width: $0.width, height: $0.height) } ?? items[index]
        }
        return Items(sized, count: items.count)
    }

    private func headerFooter(_ size: CGSize, pinned: Bool) -> HeaderFooter? {
        let length = size.model[axis]
        return length > 0 ? HeaderFooter(width: length, height: length, pinned: pinned) : nil
    }
}

extension Item {
    /// Whether nothing about the item decides a size.
    var isPlaceholder: Bool {
        width == nil && height == nil && ratio == nil && text == nil && subtitle == nil && image == nil
    }
}
