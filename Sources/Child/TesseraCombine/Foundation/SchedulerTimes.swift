import TesseraFoundation

/// A length of time for a scheduler. Its arithmetic is that of its seconds.
public protocol SchedulerStride: SchedulerTimeIntervalConvertible, Comparable, SignedNumeric, Hashable,
    Sendable,
    ExpressibleByFloatLiteral
{
    var _seconds: Double { get }
    init(floatLiteral seconds: Double)
}

extension SchedulerStride {
    public init(integerLiteral seconds: Int) { self.init(floatLiteral: Double(seconds)) }
    public init?(exactly source: some BinaryInteger) { self.init(floatLiteral: Double(source)) }

    public static func seconds(_ count: Int) -> Self { seconds(Double(count)) }
    public static func seconds(_ count: Double) -> Self { Self(floatLiteral: count) }
    public static func milliseconds(_ count: Int) -> Self { seconds(Double(count) / 1e3) }
    public static func microseconds(_ count: Int) -> Self { seconds(Double(count) / 1e6) }
    public static func nanoseconds(_ count: Int) -> Self { seconds(Double(count) / 1e9) }

    public static func < (first: Self, second: Self) -> Bool { first._seconds < second._seconds }
    public static func + (first: Self, second: Self) -> Self { seconds(first._seconds + second._seconds) }
    public static func - (first: Self, second: Self) -> Self { seconds(first._seconds - second._seconds) }
    public static func * (first: Self, second: Self) -> Self { seconds(first._seconds * second._seconds) }
    public static func *= (first: inout Self, second: Self) { first = first * second }
}

extension DispatchQueue {
    public struct SchedulerTimeType: Strideable, Hashable, Sendable {
        public struct Stride: SchedulerStride {
            /// In nanoseconds.
            public var magnitude: Int

            public init(_ interval: DispatchTimeInterval) { magnitude = Int(Nanoseconds(interval)) }
            public init(floatLiteral seconds: Double) {
                magnitude = Int(Nanoseconds(seconds: abs(seconds))) * (seconds < 0 ? -1 : 1)
            }

            public var timeInterval: DispatchTimeInterval { .nanoseconds(magnitude) }
            public var _seconds: Double { Double(magnitude) / 1e9 }
        }

        public var dispatchTime: DispatchTime

        public init(_ time: DispatchTime) { dispatchTime = time }

        public func advanced(by stride: Stride) -> Self { Self(dispatchTime + stride.timeInterval) }
        public func distance(to other: Self) -> Stride { .nanoseconds(other.nanoseconds - nanoseconds) }
        public func hash(into hasher: inout Hasher) { hasher.combine(nanoseconds) }

        private var nanoseconds: Int { Int(clamping: dispatchTime.uptimeNanoseconds) }
    }
}

extension RunLoop {
    public struct SchedulerTimeType: Strideable, Hashable, Sendable {
        public struct Stride: SchedulerStride {
            public var magnitude: TimeInterval

            public init(_ interval: TimeInterval) { magnitude = interval }
            public init(floatLiteral seconds: Double) { magnitude = seconds }

            public var timeInterval: TimeInterval { magnitude }
            public var _seconds: Double { magnitude }
        }

        public var date: Date

        public init(_ date: Date) { self.date = date }

        public func advanced(by stride: Stride) -> Self { Self(date + stride.magnitude) }
        public func distance(to other: Self) -> Stride { Stride(other.date.timeIntervalSince(date)) }
    }
}
