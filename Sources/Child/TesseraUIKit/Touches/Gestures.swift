// A finger only ever taps, so no other gesture is recognised.

@preconcurrency @MainActor public protocol UIGestureRecognizerDelegate: NSObjectProtocol {}

public protocol GestureShouldReceiveTouchCallback: Callback {
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool
}

public protocol GestureShouldBeginCallback: Callback {
    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
}

public protocol GestureSimultaneousCallback: Callback {
    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer,
        shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool
}

@preconcurrency @MainActor open class UIGestureRecognizer: NSObject {
    public enum State: Int, Sendable {
        case possible, began, changed, ended, cancelled, failed

        public static var recognized: State { .ended }
    }

    open var state: State = .possible
    open var isEnabled: Bool = true
    open var cancelsTouchesInView: Bool = true
    open var delaysTouchesBegan: Bool = false
    open var delaysTouchesEnded: Bool = true
    open var name: String?
    open var numberOfTouches: Int { touch == nil ? 0 : 1 }
    open weak var delegate: (any UIGestureRecognizerDelegate)?
    public internal(set) weak var view: UIView?

    private var targets: [TargetAction] = []
    private var touch: UITouch?
    /// The storyboard's segue that it sets off.
    var segue: (() -> Void)?

    public init(target: Any?, action: Selector?) {
        targets = action.map { [TargetAction(target: target, action: $0)] } ?? []
    }

    public convenience override init() { self.init(target: nil, action: nil) }

    open func addTarget(_ target: Any, action: Selector) {
        removeTarget(target, action: action)
        targets.append(TargetAction(target: target, action: action))
    }

    open func removeTarget(_ target: Any?, action: Selector?) {
        targets.removeAll { $0.matches(target: target, action: action) }
    }
    open func require(toFail other: UIGestureRecognizer) {}
    open func location(in view: UIView?) -> CGPoint { touch?.location(in: view) ?? .zero }
    open func location(ofTouch index: Int, in view: UIView?) -> CGPoint { location(in: view) }
    open func reset() {}

    /// The states that a tap takes it through. There are none if it waits for another gesture.
    var statesInTap: [State] { [] }

    func recognizes(_ touch: UITouch) -> Bool {
        guard isEnabled, !statesInTap.isEmpty,
            (delegate as? any GestureShouldReceiveTouchCallback)?.gestureRecognizer(
                self, shouldReceive: touch) != false
        else { return false }
        self.touch = touch
        return touch.view?.gestureRecognizerShouldBegin(self) != false
            && (delegate as? any GestureShouldBeginCallback)?.gestureRecognizerShouldBegin(self) != false
    }

    func allows(_ other: UIGestureRecognizer) -> Bool {
        (delegate as? any GestureSimultaneousCallback)?.gestureRecognizer(
            self, shouldRecognizeSimultaneouslyWith: other) == true
    }

    func sendActions() {
        for next in statesInTap {
            state = next
            for entry in targets {
                if let target = entry.target { entry.action.sendOrReport(to: target, with: [self]) }
            }
        }
        segue?()
        state = .possible
        reset()
    }
}

open class UIPanGestureRecognizer: UIGestureRecognizer {
    open var minimumNumberOfTouches: Int = 1
    open var maximumNumberOfTouches: Int = .max

    open func translation(in view: UIView?) -> CGPoint { .zero }
    open func setTranslation(_ translation: CGPoint, in view: UIView?) {}
    open func velocity(in view: UIView?) -> CGPoint { .zero }
}

open class UITapGestureRecognizer: UIGestureRecognizer {
    open var numberOfTapsRequired: Int = 1
    open var numberOfTouchesRequired: Int = 1

    override var statesInTap: [State] {
        numberOfTapsRequired == 1 && numberOfTouchesRequired == 1 ? [.ended] : []
    }
}

open class UILongPressGestureRecognizer: UIGestureRecognizer {
    open var minimumPressDuration: TimeInterval = 0.5
    open var allowableMovement: CGFloat = 10

    /// Apps set no least duration in order to follow a finger from the moment that it lands.
    override var statesInTap: [State] { minimumPressDuration < 0.1 ? [.began, .ended] : [] }
}

open class UIPinchGestureRecognizer: UIGestureRecognizer {
    open var scale: CGFloat = 1
    open var velocity: CGFloat { 0 }
}

open class UIRotationGestureRecognizer: UIGestureRecognizer {
    open var rotation: CGFloat = 0
}

open class UISwipeGestureRecognizer: UIGestureRecognizer {
    public struct Direction: OptionSet, Hashable, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let right: Direction = Direction(rawValue: 1)
        public static let left: Direction = Direction(rawValue: 1 << 1)
        public static let up: Direction = Direction(rawValue: 1 << 2)
        public static let down: Direction = Direction(rawValue: 1 << 3)
    }

    open var direction: Direction = .right
    open var numberOfTouchesRequired: Int = 1
}

open class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {
    open var edges: UIRectEdge = []
}
