// Apple's `os` and `OSLog` modules, under their own names, so only departures have comments.
//
// A phone sends messages to the system's log, where no picture shows them. Here they go nowhere, and their
// arguments are not evaluated, as on a phone where their level is off.

import Foundation

public struct OSLogType: RawRepresentable, Hashable, Sendable {
    public let rawValue: UInt8

    public init(rawValue: UInt8) { self.rawValue = rawValue }
    public init(_ rawValue: UInt8) { self.rawValue = rawValue }

    public static let `default`: OSLogType = OSLogType(0)
    public static let info: OSLogType = OSLogType(1)
    public static let debug: OSLogType = OSLogType(2)
    public static let error: OSLogType = OSLogType(16)
    public static let fault: OSLogType = OSLogType(17)
}

public final class OSLog: NSObject, Sendable {
    public enum Category: String, Sendable { case pointsOfInterest, dynamicTracing, dynamicStackTracing }

    public static let `default`: OSLog = OSLog(subsystem: "", category: "")
    public static let disabled: OSLog = OSLog(subsystem: "", category: "")

    public init(subsystem: String, category: String) {}
    public init(subsystem: String, category: Category) {}

    public var signpostsEnabled: Bool { false }
    public func isEnabled(type: OSLogType) -> Bool { false }
}

public struct Logger: Sendable {
    public static let disabled: Logger = Logger()

    public init() {}
    public init(subsystem: String, category: String) {}
    public init(_ log: OSLog) {}

    public func isEnabled(type: OSLogType) -> Bool { false }
    public func log(_ message: OSLogMessage) {}
    public func log(level: OSLogType, _ message: OSLogMessage) {}
    public func trace(_ message: OSLogMessage) {}
    public func debug(_ message: OSLogMessage) {}
    public func info(_ message: OSLogMessage) {}
    public func notice(_ message: OSLogMessage) {}
    public func warning(_ message: OSLogMessage) {}
    public func error(_ message: OSLogMessage) {}
    public func critical(_ message: OSLogMessage) {}
    public func fault(_ message: OSLogMessage) {}
}

public func os_log(
    _ message: StaticString, dso: UnsafeRawPointer? = nil, log: OSLog = .default, type: OSLogType = .default,
    _ arguments: any CVarArg...
) {}

public func os_log(
    _ type: OSLogType, dso: UnsafeRawPointer? = nil, log: OSLog = .default, _ message: StaticString,
    _ arguments: any CVarArg...
) {}

@_disfavoredOverload public func os_log(_ message: OSLogMessage) {}
@_disfavoredOverload public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: OSLogMessage) {}
