// These wait for a long press or a key, and neither ever comes.

@preconcurrency @MainActor public protocol UIInteraction: NSObjectProtocol {}
@preconcurrency @MainActor public protocol UIContextMenuInteractionDelegate: NSObjectProtocol {}

open class UIContextMenuInteraction: NSObject, UIInteraction {
    public init(delegate: any UIContextMenuInteractionDelegate) {}
}

@preconcurrency @MainActor open class UIMenuItem: NSObject {
    public init(title: String, action: Selector) {}
}
