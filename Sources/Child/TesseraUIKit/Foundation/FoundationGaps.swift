// Small parts of Foundation that only Apple's systems have.

#if !canImport(Darwin)
    public import FoundationXML

    // These hide the names with which Linux's Foundation only says that they have moved.
    public typealias XMLParser = FoundationXML.XMLParser
    public typealias XMLParserDelegate = FoundationXML.XMLParserDelegate

    public typealias NSInteger = Int
    public typealias NSUInteger = UInt

    public let NSEC_PER_SEC: UInt64 = 1_000_000_000
    public let NSEC_PER_MSEC: UInt64 = 1_000_000
    public let USEC_PER_SEC: UInt64 = 1_000_000
    public let NSLocalizedFailureErrorKey: String = "NSLocalizedFailure"
    public let NSMultipleUnderlyingErrorsKey: String = "NSMultipleUnderlyingErrorsKey"

    extension NSError {
        public var underlyingErrors: [any Error] {
            [userInfo[NSUnderlyingErrorKey]].compactMap { $0 as? any Error }
                + (userInfo[NSMultipleUnderlyingErrorsKey] as? [any Error] ?? [])
        }
    }

    extension NSLocale {
        public static var autoupdatingCurrent: Locale { .autoupdatingCurrent }
    }

    extension ProcessInfo {
        /// Apps write `ProcessInfo()`, and Foundation's initializer is not public here.
        public convenience init(_ nothing: Void = ()) { self.init(shared: .processInfo) }
    }

    /// Lets an initializer give an object that exists, which one of a class's own cannot.
    private protocol SharedObject {}

    extension SharedObject {
        init(shared: Self) { self = shared }
    }

    extension ProcessInfo: SharedObject {}

    extension URL {
        public func startAccessingSecurityScopedResource() -> Bool { true }
        public func stopAccessingSecurityScopedResource() {}
    }

    extension NSDictionary {
        public func write(to url: URL) throws {
            try PropertyListSerialization.data(fromPropertyList: self, format: .xml, options: 0).write(
                to: url)
        }
    }

    extension Bundle {
        public var executablePath: String? { executableURL?.path }

        public var executableURL: URL? {
            (resources.info["CFBundleExecutable"] as? String).map { bundleURL.appendingPathComponent($0) }
        }
    }

    public struct NSValueTransformerName: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
        public init(_ rawValue: String) { self.rawValue = rawValue }
    }

    open class ValueTransformer: NSObject {
        nonisolated(unsafe) private static var named: [NSValueTransformerName: ValueTransformer] = [:]

        public override init() {}

        open class func transformedValueClass() -> AnyClass { NSObject.self }
        open class func allowsReverseTransformation() -> Bool { true }
        open class func valueTransformerNames() -> [NSValueTransformerName] {
            named.keys.sorted { $0.rawValue < $1.rawValue }
        }

        open class func setValueTransformer(
            _ transformer: ValueTransformer?, forName name: NSValueTransformerName
        ) {
            named[name] = transformer
        }

        open func transformedValue(_ value: Any?) -> Any? { value }
        open func reverseTransformedValue(_ value: Any?) -> Any? { transformedValue(value) }
    }

    /// Nobody is signed in to iCloud, so it holds only what the app puts in it.
    open class NSUbiquitousKeyValueStore: NSObject, @unchecked Sendable {
        public static let `default`: NSUbiquitousKeyValueStore = NSUbiquitousKeyValueStore()
        public static let didChangeExternallyNotification: Notification.Name = .init(
            "NSUbiquitousKeyValueStoreDidChangeExternallyNotification")

        public private(set) var dictionaryRepresentation: [String: Any] = [:]

        @discardableResult open func synchronize() -> Bool { true }
        open func set(_ value: Any?, forKey key: String) { dictionaryRepresentation[key] = value }
        open func removeObject(forKey key: String) { set(nil, forKey: key) }
        open func object(forKey key: String) -> Any? { dictionaryRepresentation[key] }
        open func string(forKey key: String) -> String? { object(forKey: key) as? String }
        open func array(forKey key: String) -> [Any]? { object(forKey: key) as? [Any] }
        open func dictionary(forKey key: String) -> [String: Any]? { object(forKey: key) as? [String: Any] }
        open func data(forKey key: String) -> Data? { object(forKey: key) as? Data }
        open func bool(forKey key: String) -> Bool { (object(forKey: key) as? NSNumber)?.boolValue ?? false }
        open func double(forKey key: String) -> Double {
            (object(forKey: key) as? NSNumber)?.doubleValue ?? 0
        }
        open func longLong(forKey key: String) -> Int64 {
            (object(forKey: key) as? NSNumber)?.int64Value ?? 0
        }
    }
#endif
