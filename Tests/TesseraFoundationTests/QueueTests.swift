import TesseraFoundation
import TesseraLayout
import Testing

/// A fresh world. Tests take turns at it by running on the main actor, and never awaiting.
@MainActor func openWorld(responses: [NetworkResponse] = [], samples: Bool = true) -> DetachedWorld {
    let world = DetachedWorld()
    world.responses = responses
    var scene = Scene()
    scene.samples = samples
    World.open(scene, in: world)
    return world
}

/// What has happened, each with the time on the app's clock.
final class Events: @unchecked Sendable {
    private(set) var all: [String] = []

    func note(_ name: String) { all.append("\(name)@\(VirtualClock.reading.seconds)") }
}

@MainActor @Suite struct QueueTests {
    let events: Events = Events()

    @Test(arguments: 1...20) func delaysRunByTimeAndThenInOrder(seed: Int) {
        _ = openWorld()
        let tenths = (0..<40).map { ($0 * $0 * seed + $0 * 7) % 15 }
        var order: [Int] = []
        for (index, delay) in tenths.enumerated() {
            WorkQueue.add(after: Double(delay) / 10) { order.append(index) }
        }
        WorkQueue.pass(seconds: 1)
        #expect(
            order == tenths.indices.filter { tenths[$0] <= 10 }.sorted { (tenths[$0], $0) < (tenths[$1], $1) }
        )
    }

    @Test func aTimerTicksOnceAPeriodForAnHour() {
        let world = openWorld()
        var ticks = 0
        Timer.scheduledTimer(withTimeInterval: 1, repeats: true) { _ in ticks += 1 }
        WorkQueue.pass(seconds: 3600)
        #expect(ticks == 3600 && world.standIns.isEmpty)
    }

    @Test func endlessTimersAndWorkEndWithStandIns() {
        let world = openWorld()
        var ticks = 0
        func spin() { WorkQueue.add(spin) }
        spin()
        Timer.scheduledTimer(withTimeInterval: 0.01, repeats: true) { _ in ticks += 1 }
        WorkQueue.pass(seconds: 3600)
        #expect(ticks == 10_000)
        #expect(world.standIns.map(\.subject) == ["endless work", "endless timer"])
    }

    @Test func syncComesAfterTheQueuesEarlierWork() {
        _ = openWorld()
        let queue = DispatchQueue(label: "state", attributes: .concurrent)
        queue.async(flags: .barrier) { [events] in events.note("write") }
        WorkQueue.add { events.note("other") }
        queue.sync { events.note("read") }
        #expect(events.all == ["write@0.0", "read@0.0"])
    }

    @Test func threadsThatSleepSideBySideWakeInOrder() {
        _ = openWorld()
        let group = DispatchGroup()
        for seconds in [0.75, 0.25, 3] {
            DispatchQueue.global().async(group: seconds < 1 ? group : nil) { [events] in
                Thread.sleep(forTimeInterval: seconds)
                WorkQueue.add { events.note("woke") }
            }
        }
        group.notify(queue: .main) { events.note("both") }
        WorkQueue.pass(seconds: 1)
        #expect(events.all == ["woke@0.25", "woke@0.75", "both@0.75"])
    }

    @Test func aSerialQueueWaitsForWorkThatSleeps() {
        _ = openWorld()
        let queue = DispatchQueue(label: "serial")
        queue.async { Thread.sleep(forTimeInterval: 0.5) }
        queue.async { [events] in events.note("main \(Thread.isMainThread)") }
        WorkQueue.pass(seconds: 1)
        #expect(events.all == ["main false@0.5"])
    }

    @Test func aBlockedMainThreadRunsOnlyTheOthers() {
        _ = openWorld()
        let semaphore = DispatchSemaphore(value: 0)
        WorkQueue.add { events.note("main") }
        WorkQueue.add(on: .global(), after: 2_000_000_000) { semaphore.signal() }
        semaphore.wait()
        events.note("signalled")
        WorkQueue.drain()
        #expect(events.all == ["signalled@2.0", "main@2.0"])
    }

    @Test func aHeldLockIsTakenWhenOtherWorkFreesIt() {
        _ = openWorld()
        let lock = NSLock()
        lock.lock()
        WorkQueue.add(on: .global(), after: 2_000_000_000) { lock.unlock() }
        events.note("try \(lock.try())")
        events.note("early \(lock.lock(before: VirtualClock.date + 0.5))")
        lock.withLock { events.note("taken") }
        #expect(events.all == ["try false@0.0", "early false@0.5", "taken@2.0"])
    }

    @Test func aConditionFreesItsLockWhileItWaits() {
        _ = openWorld()
        let condition = NSCondition()
        WorkQueue.add(on: .global(), after: 1_000_000_000) { condition.withLock(condition.signal) }
        condition.withLock {
            condition.wait()
            events.note("signalled")
            events.note("again \(condition.wait(until: VirtualClock.date + 2))")
        }
        #expect(events.all == ["signalled@1.0", "again false@3.0"])
    }

    @Test func aConditionLockWaitsForItsValue() {
        _ = openWorld()
        let lock = NSConditionLock()
        for value in 1...3 {
            WorkQueue.add(on: .global(), after: Nanoseconds(value) * 1_000_000_000) {
                lock.lock()
                lock.unlock(withCondition: value)
            }
        }
        lock.lock(whenCondition: 2)
        events.note("\(lock.condition) \(lock.try())")
        lock.unlock()
        WorkQueue.drain()
        #expect(events.all == ["2 false@2.0"])
    }

    @Test func operationsKeepTheirDependenciesAndMayFinishLater() {
        final class Slow: Operation, @unchecked Sendable {
            private var isDone: Bool = false
            override var isFinished: Bool { isDone }
            override func start() { WorkQueue.add(after: 0.5) { self.isDone = true } }
        }
        _ = openWorld()
        let first = Slow()
        let second = BlockOperation { events.note("second") }
        second.addDependency(first)
        second.completionBlock = { events.note("completed") }
        OperationQueue().addOperations([second, first], waitUntilFinished: false)
        WorkQueue.pass(seconds: 1)
        #expect(events.all == ["second@0.5", "completed@0.5"])
    }
}
