#if !canImport(Darwin)
    // swift-format-ignore: TypeNamesShouldBeCapitalized
    /// Only one thread runs at a time, so it never waits.
    public struct os_unfair_lock_s: Sendable {
        fileprivate var isLocked: Bool = false

        public init() {}
    }

    // swift-format-ignore: TypeNamesShouldBeCapitalized
    public typealias os_unfair_lock = os_unfair_lock_s
    // swift-format-ignore: TypeNamesShouldBeCapitalized
    public typealias os_unfair_lock_t = UnsafeMutablePointer<os_unfair_lock_s>

    public func os_unfair_lock_lock(_ lock: os_unfair_lock_t) { lock.pointee.isLocked = true }
    public func os_unfair_lock_unlock(_ lock: os_unfair_lock_t) { lock.pointee.isLocked = false }

    public func os_unfair_lock_trylock(_ lock: os_unfair_lock_t) -> Bool {
        defer { lock.pointee.isLocked = true }
        return !lock.pointee.isLocked
    }
#endif
