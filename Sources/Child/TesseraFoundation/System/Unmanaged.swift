#if !canImport(Darwin)
    /// Hides the standard library's, which takes only classes. `CFString` and its kin are Swift's values here.
    public struct Unmanaged<Instance>: @unchecked Sendable {
        private let object: Swift.Unmanaged<AnyObject>

        public static func passRetained(_ value: Instance) -> Unmanaged {
            Unmanaged(object: .passRetained(value as AnyObject))
        }

        /// A value is put in a box, which nothing else would keep.
        public static func passUnretained(_ value: Instance) -> Unmanaged {
            let isObject = type(of: value as Any) is AnyClass
            return isObject ? Unmanaged(object: .passUnretained(value as AnyObject)) : passRetained(value)
        }

        public static func fromOpaque(_ pointer: UnsafeRawPointer) -> Unmanaged {
            Unmanaged(object: .fromOpaque(pointer))
        }

        public func toOpaque() -> UnsafeMutableRawPointer { object.toOpaque() }
        public func takeUnretainedValue() -> Instance { object.takeUnretainedValue() as! Instance }
        public func takeRetainedValue() -> Instance { object.takeRetainedValue() as! Instance }
        public func retain() -> Unmanaged { Unmanaged(object: object.retain()) }
        public func release() { object.release() }
    }
#endif
