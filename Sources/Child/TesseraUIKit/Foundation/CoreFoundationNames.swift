// A phone bridges Core Foundation's types to Swift's. Here they are those, so that `as CFString` compiles.

#if !canImport(Darwin)
    public typealias CFURL = URL
    public typealias CFData = Data
    public typealias CFString = String
    public typealias CFDictionary = [AnyHashable: Any]
    public typealias CFError = NSError
    public typealias CFNumber = NSNumber
    public typealias CFBoolean = NSNumber
    public typealias CFTypeRef = AnyObject
    public typealias CFIndex = Int
    public typealias OSStatus = Int32

    public let noErr: OSStatus = 0
    public var kCFBooleanTrue: CFBoolean! { NSNumber(value: true) }
    public var kCFBooleanFalse: CFBoolean! { NSNumber(value: false) }
    public let kCFBundleVersionKey: CFString! = "CFBundleVersion"
    public let kCFBundleNameKey: CFString! = "CFBundleName"
    public let kCFBundleIdentifierKey: CFString! = "CFBundleIdentifier"
    public let kCFBundleExecutableKey: CFString! = "CFBundleExecutable"

    /// An object that `%@` can take. `String(format:)` describes it, and C sees a null pointer.
    public protocol DescribedFormatArgument: CVarArg {}

    extension DescribedFormatArgument {
        public var _cVarArgEncoding: [Int] { [0] }
    }

    extension NSNumber: @retroactive CVarArg, DescribedFormatArgument {}
    extension NSDate: @retroactive CVarArg, DescribedFormatArgument {}
    extension NSURL: @retroactive CVarArg, DescribedFormatArgument {}
    extension NSUUID: @retroactive CVarArg, DescribedFormatArgument {}
    extension NSError: @retroactive CVarArg, DescribedFormatArgument {}
    extension Date: @retroactive CVarArg, DescribedFormatArgument {}
    extension URL: @retroactive CVarArg, DescribedFormatArgument {}
    extension UUID: @retroactive CVarArg, DescribedFormatArgument {}
    extension Array: @retroactive CVarArg, DescribedFormatArgument {}

    public struct NSExceptionName: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
        public init(_ rawValue: String) { self.rawValue = rawValue }

        public static let genericException: NSExceptionName = NSExceptionName("NSGenericException")
        public static let rangeException: NSExceptionName = NSExceptionName("NSRangeException")
        public static let invalidArgumentException: NSExceptionName = NSExceptionName(
            "NSInvalidArgumentException")
        public static let internalInconsistencyException: NSExceptionName = .init(
            "NSInternalInconsistencyException")
    }

    open class NSException: NSObject {
        public let name: NSExceptionName
        public let reason: String?

        public init(name: NSExceptionName, reason: String?, userInfo: [AnyHashable: Any]? = nil) {
            self.name = name
            self.reason = reason
        }

        open func raise() { raiseException("\(name.rawValue): \(reason ?? "")") }
    }
#endif
