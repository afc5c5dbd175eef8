// The rewriter puts these in the place of a library's helpers, such as `register(cellType: ShopCell.self)`.

extension UICollectionView {
    /// Registers a cell's class. A supplementary view waits until it is dequeued, when its kind is known.
    public func _register(_ type: UICollectionReusableView.Type) {
        if type is UICollectionViewCell.Type { _ = listCore.registeredKey(for: type, kind: nil) }
    }

    /// A view of the class for the element that the data source is being asked for.
    public func _dequeue<View: UICollectionReusableView>(_ type: View.Type) -> View {
        let kind = listCore.request?.attributes.representedElementKind
        return listCore.dequeueRegisteredView(for: listCore.registeredKey(for: type, kind: kind))
    }
}

extension UITableView {
    /// Registers the class of a cell, a header or a footer.
    public func _register(_ type: UIView.Type) { _ = registeredKey(for: type) }

    /// A cell, header or footer of the class.
    public func _dequeue<View: UIView>(_ type: View.Type) -> View {
        listCore.dequeueRegisteredView(for: registeredKey(for: type))
    }

    private func registeredKey(for type: UIView.Type) -> ReuseQueue.Key {
        listCore.registeredKey(
            for: type, kind: type is UITableViewCell.Type ? nil : ReuseQueue.Key.headerFooter("").kind)
    }
}

extension ListCore {
    fileprivate func registeredKey(for type: UIView.Type, kind: String?) -> ReuseQueue.Key {
        let name = typeName(of: type)
        let key = ReuseQueue.Key(kind: kind, identifier: name)
        guard !reuseQueue.isRegistered(key) else { return key }
        let nib = UINib.holding(viewClass: name)
        reuseQueue.register(
            maker: ReuseQueue.maker(for: nib, holding: UIView.self) ?? ReuseQueue.maker(for: type), for: key)
        reportStandIn(
            .skipped, for: name, affects: .look,
            "the call that registers or dequeues \(name) cannot run here, so it is made from its \(nib == nil ? "class" : "nib")"
        )
        return key
    }
}
