/// A thread's work is one piece of the queue, like any other.
open class Thread: NSObject, @unchecked Sendable {
    private static let mainThread: Thread = Thread()

    open var name: String?
    open var qualityOfService: QualityOfService = .default
    open var threadPriority: Double = 0.5
    open var stackSize: Int = 1 << 19
    public private(set) var isExecuting: Bool = false
    public private(set) var isFinished: Bool = false
    public private(set) var isCancelled: Bool = false
    public private(set) lazy var threadDictionary: NSMutableDictionary = NSMutableDictionary()
    private var block: (() -> Void)?

    public override init() {}

    public convenience init(block: @escaping () -> Void) {
        self.init()
        self.block = block
    }

    open class var main: Thread { mainThread }
    open class var isMainThread: Bool { WorkQueue.context.thread != .background }
    open class var callStackSymbols: [String] { [] }
    open class var callStackReturnAddresses: [NSNumber] { [] }

    open class var current: Thread {
        guard !isMainThread else { return mainThread }
        let thread = WorkQueue.context.ownThread ?? Thread()
        WorkQueue.context.ownThread = thread
        return thread
    }

    open class func detachNewThread(_ block: @escaping () -> Void) { Thread(block: block).start() }
    open class func sleep(until date: Date) { WorkQueue.sleep(for: Nanoseconds(until: date)) }

    open class func sleep(forTimeInterval interval: TimeInterval) {
        WorkQueue.sleep(for: Nanoseconds(seconds: interval))
    }

    open var isMainThread: Bool { self === Self.mainThread }
    open func main() { block?() }
    open func cancel() { isCancelled = true }

    open func start() {
        WorkQueue.add(on: .global()) { [self] in
            WorkQueue.context.ownThread = self
            isExecuting = true
            if !isCancelled { main() }
            isExecuting = false
            isFinished = true
        }
    }
}
