import TesseraLayout
import TesseraUIKit

extension Session {
    /// What the layout's rect query returns, just as it returns it.
    func query(_ rect: Rect) -> [UICollectionViewLayoutAttributes] {
        view.layoutIfNeeded()
        return layout.layoutAttributesForElements(in: CGRect(flipped(rect))) ?? []
    }

    /// The elements that the rect query puts in `rect`, each once and in the order of a scene's.
    func elements(in rect: Rect) -> [Attributes] {
        returned(for: rect).filter { $0.boundingBox.intersects(rect) || !$0.boundingBox.isFinite }
    }

    /// Every element that the user could come across by scrolling.
    ///
    /// One that belongs on screen but is lost by the screen's own query is hidden, so the picture is the same.
    func allElements() -> [Attributes] {
        let screen = screen
        let visible = returned(for: screen.visibleRect)
        var found = Dictionary(uniqueKeysWithValues: visible.map { ($0.identity, $0) })
        func add(_ elements: [Attributes]) {
            for var element in elements where found[element.identity] == nil {
                if element.boundingBox.intersects(screen.visibleRect) { element.isHidden = true }
                found[element.identity] = element
            }
        }
        // An orthogonal row reaches beyond the content, and an element may lie outside it by mistake.
        let isEngine = layout is UICollectionViewCompositionalLayout
        add(returned(for: isEngine ? everywhere.expanded(by: 1e15) : everywhere))

        let itemCount = source.scene.sections.reduce(0) { $0 + $1.items.count }
        var cellCount: Int { found.keys.count { $0.kind == .cell } }
        if cellCount < itemCount {
            // Some layouts know only the cells near the screen.
            let step = max(screen.viewport[screen.scrollDirection] / 2, screen.maximumOffset / 1000)
            for offset in stride(from: 0, to: screen.maximumOffset + step, by: step) {
                scroll(to: screen.contentOffset(scrolledBy: min(offset, screen.maximumOffset)))
                add(elements(in: self.screen.visibleRect))
            }
            scroll(to: screen.contentOffset)
        }
        let missing = itemCount - cellCount
        if missing > 0 {
            add(returned(for: everywhere.expanded(by: screen.viewport.height + screen.viewport.width)))
        }
        return found.values.sorted(by: Attributes.isDrawnEarlier)
    }

    func cell(_ item: Int, inSection section: Int) -> Attributes? {
        let indexPath = IndexPath(item: item, section: section)
        return view.hasItem(at: indexPath) ? view.layoutAttributesForItem(at: indexPath).map(element) : nil
    }

    /// The attribute list with its sections and no elements.
    var outline: AttributeList {
        var list = screen
        if let owner = layout as? any EngineBacked, owner.engine.isInUse, let own = owner.engineOutline,
            own.contentSize == list.contentSize
        {
            list.sections = own.sections
            for index in list.sections.indices where isFlipped {
                list.sections[index].frame = flipped(list.sections[index].frame)
                list.sections[index].insets = list.sections[index].insets.mirrored
            }
        } else {
            inferredSections = inferredSections ?? inferSections(in: list)
            list.sections = inferredSections ?? []
        }
        return list
    }

    /// The element as it lies on screen, with whatever the layout has done to its cell.
    func element(_ attributes: UICollectionViewLayoutAttributes) -> Attributes {
        var element = attributes.model
        element.values = attributes.customValues
        if element.kind == .cell, let cell = view.cells[attributes.indexPath] {
            for view in [cell, cell.contentView] {
                element.transform = view.ownTransform.concatenating(element.transform)
                element.alpha *= min(max(0, view.alpha), 1)
                element.isHidden = element.isHidden || view.isHidden
            }
        }
        if isFlipped {
            (element.frame, element.transform) = (flipped(element.frame), element.transform.mirrored)
        }
        return element
    }

    private func returned(for rect: Rect) -> [Attributes] {
        var all = query(rect)
        let cells = all.filter { $0.representedElementCategory == .cell }
        if rect == screen.visibleRect {
            view.shownItems = cells.filter { $0.frame.intersects(view.bounds) }.map(\.indexPath)
        }
        if !view.cells.isEmpty {
            // The layout works on the cells themselves, which get their size only from its first answer.
            for attributes in cells { view.cells[attributes.indexPath]?.place(at: attributes.placement) }
            all = query(rect)
        }
        var seen: Set<Attributes.Identity> = []
        return all.filter { $0.representedElementCategory != .cell || view.hasItem(at: $0.indexPath) }.map(
            element
        )
        .filter { seen.insert($0.identity).inserted }.sorted(by: Attributes.isDrawnEarlier)
    }

    /// Each section as the band that its elements cover.
    private func inferSections(in list: AttributeList) -> [SectionAttributes] {
        let axis = list.scrollDirection
        var covered: [Int: Rect] = [:]
        for attributes in query(everywhere) where attributes.placement.isFinite {
            let (section, frame) = (attributes.indexPath.first ?? -1, flipped(attributes.placement))
            covered[section] = covered[section]?.union(frame) ?? frame
        }
        var end = 0.0
        return source.scene.sections.enumerated().map { index, section in
            var attributes = SectionAttributes(frame: Rect(origin: .zero, size: list.contentSize))
            attributes.frame.origin[axis] = covered[index]?.start(on: axis) ?? end
            attributes.frame.size[axis] = covered[index]?.size[axis] ?? 0
            attributes.itemCount = section.items.count
            end = attributes.frame.end(on: axis)
            return attributes
        }
    }
}

extension UICollectionViewCell {
    fileprivate func place(at frame: Rect) {
        (center, bounds.size) = (CGPoint(frame.center), CGSize(frame.size))
        contentView.frame = bounds
        (layer.bounds, contentView.layer.bounds) = (bounds, bounds)
    }
}

extension UIView {
    /// The view's transform and its layer's, about the view's centre.
    fileprivate var ownTransform: Transform {
        let (x, y) = ((0.5 - layer.anchorPoint.x) * bounds.width, (0.5 - layer.anchorPoint.y) * bounds.height)
        return CATransform3DTranslate(layer.transform, x, y, 0).flattened(for: bounds.size.model)
            .concatenating(transform.model)
    }
}

extension Attributes {
    fileprivate static func isDrawnEarlier(_ first: Attributes, _ second: Attributes) -> Bool {
        (first.section ?? .max, first.rank, first.elementKind ?? "", first.item)
            < (second.section ?? .max, second.rank, second.elementKind ?? "", second.item)
    }

    private var rank: Int {
        switch kind {
        case .decoration: 0
        case .header: 1
        case .cell: 2
        case .footer: 3
        case .supplementary: 4
        }
    }
}
