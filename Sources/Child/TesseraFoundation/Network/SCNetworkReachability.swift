// Every host is reachable over Wi-Fi. That never changes, so no callback is kept or called.

#if !canImport(SystemConfiguration)
    public final class SCNetworkReachability: Sendable {}

    public struct SCNetworkReachabilityFlags: OptionSet, Sendable {
        public let rawValue: UInt32
        public init(rawValue: UInt32) { self.rawValue = rawValue }

        public static let transientConnection: Self = Self(rawValue: 1 << 0)
        public static let reachable: Self = Self(rawValue: 1 << 1)
        public static let connectionRequired: Self = Self(rawValue: 1 << 2)
        public static let connectionOnTraffic: Self = Self(rawValue: 1 << 3)
        public static let interventionRequired: Self = Self(rawValue: 1 << 4)
        public static let connectionOnDemand: Self = Self(rawValue: 1 << 5)
        public static let isLocalAddress: Self = Self(rawValue: 1 << 16)
        public static let isDirect: Self = Self(rawValue: 1 << 17)
        public static let isWWAN: Self = Self(rawValue: 1 << 18)
        public static let connectionAutomatic: Self = connectionOnTraffic
    }

    public let kSCNetworkFlagsReachable: Int = 1 << 1
    public let kSCNetworkFlagsConnectionRequired: Int = 1 << 2

    public struct SCNetworkReachabilityContext {
        public var info: UnsafeMutableRawPointer?

        public init(
            version: Int = 0, info: UnsafeMutableRawPointer? = nil,
            retain: ((UnsafeRawPointer) -> UnsafeRawPointer)? = nil,
            release: ((UnsafeRawPointer) -> Void)? = nil,
            copyDescription: ((UnsafeRawPointer) -> Unmanaged<String>)? = nil
        ) {
            self.info = info
        }
    }

    public typealias SCNetworkReachabilityCallBack = (
        SCNetworkReachability, SCNetworkReachabilityFlags, UnsafeMutableRawPointer?
    ) -> Void

    public func SCError() -> Int32 { 0 }

    public func SCNetworkReachabilityCreateWithName(_ allocator: AnyObject?, _ name: UnsafePointer<CChar>)
        -> SCNetworkReachability?
    {
        SCNetworkReachability()
    }

    public func SCNetworkReachabilityCreateWithAddress(
        _ allocator: AnyObject?, _ address: UnsafePointer<sockaddr>
    )
        -> SCNetworkReachability?
    {
        SCNetworkReachability()
    }

    @discardableResult
    public func SCNetworkReachabilityGetFlags(
        _ target: SCNetworkReachability, _ flags: UnsafeMutablePointer<SCNetworkReachabilityFlags>
    ) -> Bool {
        flags.pointee = .reachable
        return true
    }

    @discardableResult
    public func SCNetworkReachabilitySetCallback(
        _ target: SCNetworkReachability, _ callback: SCNetworkReachabilityCallBack?,
        _ context: UnsafeMutablePointer<SCNetworkReachabilityContext>?
    ) -> Bool { true }

    @discardableResult
    public func SCNetworkReachabilitySetDispatchQueue(
        _ target: SCNetworkReachability, _ queue: DispatchQueue?
    ) -> Bool {
        true
    }

    // Only Apple's addresses store their length.

    extension sockaddr {
        public var sa_len: UInt8 {
            get { UInt8(MemoryLayout<Self>.size) }
            set {}
        }
    }

    extension sockaddr_in {
        public var sin_len: UInt8 {
            get { UInt8(MemoryLayout<Self>.size) }
            set {}
        }
    }
#endif
