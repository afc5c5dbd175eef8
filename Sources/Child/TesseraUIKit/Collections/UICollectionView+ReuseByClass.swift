// The rewriter puts these in the place of a library's helpers, such as `register(cellType: ShopCell.self)`.
extension UICollectionView {
    /// Registers a cell's class. A supplementary view waits until it is dequeued, when its kind is known.
    public func _register(_ type: UICollectionReusableView.Type) {
        if type is UICollectionViewCell.Type { _ = registeredKey(for: type, kind: nil) }
    }

    /// A view of the class for the element that the data source is being asked for.
    public func _dequeue<View: UICollectionReusableView>(_ type: View.Type) -> View {
        let key = registeredKey(for: type, kind: viewRequest?.attributes.representedElementKind)
        guard let view = dequeueView(for: key) as? View else {
            fail(.cannotRun, "a \(typeName(of: type)) could not be made")
        }
        return view
    }

    private func registeredKey(for type: UICollectionReusableView.Type, kind: String?) -> ReuseQueue.Key {
        let name = typeName(of: type)
        let key = ReuseQueue.Key(kind: kind, identifier: name)
        guard !reuseQueue.isRegistered(key) else { return key }
        let nib = UINib.holding(viewClass: name)
        reuseQueue.register(ReuseQueue.maker(for: nib) ?? ReuseQueue.maker(for: type), for: key)
        reportStandIn(
            .skipped, for: name, affects: .look,
            "the call that registers or dequeues \(name) cannot run here, so it is made from its \(nib == nil ? "class" : "nib")"
        )
        return key
    }
}
