// An optional requirement is a throwing one whose default throws; a plain method still satisfies it. The
// properties at the end make `delegate.method?(…)` compile, and give `nil` when the default ran.

@preconcurrency @MainActor public protocol UIScrollViewDelegate: NSObjectProtocol {}
@preconcurrency @MainActor public protocol UICollectionViewDelegate: UIScrollViewDelegate {}

@preconcurrency @MainActor public protocol UICollectionViewDataSource: NSObjectProtocol {
    func numberOfSections(in collectionView: UICollectionView) throws -> Int
    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int
}

extension UICollectionViewDataSource {
    public func numberOfSections(in collectionView: UICollectionView) throws -> Int {
        throw UnimplementedRequirement()
    }
}

@preconcurrency @MainActor public protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {
    func collectionView(_: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt: IndexPath) throws
        -> CGSize
    func collectionView(_: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt: Int) throws
        -> UIEdgeInsets
    func collectionView(
        _: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt: Int
    ) throws -> CGFloat
    func collectionView(
        _: UICollectionView, layout: UICollectionViewLayout, minimumInteritemSpacingForSectionAt: Int
    ) throws -> CGFloat
    func collectionView(
        _: UICollectionView, layout: UICollectionViewLayout, referenceSizeForHeaderInSection: Int
    ) throws -> CGSize
    func collectionView(
        _: UICollectionView, layout: UICollectionViewLayout, referenceSizeForFooterInSection: Int
    ) throws -> CGSize
}

extension UICollectionViewDelegateFlowLayout {
    public func collectionView(_: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt: IndexPath)
        throws -> CGSize
    { throw UnimplementedRequirement() }

    public func collectionView(_: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt: Int)
        throws -> UIEdgeInsets
    { throw UnimplementedRequirement() }

    public func collectionView(
        _: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt: Int
    ) throws -> CGFloat { throw UnimplementedRequirement() }

    public func collectionView(
        _: UICollectionView, layout: UICollectionViewLayout, minimumInteritemSpacingForSectionAt: Int
    ) throws -> CGFloat { throw UnimplementedRequirement() }

    public func collectionView(
        _: UICollectionView, layout: UICollectionViewLayout, referenceSizeForHeaderInSection: Int
    ) throws -> CGSize { throw UnimplementedRequirement() }

    public func collectionView(
        _: UICollectionView, layout: UICollectionViewLayout, referenceSizeForFooterInSection: Int
    ) throws -> CGSize { throw UnimplementedRequirement() }

}

@preconcurrency @MainActor public struct FlowDelegateCalls {
    fileprivate let base: any UICollectionViewDelegateFlowLayout

    public func callAsFunction(
        _ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt place: IndexPath
    ) -> CGSize! { try? base.collectionView(view, layout: layout, sizeForItemAt: place) }

    public func callAsFunction(
        _ view: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt place: Int
    ) -> UIEdgeInsets! { try? base.collectionView(view, layout: layout, insetForSectionAt: place) }

    public func callAsFunction(
        _ view: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt place: Int
    ) -> CGFloat! { try? base.collectionView(view, layout: layout, minimumLineSpacingForSectionAt: place) }

    public func callAsFunction(
        _ view: UICollectionView, layout: UICollectionViewLayout,
        minimumInteritemSpacingForSectionAt place: Int
    ) -> CGFloat! {
        try? base.collectionView(view, layout: layout, minimumInteritemSpacingForSectionAt: place)
    }

    public func callAsFunction(
        _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForHeaderInSection place: Int
    ) -> CGSize! { try? base.collectionView(view, layout: layout, referenceSizeForHeaderInSection: place) }

    public func callAsFunction(
        _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForFooterInSection place: Int
    ) -> CGSize! { try? base.collectionView(view, layout: layout, referenceSizeForFooterInSection: place) }

}

@preconcurrency @MainActor public struct SectionCountCall {
    fileprivate let base: any UICollectionViewDataSource

    public func callAsFunction(in view: UICollectionView) -> Int! { try? base.numberOfSections(in: view) }
}

extension UICollectionViewDelegateFlowLayout {
    public var collectionView: FlowDelegateCalls? { FlowDelegateCalls(base: self) }
}

extension UICollectionViewDataSource {
    public var numberOfSections: SectionCountCall? { SectionCountCall(base: self) }
}

// Layouts pass these on to the delegate. The scene's source has no use for them.
extension UIScrollViewDelegate {
    public var scrollViewDidScroll: ((UIScrollView) -> Void)? { nil }
    public var scrollViewDidEndDecelerating: ((UIScrollView) -> Void)? { nil }
    public var scrollViewDidEndScrollingAnimation: ((UIScrollView) -> Void)? { nil }
}
