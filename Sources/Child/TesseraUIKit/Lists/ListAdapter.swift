/// All that a list's core needs and that differs between a collection view and a table view.
///
/// The core guards these calls against traps, but for `place`, `prepare` and `targetOffset`, which guard their
/// own. Where a method takes a key, its index path is the one that the app knows.
@preconcurrency @MainActor protocol ListAdapter {
    /// The kind of list, as messages call it.
    var name: String { get }
    var dataSource: AnyObject? { get }

    func sectionCount() -> Int
    func itemCount(inSection section: Int) -> Int

    /// The app's view for an element, or `nil` if nobody gives one.
    func view(for key: ElementKey) -> UIView?
    /// A view of UIKit's own class that can take the element's place.
    func blankView(for key: ElementKey) -> UIView
    func prepareForReuse(_ view: UIView)
    /// Gives a view what the app may read from it as soon as it is dequeued.
    func prepare(dequeued view: UIView, for attributes: UICollectionViewLayoutAttributes)
    /// Gives a view what comes only after the app has configured it.
    func didMake(_ view: UIView, for key: ElementKey, shownAt indexPath: IndexPath)
    func place(_ view: UIView, by attributes: UICollectionViewLayoutAttributes)
    func setSelected(_ isSelected: Bool, of view: UIView)
    func willDisplay(_ view: UIView, for key: ElementKey)
    func didEndDisplaying(_ view: UIView, at indexPath: IndexPath)

    /// What the view asks for. It may change `attributes`, which are a copy.
    func preferredAttributes(of view: UIView, fitting attributes: UICollectionViewLayoutAttributes)
        -> UICollectionViewLayoutAttributes
    /// The size that the view's content needs when it is offered `size`.
    func fittingSize(of view: UIView, in size: CGSize) -> CGSize

    /// Where the delegate wants the list to rest after an update or a rotation.
    func targetOffset(forProposed offset: CGPoint) -> CGPoint
}
