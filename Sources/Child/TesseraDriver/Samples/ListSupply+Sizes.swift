import TesseraLayout
import TesseraUIKit

// The sizes of the items that steps add, and of those that the app cannot size.
extension ListSupply {
    func size(ofItemAt indexPath: IndexPath, answered answer: CGSize?) -> CGSize? {
        let given = editedItem(at: indexPath)?.given
        if let answer {
            let size = visibleSize(answer, at: indexPath)
            return CGSize(width: given?.width ?? size.width, height: given?.height ?? size.height)
        }
        let item = given ?? sceneItem(at: indexPath)
        guard let width = item?.width, let height = item?.height else {
            core.layoutFailed()
            return nil
        }
        reportStandIn(
            .estimate, for: "sizeForItemAt", affects: .frames,
            "sizeForItemAt trapped, so the scene's sizes are used")
        return CGSize(width: width, height: height)
    }

    func height(ofRowAt indexPath: IndexPath, answered answer: CGFloat?) -> CGFloat? {
        if let given = editedItem(at: indexPath)?.given?.height { return given }
        // Delegates give no height to a row that they do not know, which would leave a screen of samples blank.
        if let answer, answer != 0 || !isSample(at: indexPath) { return answer }
        let height = sceneItem(at: indexPath)?.height
        reportStandIn(
            .estimate, for: "heightForRowAt", affects: .frames,
            "heightForRowAt gives some rows no height here, so they have the \(height == nil ? "table" : "scene")'s"
        )
        return height.map { CGFloat($0) }
    }

    func measure(
        _ view: UIView, for original: UICollectionViewLayoutAttributes,
        asking ask: () -> UICollectionViewLayoutAttributes?
    ) -> ElementMeasure {
        let origin = view.elementState.origin
        if let size = suppliedSize(for: original, madeAs: origin),
            let copy = original.copy() as? UICollectionViewLayoutAttributes
        {
            copy.placement.size = size
            return ElementMeasure(copy)
        }
        guard origin != .placeholder else {
            let what = original.representedElementKind.map { "a view of kind \($0)" } ?? "a cell"
            return ElementMeasure(
                original, doubt: "\(what) could not be made here, so it keeps its estimated size")
        }
        let skippedBefore = platform.skippedStatementCount
        guard let preferred = ask() else {
            return ElementMeasure(
                original,
                doubt: "\(type(of: view)) could not be measured here, so it keeps its estimated size")
        }
        let record = ElementRecord.of(view)
        record.sizeDoubts.noteSkips(since: skippedBefore)
        return ElementMeasure(
            preferred,
            doubt: record.sizeDoubts.doubt(about: view) { core.fittingSize(of: view, in: original.size) })
    }

    private func isSample(at indexPath: IndexPath) -> Bool { hasSamples && isInvented(.cell(at: indexPath)) }

    /// Delegates give no size to an item that they do not know, which would leave a screen of samples blank.
    private func visibleSize(_ size: CGSize, at indexPath: IndexPath) -> CGSize {
        guard size.width == 0 || size.height == 0, isSample(at: indexPath),
            let own = (core.layout as? UICollectionViewFlowLayout)?.itemSize, own != size
        else { return size }
        reportStandIn(
            .estimate, for: "itemSize", affects: .frames,
            "sizeForItemAt gives the sample items no size, so the layout's itemSize is used")
        return CGSize(
            width: size.width == 0 ? own.width : size.width,
            height: size.height == 0 ? own.height : size.height)
    }

    /// The size that a step or the scene gives an element that the app cannot size.
    private func suppliedSize(
        for attributes: UICollectionViewLayoutAttributes, madeAs origin: ElementState.Origin
    ) -> Size? {
        let size = attributes.placement.size
        let given =
            attributes.representedElementCategory == .cell ? editedItem(at: attributes.indexPath)?.given : nil
        guard let item = given ?? (origin == .app ? nil : sceneItem(for: attributes.model)),
            !item.isPlaceholder
        else {
            return nil
        }
        if item.width != nil || item.height != nil {
            return Size(width: item.width ?? size.width, height: item.height ?? size.height)
        }
        guard origin == .placeholder || item.ratio != nil else { return nil }
        let scene = Scene(
            viewport: core.view.bounds.size.model, style: style, sections: [Section(items: [item])])
        let height = try? scene.height(
            ofItem: 0, inSection: 0, fittingWidth: size.width, measuring: platform.measurer)
        return height.map { Size(width: size.width, height: $0) }
    }

    private func sceneItem(for element: Attributes) -> Item? {
        guard let index = element.section, sections.indices.contains(index) else { return nil }
        return switch element.kind {
        case .cell: sceneItem(at: IndexPath(item: element.item, section: index))
        case .header: sections[index].header.map { Item(width: $0.width, height: $0.height) }
        case .footer: sections[index].footer.map { Item(width: $0.width, height: $0.height) }
        default: nil
        }
    }
}
