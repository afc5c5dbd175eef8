// The functions of the C library and of Dispatch through which Swift and Foundation learn the time, get random
// bytes and start tasks. The host has the app's process load this module first, so these take their place.
//
// A package build leaves them out, since it links this module into the process that runs the tests.

#if os(Linux) && !SWIFT_PACKAGE
    // MARK: Clocks

    private func time(on clock: clockid_t) -> timespec {
        guard clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE else {
            let uptime = Int(VirtualClock.uptimeAtStart + VirtualClock.reading)
            return timespec(tv_sec: uptime / 1_000_000_000, tv_nsec: uptime % 1_000_000_000)
        }
        let whole = VirtualClock.secondsSince1970AtStart.rounded(.down)
        let rest = Int(
            Nanoseconds(seconds: VirtualClock.secondsSince1970AtStart - whole) + VirtualClock.reading)
        return timespec(tv_sec: Int(whole) + rest / 1_000_000_000, tv_nsec: rest % 1_000_000_000)
    }

    @_cdecl("clock_gettime")
    public func _virtualClockTime(_ clock: clockid_t, _ result: UnsafeMutablePointer<timespec>?) -> Int32 {
        result?.pointee = time(on: clock)
        return 0
    }

    @_cdecl("gettimeofday")
    public func _virtualTimeOfDay(_ result: UnsafeMutablePointer<timeval>?, _: UnsafeMutableRawPointer?)
        -> Int32
    {
        let now = time(on: CLOCK_REALTIME)
        result?.pointee = timeval(tv_sec: now.tv_sec, tv_usec: now.tv_nsec / 1000)
        return 0
    }

    @_cdecl("time") public func _virtualTime(_ result: UnsafeMutablePointer<time_t>?) -> time_t {
        result?.pointee = time(on: CLOCK_REALTIME).tv_sec
        return time(on: CLOCK_REALTIME).tv_sec
    }

    @_cdecl("sleep") public func _virtualSleep(_ seconds: UInt32) -> UInt32 {
        WorkQueue.sleep(for: Nanoseconds(seconds) * 1_000_000_000)
        return 0
    }

    @_cdecl("usleep") public func _virtualMicrosleep(_ microseconds: UInt32) -> Int32 {
        WorkQueue.sleep(for: Nanoseconds(microseconds) * 1000)
        return 0
    }

    // MARK: Randomness

    private typealias SystemCall = @convention(c) (Int, Int, Int, Int, Int, Int, Int) -> Int
    nonisolated(unsafe) private var realSystemCall: UnsafeMutableRawPointer? = nil

    /// The standard library asks the kernel for random bytes through this, and through nothing nearer.
    @_cdecl("syscall")
    public func _seededSystemCall(
        _ number: Int, _ first: Int, _ second: Int, _ third: Int, _ fourth: Int, _ fifth: Int, _ sixth: Int
    ) -> Int {
        #if arch(x86_64)
            let getRandom = 318
        #else
            let getRandom = 278
        #endif
        if number == getRandom {
            if let bytes = UnsafeMutableRawPointer(bitPattern: first) {
                SeededRandom.fill(bytes, count: second)
            }
            return second
        }
        let nextLibrary = UnsafeMutableRawPointer(bitPattern: -1)
        if realSystemCall == nil { realSystemCall = dlsym(nextLibrary, "syscall") }
        return unsafeBitCast(realSystemCall, to: SystemCall.self)(
            number, first, second, third, fourth, fifth, sixth)
    }

    @_cdecl("arc4random") public func _seededRandom() -> UInt32 {
        UInt32(truncatingIfNeeded: SeededRandom.next())
    }

    @_cdecl("arc4random_uniform") public func _seededRandom(below limit: UInt32) -> UInt32 {
        limit == 0 ? 0 : UInt32(SeededRandom.next() % UInt64(limit))
    }

    @_cdecl("arc4random_buf") public func _seededRandomBytes(_ bytes: UnsafeMutableRawPointer, _ count: Int) {
        SeededRandom.fill(bytes, count: count)
    }

    /// `UUID.init()`, which would read a device.
    @_silgen_name("$s20FoundationEssentials4UUIDVACycfC")
    public func _seededUUID() -> UUID {
        var bytes = unsafeBitCast((SeededRandom.next(), SeededRandom.next()), to: uuid_t.self)
        // These bits say that it is a random one.
        bytes.6 = bytes.6 & 0x0F | 0x40
        bytes.8 = bytes.8 & 0x3F | 0x80
        return UUID(uuid: bytes)
    }

    extension NSObject {
        /// The getter of `hash`, for the subclasses that the app and UIKit declare.
        @_silgen_name("$s10Foundation8NSObjectC4hashSivg")
        public func _orderedHash() -> Int { ObjectOrder.number(of: self) }
    }

    // MARK: Tasks

    // Swift's hooks miss the main actor, yields and sleeps, but every job reaches Dispatch through these.

    public typealias _DispatchFunction = @convention(c) (UnsafeMutableRawPointer?) -> Void

    /// The time left until a `dispatch_time_t`, whose two highest bits name its clock.
    private func delay(until time: UInt64) -> Nanoseconds {
        guard time != .max else { return VirtualClock.never }
        let isWallTime = time >> 62 == 3
        guard !isWallTime else {
            return Nanoseconds(until: Date(timeIntervalSince1970: Double(0 &- time) / 1e9))
        }
        return Nanoseconds(time & (1 << 62 - 1)) - VirtualClock.uptimeAtStart - VirtualClock.reading
    }

    @_cdecl("dispatch_async_f")
    public func _queueJob(_: UnsafeRawPointer?, _ job: UnsafeMutableRawPointer?, _ run: _DispatchFunction) {
        TaskJobs.add { run(job) }
    }

    @_cdecl("dispatch_after_f")
    public func _queueJob(
        at time: UInt64, _: UnsafeRawPointer?, _ job: UnsafeMutableRawPointer?, _ run: _DispatchFunction
    ) {
        TaskJobs.add(after: delay(until: time)) { run(job) }
    }

    /// The runtime sets the width of its queues, which would start a thread of Dispatch's.
    @_cdecl("dispatch_queue_set_width") public func _ignoreWidth(_: UnsafeRawPointer?, _: Int) {}

    /// Should Dispatch start a thread after all, it sets up a timer source there, which is none of the app's.
    private var isAppThread: Bool { Foundation.Thread.isMainThread }

    /// A sleep with a tolerance sets up a timer source, which is never activated here.
    private struct SleepSource {
        var time: UInt64 = 0
        var context: UnsafeMutableRawPointer?
        var handler: _DispatchFunction?
    }

    nonisolated(unsafe) private var sleepSources: [UnsafeRawPointer: SleepSource] = [:]

    @_cdecl("dispatch_source_set_timer")
    public func _setSleepTime(_ source: UnsafeRawPointer, _ time: UInt64, _: UInt64, _: UInt64) {
        if isAppThread { sleepSources[source, default: SleepSource()].time = time }
    }

    @_cdecl("dispatch_set_context")
    public func _setSleepContext(_ source: UnsafeRawPointer, _ context: UnsafeMutableRawPointer?) {
        if isAppThread { sleepSources[source, default: SleepSource()].context = context }
    }

    @_cdecl("dispatch_source_set_event_handler_f")
    public func _setSleepHandler(_ source: UnsafeRawPointer, _ handler: _DispatchFunction?) {
        if isAppThread { sleepSources[source, default: SleepSource()].handler = handler }
    }

    @_cdecl("dispatch_activate") public func _startSleep(_ source: UnsafeRawPointer) {
        guard isAppThread, let sleep = sleepSources.removeValue(forKey: source) else { return }
        // Dispatch traps when an inactive source is freed, so this one never is.
        typealias Retain = @convention(c) (UnsafeRawPointer) -> Void
        unsafeBitCast(dlsym(nil, "dispatch_retain"), to: Retain.self)(source)
        TaskJobs.add(after: delay(until: sleep.time)) { sleep.handler?(sleep.context) }
    }
#endif
