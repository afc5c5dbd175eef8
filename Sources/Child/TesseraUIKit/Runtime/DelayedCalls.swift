// The calls by selector that wait for a time or for a thread.

extension Timer {
    public convenience init(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) {
        self.init(timeInterval: timeInterval, repeats: repeats) {
            _ = selector.sendOrReport(to: target as AnyObject, with: [$0])
        }
        self.userInfo = userInfo
    }

    public convenience init(
        fireAt date: Date, interval: TimeInterval, target: Any, selector: Selector, userInfo: Any?,
        repeats: Bool
    ) {
        self.init(fire: date, interval: interval, repeats: repeats) {
            _ = selector.sendOrReport(to: target as AnyObject, with: [$0])
        }
        self.userInfo = userInfo
    }

    @discardableResult public static func scheduledTimer(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) -> Timer {
        let timer = Timer(
            timeInterval: timeInterval, target: target, selector: selector, userInfo: userInfo,
            repeats: repeats)
        RunLoop.current.add(timer, forMode: .default)
        return timer
    }
}

private struct DelayedCall {
    let target: NSObject
    let selector: Selector
    let argument: Any?
    let timer: Timer

    nonisolated(unsafe) static var waiting: [DelayedCall] = []

    static func cancel(where isCancelled: (DelayedCall) -> Bool) {
        for call in waiting where isCancelled(call) { call.timer.invalidate() }
        waiting = waiting.filter(\.timer.isValid)
    }
}

extension NSObject {
    public func perform(
        _ selector: Selector, with argument: Any?, afterDelay delay: TimeInterval,
        inModes modes: [RunLoop.Mode] = [.default]
    ) {
        let timer = Timer(timeInterval: delay, repeats: false) { timer in
            DelayedCall.cancel { $0.timer === timer }
            _ = selector.sendOrReport(to: self, with: [argument])
        }
        DelayedCall.waiting.append(
            DelayedCall(target: self, selector: selector, argument: argument, timer: timer))
        for mode in modes { RunLoop.current.add(timer, forMode: mode) }
    }

    public static func cancelPreviousPerformRequests(withTarget target: Any) {
        DelayedCall.cancel { $0.target === target as AnyObject }
    }

    public static func cancelPreviousPerformRequests(withTarget target: Any, selector: Selector, object: Any?)
    {
        DelayedCall.cancel { call in
            call.target === target as AnyObject && call.selector == selector
                && call.argument as? AnyHashable == object as? AnyHashable
        }
    }

    public func performSelector(
        onMainThread selector: Selector, with argument: Any?, waitUntilDone waits: Bool
    ) {
        guard waits else { return WorkQueue.add { _ = selector.sendOrReport(to: self, with: [argument]) } }
        RunLoop.main.queue.sync { _ = selector.sendOrReport(to: self, with: [argument]) }
    }

    public func performSelector(inBackground selector: Selector, with argument: Any?) {
        WorkQueue.add(on: .global()) { _ = selector.sendOrReport(to: self, with: [argument]) }
    }
}
