@preconcurrency @MainActor open class UIEvent: NSObject {
    public enum EventType: Int, Sendable { case touches, motion, remoteControl, presses }

    public enum EventSubtype: Int, Sendable { case none, motionShake }

    open var type: EventType { .touches }
    open var subtype: EventSubtype { .none }
    public internal(set) var allTouches: Set<UITouch>?
}

@preconcurrency @MainActor open class UITouch: NSObject {
    public enum Phase: Int, Sendable { case began, moved, stationary, ended, cancelled }

    public internal(set) weak var view: UIView?
    public internal(set) var phase: Phase = .began
    open var window: UIWindow? { view?.window }
    open var tapCount: Int { 1 }
    /// In the window.
    var point: CGPoint = .zero

    open func location(in view: UIView?) -> CGPoint { view?.convert(point, from: nil) ?? point }
    open func previousLocation(in view: UIView?) -> CGPoint { location(in: view) }
}

// A class that conforms to one of these overrides the method, and so may do something with a tap.

public protocol TouchesBeganCallback: Callback {
    func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?)
}

public protocol TouchesEndedCallback: Callback {
    func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?)
}
