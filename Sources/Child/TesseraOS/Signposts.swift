// No instrument is ever recording.

public enum OSSignpostType: UInt8, Sendable { case event, begin, end }

public struct OSSignpostID: Hashable, Sendable {
    public let rawValue: UInt64

    public static let exclusive: OSSignpostID = OSSignpostID(0xEEEE_B0B5_B2B2_EEEE)
    public static let invalid: OSSignpostID = OSSignpostID(.max)
    public static let null: OSSignpostID = OSSignpostID(0)

    public init(_ value: UInt64) { rawValue = value }
    public init(log: OSLog, object: AnyObject? = nil) { self = .null }
}

public final class OSSignpostIntervalState: Sendable {}

public struct OSSignposter: Sendable {
    public static let disabled: OSSignposter = OSSignposter()

    public init() {}
    public init(subsystem: String, category: String) {}
    public init(subsystem: String, category: OSLog.Category) {}
    public init(logger: Logger) {}
    public init(logHandle: OSLog) {}

    public var isEnabled: Bool { false }
    public func makeSignpostID(from object: AnyObject? = nil) -> OSSignpostID { .null }
    public func emitEvent(_ name: StaticString, id: OSSignpostID = .exclusive, _ message: OSLogMessage = "") {
    }
    public func endInterval(
        _ name: StaticString, _ state: OSSignpostIntervalState, _ message: OSLogMessage = ""
    ) {}

    public func beginInterval(
        _ name: StaticString, id: OSSignpostID = .exclusive, _ message: OSLogMessage = ""
    )
        -> OSSignpostIntervalState
    { OSSignpostIntervalState() }

    public func withIntervalSignpost<Result>(
        _ name: StaticString, id: OSSignpostID = .exclusive, _ message: OSLogMessage = "",
        around task: () throws -> Result
    ) rethrows -> Result { try task() }
}

public func os_signpost(
    _ type: OSSignpostType, dso: UnsafeRawPointer? = nil, log: OSLog, name: StaticString,
    signpostID: OSSignpostID = .exclusive, _ format: StaticString = "", _ arguments: any CVarArg...
) {}
