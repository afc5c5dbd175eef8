public func CACurrentMediaTime() -> CFTimeInterval { VirtualClock.uptime }

public struct CAFrameRateRange: Equatable, Sendable {
    public var minimum: Float
    public var maximum: Float
    public var preferred: Float?

    public static let `default`: CAFrameRateRange = CAFrameRateRange(minimum: 0, maximum: 0)

    public init(minimum: Float, maximum: Float, preferred: Float? = nil) {
        self.minimum = minimum
        self.maximum = maximum
        self.preferred = preferred
    }
}

/// The display shows 60 frames a second.
open class CADisplayLink: NSObject {
    open var isPaused: Bool = false {
        didSet { if isPaused != oldValue { restart() } }
    }

    open var preferredFramesPerSecond: Int = 0 {
        didSet { restart() }
    }

    open var preferredFrameRateRange: CAFrameRateRange = .default {
        didSet { restart() }
    }

    public private(set) var timestamp: CFTimeInterval = 0
    open var duration: CFTimeInterval { 1.0 / 60 }
    open var targetTimestamp: CFTimeInterval { timestamp + period }

    private var target: Any?
    private let selector: Selector
    private var place: (runLoop: RunLoop, mode: RunLoop.Mode)?
    private var timer: Timer?

    public init(target: Any, selector: Selector) {
        self.target = target
        self.selector = selector
    }

    open func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) {
        if place == nil || mode == .default || mode == .common { place = (runLoop, mode) }
        restart()
    }

    open func remove(from runLoop: RunLoop, forMode mode: RunLoop.Mode) {
        place = nil
        restart()
    }

    open func invalidate() {
        target = nil
        restart()
    }

    private var period: TimeInterval {
        let range = preferredFrameRateRange
        let rate =
            preferredFramesPerSecond > 0
            ? Double(preferredFramesPerSecond) : Double(range.preferred ?? range.maximum)
        let frames = rate > 0 ? max(1, (60 / rate).rounded()) : 1
        // Rounded down to a nanosecond, the sixtieth frame falls within its second.
        return (frames * 1e9 / 60).rounded(.down) / 1e9
    }

    private func restart() {
        timer?.invalidate()
        guard let target, let place, !isPaused else { return }
        let next = Timer(timeInterval: period, repeats: true) { [self] _ in
            timestamp = CACurrentMediaTime()
            _ = selector.sendOrReport(to: target as AnyObject, with: [self])
        }
        place.runLoop.add(next, forMode: place.mode)
        timer = next
    }
}
