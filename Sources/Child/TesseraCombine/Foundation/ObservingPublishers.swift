import TesseraUIKit

extension NotificationCenter {
    public struct Publisher: TesseraCombine.Publisher {
        public typealias Output = Notification
        public typealias Failure = Never

        public let center: NotificationCenter
        public let name: Notification.Name
        public let object: AnyObject?

        public init(center: NotificationCenter, name: Notification.Name, object: AnyObject? = nil) {
            self.center = center
            self.name = name
            self.object = object
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Notification, S.Failure == Never {
            nonisolated(unsafe) let outlet = Outlet(to: subscriber)
            let observer = center.addObserver(forName: name, object: object, queue: nil) { outlet.offer($0) }
            outlet.own(AnyCancellable { center.removeObserver(observer) })
            outlet.open()
        }
    }

    public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
        Publisher(center: self, name: name, object: object)
    }
}

extension NSObject {
    public struct KeyValueObservingPublisher<Subject: NSObject, Value>: Publisher {
        public typealias Output = Value
        public typealias Failure = Never

        public let object: Subject
        public let keyPath: KeyPath<Subject, Value>
        public let options: NSKeyValueObservingOptions

        public init(object: Subject, keyPath: KeyPath<Subject, Value>, options: NSKeyValueObservingOptions) {
            self.object = object
            self.keyPath = keyPath
            self.options = options
        }

        public func didChange() -> Publishers.Map<Self, Void> { map { _ in } }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Value, S.Failure == Never {
            let outlet = Outlet(to: subscriber)
            var hasBeenAsked = false
            outlet.onRequest = { _ in hasBeenAsked = true }
            outlet.open()
            // Until its first request, a subscriber is owed the latest value.
            let observation = object.observe(keyPath, options: options) { [keyPath] object, _ in
                guard !hasBeenAsked else {
                    outlet.offer(object[keyPath: keyPath])
                    return
                }
                outlet.dropOldest()
                outlet.send(object[keyPath: keyPath])
            }
            outlet.own(AnyCancellable(observation.invalidate))
        }
    }
}

extension NSObjectProtocol where Self: NSObject {
    public func publisher<Value>(
        for keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [.initial, .new]
    )
        -> NSObject.KeyValueObservingPublisher<Self, Value>
    {
        NSObject.KeyValueObservingPublisher(object: self, keyPath: keyPath, options: options)
    }
}
