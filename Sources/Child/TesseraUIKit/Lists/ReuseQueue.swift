/// What a list or a layout has registered, and the views that wait to be used again.
@MainActor final class ReuseQueue {
    struct Key: Hashable {
        /// The element kind, or `nil` for a cell.
        let kind: String?
        let identifier: String
        /// Whether the identifier is the app's, and so worth naming in a message.
        var isNamedByApp: Bool = true
    }

    typealias Maker = @MainActor (CGRect, _ identifier: String) -> UIView?

    private var makers: [Key: Maker] = [:]
    private var registrationOrder: [Key] = []
    private var waiting: [Key: [UIView]] = [:]

    static func maker(for viewClass: AnyClass?) -> Maker? {
        switch viewClass {
        case let type as UICollectionReusableView.Type: { frame, _ in type.make(frame: frame) }
        case let type as UITableViewCell.Type: { type.make(identifier: $1) }
        case let type as UITableViewHeaderFooterView.Type: { type.make(identifier: $1) }
        default: nil
        }
    }

    static func maker<View: UIView>(for nib: UINib?, holding type: View.Type) -> Maker? {
        guard let nib else { return nil }
        return { _, identifier in
            guard let view = nib.instantiate(withOwner: nil).lazy.compactMap({ $0 as? View }).first else {
                raiseException("the nib that is registered for '\(identifier)' holds no \(type)")
            }
            return view
        }
    }

    func register(_ viewClass: AnyClass?, for key: Key) {
        register(maker: Self.maker(for: viewClass), for: key)
    }

    func register(_ nib: UINib?, holding type: (some UIView).Type, for key: Key) {
        register(maker: Self.maker(for: nib, holding: type), for: key)
    }

    func register(maker: Maker?, for key: Key) {
        if !registrationOrder.contains(key) { registrationOrder.append(key) }
        makers[key] = maker
        waiting[key] = nil
    }

    func isRegistered(_ key: Key) -> Bool { makers[key] != nil }

    /// Those that are registered for cells, or for supplementary views of one kind, the earliest first.
    func keys(ofKind kind: String?) -> [Key] {
        registrationOrder.filter { $0.kind == kind && isRegistered($0) }
    }

    /// A new view, or `nil` if nothing is registered or the app's initialiser traps.
    func makeView(for key: Key, frame: CGRect) -> UIView? {
        guard let maker = makers[key], let view = callApp(.cell, { maker(frame, key.identifier) }) ?? nil
        else {
            return nil
        }
        view.elementState.reuseKey = key
        return view
    }

    func discardWaitingViews() {
        for view in waiting.values.joined() { view.elementState.isWaitingForReuse = false }
        waiting = [:]
    }

    func takeWaitingView(for key: Key) -> UIView? {
        let view = waiting[key]?.popLast()
        view?.elementState.isWaitingForReuse = false
        return view
    }

    /// Keeps a view for reuse, unless its content is not the app's, and would pass to another item.
    func enqueue(_ view: UIView) {
        let state = view.elementState
        guard state.origin == .app, !state.isWaitingForReuse, let key = state.reuseKey else { return }
        state.isWaitingForReuse = true
        waiting[key, default: []].append(view)
    }

    /// Takes back a view that the app keeps itself, and has given again without dequeuing it.
    func withdraw(_ view: UIView) {
        let state = view.elementState
        guard state.isWaitingForReuse, let key = state.reuseKey else { return }
        state.isWaitingForReuse = false
        waiting[key]?.removeAll { $0 === view }
    }
}
