public struct OSLogMessage: ExpressibleByStringInterpolation {
    public init(stringLiteral: String) {}
    public init(stringInterpolation: OSLogInterpolation) {}
}

public struct OSLogInterpolation: StringInterpolationProtocol {
    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: String) {}

    public mutating func appendInterpolation<Value>(
        _ value: @autoclosure @escaping () -> Value, format: OSLogFormat = .decimal,
        align: OSLogStringAlignment = .none, privacy: OSLogPrivacy = .auto, attributes: String = ""
    ) {}
}

public struct OSLogPrivacy: Sendable {
    public enum Mask: Sendable { case hash, none }

    public static let auto: OSLogPrivacy = OSLogPrivacy()
    public static let `public`: OSLogPrivacy = OSLogPrivacy()
    public static let `private`: OSLogPrivacy = OSLogPrivacy()
    public static let sensitive: OSLogPrivacy = OSLogPrivacy()

    public static func auto(mask: Mask) -> OSLogPrivacy { auto }
    public static func `private`(mask: Mask) -> OSLogPrivacy { auto }
    public static func sensitive(mask: Mask) -> OSLogPrivacy { auto }
}

public struct OSLogStringAlignment: Sendable {
    public static let none: OSLogStringAlignment = OSLogStringAlignment()

    public static func left(columns: Int) -> OSLogStringAlignment { none }
    public static func right(columns: Int) -> OSLogStringAlignment { none }
}

/// Stands for the formats of integers, floating-point numbers and truth values together.
public struct OSLogFormat: Sendable {
    public static let decimal: OSLogFormat = OSLogFormat()
    public static let hex: OSLogFormat = decimal
    public static let octal: OSLogFormat = decimal
    public static let fixed: OSLogFormat = decimal
    public static let exponential: OSLogFormat = decimal
    public static let hybrid: OSLogFormat = decimal
    public static let truth: OSLogFormat = decimal
    public static let answer: OSLogFormat = decimal
    public static let byteCount: OSLogFormat = decimal
    public static let bitrate: OSLogFormat = decimal

    public static func decimal(explicitPositiveSign: Bool = false, minDigits: Int = 0) -> OSLogFormat {
        decimal
    }

    public static func hex(
        explicitPositiveSign: Bool = false, includePrefix: Bool = false, uppercase: Bool = false,
        minDigits: Int = 0
    ) -> OSLogFormat { decimal }

    public static func fixed(precision: Int = 6, explicitPositiveSign: Bool = false, uppercase: Bool = false)
        -> OSLogFormat
    { decimal }

    public static func exponential(
        precision: Int = 6, explicitPositiveSign: Bool = false, uppercase: Bool = false
    )
        -> OSLogFormat
    { decimal }
}
