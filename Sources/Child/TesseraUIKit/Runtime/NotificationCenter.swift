/// Takes the place of Foundation's, which has no selectors here and calls its observers in no set order.
open class NotificationCenter: NSObject, @unchecked Sendable {
    private final class Observer: NSObject {
        let name: Notification.Name?
        let isForOneSender: Bool
        weak var sender: AnyObject?
        /// The object that `removeObserver` names: the selector's target, or else the observer itself.
        weak var owner: AnyObject?
        let receive: (Notification) -> Void

        init(name: Notification.Name?, sender: Any?, receive: @escaping (Notification) -> Void) {
            self.name = name
            self.sender = sender.map { $0 as AnyObject }
            self.receive = receive
            isForOneSender = sender != nil
        }

        func hears(_ notification: Notification) -> Bool {
            guard owner != nil, name == nil || name == notification.name else { return false }
            guard isForOneSender else { return true }
            return sender != nil && sender === notification.object.map { $0 as AnyObject }
        }
    }

    private static let shared: NotificationCenter = NotificationCenter()
    private var observers: [Observer] = []

    open class var `default`: NotificationCenter { shared }

    public override init() {}

    open func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
        let target = observer as AnyObject
        let entry = Observer(name: name, sender: object) { [weak target] notification in
            if let target { selector.sendOrReport(to: target, with: [notification]) }
        }
        entry.owner = target
        observers.append(entry)
    }

    /// Posting waits for the block on any queue, so it runs at once.
    @discardableResult open func addObserver(
        forName name: Notification.Name?, object: Any?, queue: OperationQueue?,
        using block: @escaping (Notification) -> Void
    ) -> any NSObjectProtocol {
        let entry = Observer(name: name, sender: object) { notification in
            guard let place = queue?.underlyingQueue else { return block(notification) }
            place.sync { block(notification) }
        }
        entry.owner = entry
        observers.append(entry)
        return entry
    }

    open func removeObserver(_ observer: Any) { removeObserver(observer, name: nil, object: nil) }

    open func removeObserver(_ observer: Any, name: Notification.Name?, object: Any?) {
        let owner = observer as AnyObject
        let sender = object.map { $0 as AnyObject }
        for entry in observers where entry.owner === owner {
            if name == nil || entry.name == name, sender == nil || entry.sender === sender {
                entry.owner = nil
            }
        }
        // The old array is kept until the new one is in place, since a block's captures may have a `deinit`.
        let old = observers
        observers = old.filter { $0.owner != nil }
        withExtendedLifetime(old) {}
    }

    open func post(_ notification: Notification) {
        for entry in observers where entry.hears(notification) { entry.receive(notification) }
    }

    open func post(name: Notification.Name, object: Any?, userInfo: [AnyHashable: Any]? = nil) {
        post(Notification(name: name, object: object, userInfo: userInfo))
    }

    public typealias Notifications = AsyncStream<Notification>

    public func notifications(named name: Notification.Name, object: AnyObject? = nil) -> Notifications {
        AsyncStream { continuation in
            nonisolated(unsafe) let token = addObserver(forName: name, object: object, queue: nil) {
                nonisolated(unsafe) let notification = $0
                continuation.yield(notification)
            }
            continuation.onTermination = { _ in self.removeObserver(token) }
        }
    }
}
