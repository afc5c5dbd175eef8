/// Nanoseconds on the app's clock: a moment, counted from the start of the scene, or a length of time.
package typealias Nanoseconds = Int64

/// The only clock that the app sees. It stands still until `WorkQueue` moves it.
package enum VirtualClock {
    /// How long the phone has been on when a scene starts. Apps take a time of 0 to mean "never".
    static let uptimeAtStart: Nanoseconds = 10_000 * 1_000_000_000
    /// Later than any scene lasts, and small enough to add to any moment.
    static let never: Nanoseconds = 1 << 61

    nonisolated(unsafe) static var now: Nanoseconds = 0
    nonisolated(unsafe) private(set) static var secondsSince1970AtStart: Double = 0

    static func start(atSecondsSince1970 seconds: Double) {
        now = 0
        secondsSince1970AtStart = seconds
    }

    /// The time for the running code, which is ahead of `now` after it has slept in the background.
    package static var reading: Nanoseconds { max(now, WorkQueue.context.wakingTime) }
    package static var date: Date { Date(timeIntervalSince1970: secondsSince1970AtStart + reading.seconds) }
    package static var uptime: TimeInterval { (uptimeAtStart + reading).seconds }
    package static var dispatchTime: DispatchTime {
        DispatchTime(uptimeNanoseconds: UInt64(uptimeAtStart + reading))
    }
}

extension Nanoseconds {
    /// A length of time. One that is negative, or no number, is none.
    package init(seconds: Double) {
        self = seconds > 0 ? Nanoseconds(Swift.min(seconds * 1e9, Double(VirtualClock.never)).rounded()) : 0
    }

    /// The time left until a date. A `Date` is too coarse for nanoseconds, so this keeps microseconds.
    package init(until date: Date) {
        self.init(seconds: (date.timeIntervalSince(VirtualClock.date) * 1e6).rounded() / 1e6)
    }

    package init(until time: DispatchTime) {
        let now = DispatchTime.now().uptimeNanoseconds
        let then = time.uptimeNanoseconds
        self = then > now ? Nanoseconds(Swift.min(then - now, UInt64(VirtualClock.never))) : 0
    }

    init(until time: DispatchWallTime) {
        // Dispatch stores the negative of the nanoseconds since 1970.
        let left = Int64(bitPattern: DispatchWallTime.now().rawValue &- time.rawValue)
        self = time == .distantFuture ? VirtualClock.never : Swift.min(Swift.max(0, left), VirtualClock.never)
    }

    package init(_ interval: DispatchTimeInterval) {
        switch interval {
        case .seconds(let count): self.init(seconds: Double(count))
        case .milliseconds(let count): self.init(seconds: Double(count) / 1e3)
        case .microseconds(let count): self.init(seconds: Double(count) / 1e6)
        case .nanoseconds(let count): self.init(seconds: Double(count) / 1e9)
        default: self = VirtualClock.never
        }
    }

    package var seconds: Double { Double(self) / 1e9 }
}
