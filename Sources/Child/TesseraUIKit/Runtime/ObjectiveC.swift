// What layouts use of Objective-C's runtime. No message is ever sent: nothing is tapped, and no time passes.

/// Thrown by the default of an optional requirement, which makes `delegate.method?(…)` give `nil`.
public struct UnimplementedRequirement: Error {
    public init() {}
}

extension NSObject {
    public static func classForCoder() -> AnyClass { self }
    public static func description() -> String { NSStringFromClass(self) }
}

extension NotificationCenter {
    public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {}
}

extension Timer {
    public convenience init(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) {
        self.init(timeInterval: timeInterval, repeats: repeats) { _ in }
    }

    @discardableResult public static func scheduledTimer(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) -> Timer {
        Timer(timeInterval: timeInterval, repeats: repeats) { _ in }
    }
}

#if !canImport(ObjectiveC)
    public struct NSKeyValueObservingOptions: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let new: NSKeyValueObservingOptions = NSKeyValueObservingOptions(rawValue: 1)
        public static let old: NSKeyValueObservingOptions = NSKeyValueObservingOptions(rawValue: 2)
        public static let initial: NSKeyValueObservingOptions = NSKeyValueObservingOptions(rawValue: 4)
        public static let prior: NSKeyValueObservingOptions = NSKeyValueObservingOptions(rawValue: 8)
    }

    public struct NSKeyValueObservedChange<Value> {
        public let newValue: Value?
        public let oldValue: Value?
    }

    public final class NSKeyValueObservation: NSObject {
        public func invalidate() {}
    }

    extension NSObjectProtocol {
        /// Reports the initial value if asked to, and no change.
        public func observe<Value>(
            _ keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [],
            changeHandler: @escaping (Self, NSKeyValueObservedChange<Value>) -> Void
        ) -> NSKeyValueObservation {
            if options.contains(.initial) {
                changeHandler(self, NSKeyValueObservedChange(newValue: self[keyPath: keyPath], oldValue: nil))
            }
            return NSKeyValueObservation()
        }
    }

    public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result { try body() }
#endif

#if !canImport(ObjectiveC)
    // On Apple's systems `number as? CGFloat` succeeds. Without this it would be `nil`, in silence.
    extension CGFloat: @retroactive _ObjectiveCBridgeable {
        public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: native) }

        public static func _forceBridgeFromObjectiveC(_ number: NSNumber, result: inout CGFloat?) {
            result = CGFloat(number.doubleValue)
        }

        public static func _conditionallyBridgeFromObjectiveC(_ number: NSNumber, result: inout CGFloat?)
            -> Bool
        {
            _forceBridgeFromObjectiveC(number, result: &result)
            return true
        }

        public static func _unconditionallyBridgeFromObjectiveC(_ number: NSNumber?) -> CGFloat {
            CGFloat(number?.doubleValue ?? 0)
        }
    }
#endif
