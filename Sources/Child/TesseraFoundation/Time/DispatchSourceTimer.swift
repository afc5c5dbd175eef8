public enum DispatchSource {
    public typealias TimerFlags = Dispatch.DispatchSource.TimerFlags

    public static func makeTimerSource(flags: TimerFlags = [], queue: DispatchQueue? = nil)
        -> any DispatchSourceTimer
    {
        TimerSource(queue: queue ?? .global())
    }
}

public protocol DispatchSourceProtocol: AnyObject {
    var isCancelled: Bool { get }
    func activate()
    func resume()
    func suspend()
    func cancel()
}

/// Apps write `any` before this name, so it must be a protocol. Its members are those of the one class.
public protocol DispatchSourceTimer: _TimerSource {}

extension _TimerSource: DispatchSourceProtocol {}

private final class TimerSource: _TimerSource, DispatchSourceTimer, @unchecked Sendable {}

// swift-format-ignore: TypeNamesShouldBeCapitalized
public class _TimerSource: @unchecked Sendable {
    public private(set) var isCancelled: Bool = false
    private let queue: DispatchQueue
    private var eventHandler: (() -> Void)?
    private var cancelHandler: (() -> Void)?
    private var suspensions: Int = 1
    private var isActivated: Bool = false
    private var due: Nanoseconds?
    private var period: Nanoseconds = VirtualClock.never
    private var next: WorkQueue.Piece?

    fileprivate init(queue: DispatchQueue) { self.queue = queue }

    public func setEventHandler(
        qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], handler: (() -> Void)?
    ) {
        eventHandler = handler
    }

    public func setEventHandler(handler: DispatchWorkItem) { eventHandler = handler.perform }

    public func setCancelHandler(
        qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], handler: (() -> Void)?
    ) {
        cancelHandler = handler
    }

    public func schedule(
        deadline: DispatchTime, repeating interval: DispatchTimeInterval = .never,
        leeway: DispatchTimeInterval = .nanoseconds(0)
    ) {
        schedule(after: Nanoseconds(until: deadline), every: Nanoseconds(interval))
    }

    public func schedule(
        deadline: DispatchTime, repeating interval: Double, leeway: DispatchTimeInterval = .nanoseconds(0)
    ) {
        schedule(after: Nanoseconds(until: deadline), every: Nanoseconds(seconds: interval))
    }

    public func schedule(
        wallDeadline: DispatchWallTime, repeating interval: DispatchTimeInterval = .never,
        leeway: DispatchTimeInterval = .nanoseconds(0)
    ) {
        schedule(after: Nanoseconds(until: wallDeadline), every: Nanoseconds(interval))
    }

    public func schedule(
        wallDeadline: DispatchWallTime, repeating interval: Double,
        leeway: DispatchTimeInterval = .nanoseconds(0)
    ) {
        schedule(after: Nanoseconds(until: wallDeadline), every: Nanoseconds(seconds: interval))
    }

    public func activate() { if !isActivated { resume() } }

    public func resume() {
        isActivated = true
        suspensions = max(0, suspensions - 1)
        queueNextEvent()
    }

    public func suspend() {
        suspensions += 1
        next?.cancel()
    }

    public func cancel() {
        guard !isCancelled else { return }
        isCancelled = true
        next?.cancel()
        eventHandler = nil
        if let cancelHandler { queue.add(cancelHandler) }
        cancelHandler = nil
    }

    private func schedule(after delay: Nanoseconds, every interval: Nanoseconds) {
        due = VirtualClock.reading + delay
        period = max(1, interval)
        queueNextEvent()
    }

    private func queueNextEvent() {
        next?.cancel()
        guard let due, suspensions == 0, !isCancelled else { return }
        // A source that nobody holds is freed, and stops.
        next = WorkQueue.add(on: queue, after: due - VirtualClock.reading) { [weak self] in
            guard let self else { return }
            let periods = max(0, VirtualClock.reading - due) / period + 1
            self.due = period < VirtualClock.never ? due + periods * period : nil
            queueNextEvent()
            eventHandler?()
        }
    }
}
