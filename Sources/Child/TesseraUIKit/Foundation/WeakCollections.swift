#if !canImport(ObjectiveC)
    public enum NSPointerFunctions {
        public struct Options: OptionSet, Sendable {
            public let rawValue: UInt

            public init(rawValue: UInt) { self.rawValue = rawValue }

            public static let strongMemory: Options = []
            public static let weakMemory: Options = Options(rawValue: 5)
            public static let objectPersonality: Options = []
            public static let objectPointerPersonality: Options = Options(rawValue: 2 << 8)
            public static let copyIn: Options = Options(rawValue: 1 << 16)
        }
    }

    /// An object that is held as some options say.
    private struct Slot {
        private(set) weak var object: AnyObject?
        private let retained: AnyObject?
        private let comparesAddresses: Bool

        init(_ value: Any, _ options: NSPointerFunctions.Options) {
            let given = value as AnyObject
            object = given
            retained = options.contains(.weakMemory) ? nil : given
            comparesAddresses = options.contains(.objectPointerPersonality)
        }

        func holds(_ value: Any?) -> Bool {
            guard let object, let value else { return false }
            let other = value as AnyObject
            return object === other || (!comparesAddresses && (object as? NSObject)?.isEqual(other) == true)
        }
    }

    /// The set in which apps keep their listeners. It keeps them in the order of their adding.
    public final class NSHashTable<ObjectType>: NSObject {
        private let options: NSPointerFunctions.Options
        private var slots: [Slot] = []

        public init(options: NSPointerFunctions.Options, capacity: Int = 0) { self.options = options }
        public override convenience init() { self.init(options: []) }
        public static func weakObjects() -> NSHashTable { NSHashTable(options: .weakMemory) }

        public var allObjects: [ObjectType] { slots.compactMap(\.object).compactMap { $0 as? ObjectType } }
        public var count: Int { allObjects.count }
        public var anyObject: ObjectType? { allObjects.first }
        public func contains(_ object: ObjectType?) -> Bool { slots.contains { $0.holds(object) } }
        public func objectEnumerator() -> NSEnumerator { NSArray(array: allObjects).objectEnumerator() }

        public func add(_ object: ObjectType?) {
            if let object, !contains(object) { slots.append(Slot(object, options)) }
        }

        public func remove(_ object: ObjectType?) { slots.removeAll { $0.object == nil || $0.holds(object) } }
        public func removeAllObjects() { slots = [] }
    }

    public final class NSMapTable<KeyType, ObjectType>: NSObject {
        private let keyOptions: NSPointerFunctions.Options
        private let valueOptions: NSPointerFunctions.Options
        private var entries: [(key: Slot, value: Slot)] = []

        public init(
            keyOptions: NSPointerFunctions.Options, valueOptions: NSPointerFunctions.Options,
            capacity: Int = 0
        ) {
            self.keyOptions = keyOptions
            self.valueOptions = valueOptions
        }

        public override convenience init() { self.init(keyOptions: [], valueOptions: []) }
        public static func strongToStrongObjects() -> NSMapTable { NSMapTable() }
        public static func strongToWeakObjects() -> NSMapTable {
            .init(keyOptions: [], valueOptions: .weakMemory)
        }
        public static func weakToStrongObjects() -> NSMapTable {
            .init(keyOptions: .weakMemory, valueOptions: [])
        }
        public static func weakToWeakObjects() -> NSMapTable {
            .init(keyOptions: .weakMemory, valueOptions: .weakMemory)
        }

        public var count: Int { living.count }
        public func keyEnumerator() -> NSEnumerator {
            NSArray(array: living.compactMap(\.key.object)).objectEnumerator()
        }
        public func objectEnumerator() -> NSEnumerator? {
            NSArray(array: living.compactMap(\.value.object)).objectEnumerator()
        }

        public func object(forKey key: KeyType?) -> ObjectType? {
            entries.first { $0.key.holds(key) }?.value.object.flatMap { $0 as? ObjectType }
        }

        public func setObject(_ object: ObjectType?, forKey key: KeyType?) {
            entries = living.filter { !$0.key.holds(key) }
            if let key, let object { entries.append((Slot(key, keyOptions), Slot(object, valueOptions))) }
        }

        public func removeObject(forKey key: KeyType?) { setObject(nil, forKey: key) }
        public func removeAllObjects() { entries = [] }

        private var living: [(key: Slot, value: Slot)] {
            entries.filter { $0.key.object != nil && $0.value.object != nil }
        }
    }
#endif
