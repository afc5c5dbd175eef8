import TesseraLayout

public typealias UICollectionViewCompositionalLayoutSectionProvider = (Int, any NSCollectionLayoutEnvironment)
    -> NSCollectionLayoutSection?

open class UICollectionViewCompositionalLayoutConfiguration: NSObject {
    open var scrollDirection: UICollectionView.ScrollDirection = .vertical
    open var interSectionSpacing: CGFloat = 0
    open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
    open var contentInsetsReference: UIContentInsetsReference = .safeArea

    public override init() {}
}

open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
    open var configuration: UICollectionViewCompositionalLayoutConfiguration { didSet { invalidateLayout() } }

    package let engine: Engine = Engine()
    /// Whether its sections may differ from each other.
    package var hasSectionProvider: Bool = false
    private let provider: UICollectionViewCompositionalLayoutSectionProvider
    /// The context of the last scroll, which is no reason to lay out again.
    private weak var scrollContext: UICollectionViewLayoutInvalidationContext?

    public init(section: NSCollectionLayoutSection) {
        (provider, configuration) = ({ _, _ in section }, .init())
        super.init()
    }

    public init(
        section: NSCollectionLayoutSection, configuration: UICollectionViewCompositionalLayoutConfiguration
    ) {
        (provider, self.configuration) = ({ _, _ in section }, configuration)
        super.init()
    }

    public init(sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider) {
        (provider, configuration, hasSectionProvider) = (sectionProvider, .init(), true)
        super.init()
    }

    public init(
        sectionProvider: @escaping UICollectionViewCompositionalLayoutSectionProvider,
        configuration: UICollectionViewCompositionalLayoutConfiguration
    ) {
        (provider, self.configuration, hasSectionProvider) = (sectionProvider, configuration, true)
        super.init()
    }

    public required init?(coder: NSCoder) { nil }

    open override var collectionViewContentSize: CGSize { CGSize(engineOutline?.contentSize ?? .zero) }

    open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        engineAttributes(in: rect)
    }

    open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        engineAttributes(forItemAt: indexPath)
    }

    open override func layoutAttributesForSupplementaryView(
        ofKind elementKind: String, at indexPath: IndexPath
    ) -> UICollectionViewLayoutAttributes? {
        engineAttributes(ofKind: elementKind, at: indexPath)
    }

    open override func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        engineAttributes(ofKind: elementKind, at: indexPath)
    }

    open override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        newBounds.size != attachedView?.bounds.size
    }

    open override func invalidationContext(forBoundsChange newBounds: CGRect)
        -> UICollectionViewLayoutInvalidationContext
    {
        let context = super.invalidationContext(forBoundsChange: newBounds)
        scrollContext = newBounds.size == attachedView?.bounds.size ? context : nil
        return context
    }

    open override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        if context !== scrollContext { engine.discard() }
        super.invalidateLayout(with: context)
    }
}

extension UICollectionViewCompositionalLayout: EngineBacked {
    package var axis: Axis { configuration.scrollDirection.axis }

    package func describe(in scene: inout Scene, for view: UICollectionView) {
        let across = axis.perpendicular
        let safeArea = configuration.contentInsetsReference == .none ? 0 : scene.safeArea
        let environment = Environment(
            size: scene.viewport, insets: (scene.contentInset + safeArea).only(on: across))
        scene.interSectionSpacing = configuration.interSectionSpacing
        scene.boundarySupplementaryItems = configuration.boundarySupplementaryItems.map(\.boundaryModel)
        scene.sections = (0..<view.numberOfSections).map { index in
            guard let provided = provider(index, environment) else {
                fail("the section provider returned nil for section \(index), which UIKit does not allow")
            }
            var (section, layout) = (bareSection(index, in: view), provided.model(in: environment))
            let own = provided.contentInsetsReference
            let reference = own == .automatic ? configuration.contentInsetsReference : own
            if reference == .layoutMargins || reference == .readableContent {
                layout.contentInsets = layout.contentInsets + view.marginsInsideSafeArea.only(on: across)
            }
            addTitles(ofSection: index, to: &layout.boundarySupplementaryItems)
            (section.layout, section.safeArea) = (layout, reference != .none)
            return section
        }
    }

    /// Gives boundary items the scene's header and footer, from which estimated ones size themselves.
    private func addTitles(ofSection index: Int, to items: inout [BoundarySupplementaryItem]) {
        guard let section = platform.scene.sections.dropFirst(index).first else { return }
        let edges = axis == .vertical ? ["top", "bottom"] : ["leading", "trailing"]
        for (edge, view) in zip(edges, [section.header, section.footer]) {
            guard let view,
                let place = items.firstIndex(where: { $0.alignment.rawValue.lowercased().contains(edge) })
            else { continue }
            items[place].text = view.text
            if case .estimated = items[place].width, let width = view.width {
                items[place].width = .absolute(width)
            }
            if case .estimated = items[place].height, let height = view.height {
                items[place].height = .absolute(height)
            }
        }
    }
}
