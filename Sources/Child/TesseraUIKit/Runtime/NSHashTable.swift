#if !canImport(ObjectiveC)
    /// The set in which apps keep their listeners. It holds them strongly, since one screen is soon over.
    public final class NSHashTable<ObjectType>: NSObject {
        public private(set) var allObjects: [ObjectType] = []

        public override init() {}
        public static func weakObjects() -> NSHashTable { NSHashTable() }

        public var count: Int { allObjects.count }
        public var anyObject: ObjectType? { allObjects.first }

        public func contains(_ object: ObjectType?) -> Bool { index(of: object) != nil }
        public func add(_ object: ObjectType?) {
            if let object, !contains(object) { allObjects.append(object) }
        }
        public func remove(_ object: ObjectType?) {
            if let index = index(of: object) { allObjects.remove(at: index) }
        }
        public func removeAllObjects() { allObjects = [] }

        private func index(of object: ObjectType?) -> Int? {
            object.flatMap { object in allObjects.firstIndex { $0 as AnyObject === object as AnyObject } }
        }
    }
#endif
