/// A layout that is picked afresh for each size.
///
/// ```swift
/// AdaptiveLayout(byWidth: [0: ListLayout(), 700: GridLayout(columns: 4)])
/// AdaptiveLayout { if $0.containerSize.height < 500 { GridLayout() } else { ListLayout() } }
/// ```
public struct AdaptiveLayout: SectionLayout {
    fileprivate let provider: @Sendable (LayoutEnvironment) throws -> any SectionLayout

    /// Picks a layout with a closure, as a compositional layout's section provider does.
    public init(_ provider: @escaping @Sendable (LayoutEnvironment) throws -> any SectionLayout) {
        self.provider = provider
    }

    /// Picks the layout of the greatest key that the container's width reaches.
    public init(byWidth layouts: [Double: any SectionLayout]) {
        self.init { try layouts.value(forWidth: $0.breadth) }
    }

    /// Hands the work to the layout that is picked.
    public func arrange(in context: LayoutContext) throws -> Arrangement {
        try resolved(in: context.environment).arrange(in: context)
    }
}

extension SectionLayout {
    /// The layout that does the work, once every adaptive one has made its choice.
    func resolved(in environment: LayoutEnvironment) throws -> any SectionLayout {
        var layout: any SectionLayout = self
        for _ in 0...Limits.nesting {
            guard let adaptive = layout as? AdaptiveLayout else { return layout }
            layout = try adaptive.provider(environment)
        }
        throw TesseraError("adaptive layouts are nested past the limit of \(Limits.nesting) levels")
    }
}
