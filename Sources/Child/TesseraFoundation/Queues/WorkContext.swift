/// Where the running code would be on a phone.
struct WorkContext {
    enum Place {
        case main, background
        /// The app's code is compiled without `@MainActor`, so a task may stand for either thread.
        case task
    }

    var thread: Place
    /// The queue that started the work, and then each that it has entered with `sync`.
    var queues: [DispatchQueue]
    /// When a background thread that has slept would have woken.
    var wakingTime: Nanoseconds = 0
    var operationQueue: OperationQueue?
    var runLoop: RunLoop?
    var ownThread: Thread?

    func isOn(_ queue: DispatchQueue) -> Bool { queues.contains { $0.isOrTargets(queue) } }
}

extension WorkContext {
    init(of queue: DispatchQueue?) {
        guard let queue else {
            self.init(thread: .task, queues: [])
            return
        }
        self.init(thread: queue.isOrTargets(.main) ? .main : .background, queues: [queue])
    }
}
