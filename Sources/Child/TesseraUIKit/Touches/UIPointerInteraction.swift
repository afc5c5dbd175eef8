// There is no pointer.

@preconcurrency @MainActor public protocol UIPointerInteractionDelegate: NSObjectProtocol {}

open class UIPointerInteraction: NSObject, UIInteraction {
    public init(delegate: (any UIPointerInteractionDelegate)? = nil) {}
}
