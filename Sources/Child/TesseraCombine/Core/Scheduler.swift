public protocol SchedulerTimeIntervalConvertible {
    static func seconds(_ count: Int) -> Self
    static func seconds(_ count: Double) -> Self
    static func milliseconds(_ count: Int) -> Self
    static func microseconds(_ count: Int) -> Self
    static func nanoseconds(_ count: Int) -> Self
}

public protocol Scheduler<SchedulerTimeType> {
    associatedtype SchedulerTimeType: Strideable
    where SchedulerTimeType.Stride: SchedulerTimeIntervalConvertible
    associatedtype SchedulerOptions

    var now: SchedulerTimeType { get }
    var minimumTolerance: SchedulerTimeType.Stride { get }

    func schedule(options: SchedulerOptions?, _ action: @escaping () -> Void)

    func schedule(
        after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride, options: SchedulerOptions?,
        _ action: @escaping () -> Void)

    func schedule(
        after date: SchedulerTimeType, interval: SchedulerTimeType.Stride,
        tolerance: SchedulerTimeType.Stride,
        options: SchedulerOptions?, _ action: @escaping () -> Void
    ) -> any Cancellable
}

extension Scheduler {
    public func schedule(_ action: @escaping () -> Void) { schedule(options: nil, action) }

    public func schedule(
        after date: SchedulerTimeType, tolerance: SchedulerTimeType.Stride? = nil,
        _ action: @escaping () -> Void
    ) {
        schedule(after: date, tolerance: tolerance ?? minimumTolerance, options: nil, action)
    }

    public func schedule(
        after date: SchedulerTimeType, interval: SchedulerTimeType.Stride,
        tolerance: SchedulerTimeType.Stride? = nil,
        _ action: @escaping () -> Void
    ) -> any Cancellable {
        schedule(
            after: date, interval: interval, tolerance: tolerance ?? minimumTolerance, options: nil, action)
    }

    /// Runs `action` after each `period` from now.
    func every(_ period: SchedulerTimeType.Stride, options: SchedulerOptions?, _ action: @escaping () -> Void)
        -> any Cancellable
    {
        schedule(
            after: now.advanced(by: period), interval: period, tolerance: minimumTolerance, options: options,
            action)
    }
}
