#if !canImport(ObjectiveC)
    // swift-format-ignore: TypeNamesShouldBeCapitalized
    public enum objc_AssociationPolicy: Sendable {
        case OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN_NONATOMIC, OBJC_ASSOCIATION_COPY_NONATOMIC
        case OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_COPY
    }

    /// Each owner is kept too, so that no later object can take its address, and with it its values.
    nonisolated(unsafe) private var associations:
        [ObjectIdentifier: (owner: AnyObject, values: [UnsafeRawPointer: Any])] = [:]

    public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
        associations[ObjectIdentifier(object as AnyObject)]?.values[key]
    }

    public func objc_setAssociatedObject(
        _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
    ) {
        let owner = object as AnyObject
        associations[ObjectIdentifier(owner), default: (owner, [:])].values[key] = value
    }

    @discardableResult public func objc_sync_enter(_ object: Any) -> Int32 { 0 }
    @discardableResult public func objc_sync_exit(_ object: Any) -> Int32 { 0 }
#endif
