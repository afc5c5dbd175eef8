#if !canImport(ObjectiveC)
    // swift-format-ignore: TypeNamesShouldBeCapitalized
    public enum objc_AssociationPolicy: Sendable {
        case OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN_NONATOMIC, OBJC_ASSOCIATION_COPY_NONATOMIC
        case OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_COPY
    }

    /// What is attached to one object. A later object may have its address, and must not find its values.
    private struct Associations {
        weak var owner: AnyObject?
        var values: [UnsafeRawPointer: () -> Any?] = [:]
    }

    nonisolated(unsafe) private var associations: [ObjectIdentifier: Associations] = [:]
    /// Nothing tells of an owner's end, so the values of those that have gone are freed whenever the table has doubled.
    nonisolated(unsafe) private var countAfterSweep: Int = 32

    public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
        let owner = object as AnyObject
        guard let found = associations[ObjectIdentifier(owner)], found.owner === owner else { return nil }
        return found.values[key]?()
    }

    public func objc_setAssociatedObject(
        _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
    ) {
        let owner = object as AnyObject
        // A value's `deinit` may come back here, so none is freed while the table is being changed.
        let former = associations[ObjectIdentifier(owner)]
        var changed = former.flatMap { $0.owner === owner ? $0 : nil } ?? Associations(owner: owner)
        if policy == .OBJC_ASSOCIATION_ASSIGN, let value, type(of: value) is AnyClass {
            let target = value as AnyObject
            changed.values[key] = { [weak target] in target }
        } else {
            changed.values[key] = { value }
        }
        withExtendedLifetime(former) { associations[ObjectIdentifier(owner)] = changed }
        guard associations.count > 2 * countAfterSweep else { return }
        withExtendedLifetime(associations) { associations = $0.filter { $0.value.owner != nil } }
        countAfterSweep = max(32, associations.count)
    }

    @discardableResult public func objc_sync_enter(_ object: Any) -> Int32 { 0 }
    @discardableResult public func objc_sync_exit(_ object: Any) -> Int32 { 0 }
#endif
