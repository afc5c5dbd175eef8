/// What a collection view or a layout has registered, and the views that wait to be used again.
@MainActor final class ReuseQueue {
    struct Key: Hashable {
        /// The element kind, or `nil` for a cell.
        let kind: String?
        let identifier: String
    }

    typealias Maker = @MainActor (CGRect) -> UICollectionReusableView?

    private var makers: [Key: Maker] = [:]
    private var registrationOrder: [Key] = []
    private var waiting: [Key: [UICollectionReusableView]] = [:]

    static func maker(for viewClass: AnyClass?) -> Maker? {
        guard let type = viewClass as? UICollectionReusableView.Type else { return nil }
        return { type.make(frame: $0) }
    }

    static func maker(for nib: UINib?) -> Maker? {
        guard let nib else { return nil }
        return { _ in
            nib.instantiate(withOwner: nil, options: nil).compactMap { $0 as? UICollectionReusableView }.first
        }
    }

    func register(_ maker: Maker?, for key: Key) {
        if !registrationOrder.contains(key) { registrationOrder.append(key) }
        (makers[key], waiting[key]) = (maker, nil)
    }

    func isRegistered(_ key: Key) -> Bool { makers[key] != nil }

    /// Those that are registered for cells, or for supplementary views of one kind, the earliest first.
    func keys(ofKind kind: String?) -> [Key] {
        registrationOrder.filter { $0.kind == kind && isRegistered($0) }
    }

    /// A new view, or `nil` if nothing is registered or the app's initialiser traps.
    func makeView(for key: Key, frame: CGRect) -> UICollectionReusableView? {
        guard let maker = makers[key], let view = callApp(.cell, { maker(frame) }) ?? nil else { return nil }
        view.reuseKey = key
        return view
    }

    func reuseView(for key: Key) -> UICollectionReusableView? {
        guard let view = waiting[key]?.popLast() else { return nil }
        view.forgetAttributes()
        _ = callApp(.cell) { view.prepareForReuse() }
        return view
    }

    /// Keeps a view for reuse, unless it shows sample content, which would pass to another item.
    func enqueue(_ view: UICollectionReusableView) {
        guard view.origin == .app, let key = view.reuseKey else { return }
        waiting[key, default: []].append(view)
    }
}
