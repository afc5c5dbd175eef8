import TesseraLayout

/// A layout whose work is done by the engine that scenes use: the flow and the compositional one.
@MainActor package protocol EngineBacked: UICollectionViewLayout {
    var engine: Engine { get }
    var axis: Axis { get }

    /// Gives `scene`, which has the view's screen, its sections and their layouts.
    func describe(in scene: inout Scene, for view: UICollectionView)
}

/// An engine-backed layout's results, kept until it is invalidated or its view changes.
@MainActor package final class Engine {
    private var prepared: (screen: AttributeList, layout: any PreparedLayout)?
    private var isBusy: Bool = false

    /// Where orthogonal rows have been scrolled to, by section.
    package var rowOffsets: [Int: Double] = [:]

    /// Whether anything has asked for results. A subclass may do all the work itself.
    package var isInUse: Bool { prepared != nil }

    package func discard() { prepared = nil }

    /// Puts a question to the layout as it lies at its view's offset; `nil` if there is no view.
    package func ask<Answer>(_ owner: some EngineBacked, _ question: (any PreparedLayout) throws -> Answer)
        -> Answer?
    {
        // Providers, delegates and handlers run inside the engine, and may ask the layout in turn.
        guard let view = owner.attachedView, !isBusy else { return nil }
        isBusy = true
        defer { isBusy = false }
        return orFail {
            var layout = try preparedLayout(of: owner, in: view).scrolled(to: view.contentOffset.model)
            for (section, offset) in rowOffsets { layout = try layout.scrolled(section: section, to: offset) }
            return try question(layout)
        }
    }

    private func preparedLayout(of owner: some EngineBacked, in view: UICollectionView) throws
        -> any PreparedLayout
    {
        let source = platform
        let mirrors = view.isRightToLeft && !owner.flipsHorizontallyInOppositeLayoutDirection
        var scene = Scene(
            viewport: view.bounds.size.model, scale: source.scene.scale,
            safeArea: view.contentInsetAdjustmentBehavior == .always
                ? 0 : view.safeAreaInsets.model.only(on: owner.axis.perpendicular),
            scrollDirection: owner.axis, contentInset: view.adjustedContentInset.model,
            layoutDirection: mirrors ? .rightToLeft : .leftToRight, style: source.scene.style)
        let screen = scene.emptyAttributeList
        if let prepared, prepared.screen == screen { return prepared.layout }
        owner.describe(in: &scene, for: view)
        let layout = try scene.prepare(measuring: source.measurer)
        prepared = (screen, layout)
        return layout
    }
}

extension EngineBacked {
    package var engineOutline: AttributeList? { engine.ask(self) { try $0.attributeList(.outline) } }

    package func engineAttributes(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        guard !rect.isNull else { return [] }
        return engine.ask(self) { try $0.attributes(in: rect.standardized.model) }?.map(attributes)
    }

    package func engineAttributes(forItemAt indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        engine.ask(self) { try $0.attributes(forItem: indexPath.item, inSection: indexPath.section) }?.map(
            attributes)
    }

    package func engineAttributes(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        let (section, item) = (indexPath.first ?? 0, indexPath.dropFirst().first ?? 0)
        guard let sections = engineOutline?.sections, sections.indices.contains(section) else { return nil }
        // A pinned view stays within its section, and a layout-wide one touches the first or the last.
        return engineAttributes(in: CGRect(sections[section].frame.expanded(by: 1)))?.first {
            $0.representedElementKind == kind && $0.indexPath == IndexPath(item: item, section: section)
        }
    }

    /// The section as the scene has it, with nothing yet of its own layout.
    func bareSection(_ index: Int, in view: UICollectionView) -> Section {
        let sections = platform.scene.sections
        let original = sections.indices.contains(index) ? sections[index] : Section()
        return Section(
            offset: original.offset, style: original.style, items: original.items,
            count: view.numberOfItems(inSection: index))
    }

    private func attributes(for element: Attributes) -> UICollectionViewLayoutAttributes {
        guard let type = Swift.type(of: self).layoutAttributesClass as? UICollectionViewLayoutAttributes.Type
        else {
            fail("layoutAttributesClass is not a subclass of UICollectionViewLayoutAttributes")
        }
        let attributes = type.init(ofDynamicClass: ())
        attributes.take(element)
        return attributes
    }
}
