// Nothing is felt.

@preconcurrency @MainActor open class UIFeedbackGenerator: NSObject {
    public override init() {}
    public convenience init(view: UIView) { self.init() }

    open func prepare() {}
}

open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
    open func selectionChanged() {}
}

open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
    public enum FeedbackStyle: Int, Sendable { case light, medium, heavy, soft, rigid }

    public override init() {}
    public init(style: FeedbackStyle, view: UIView? = nil) {}
    open func impactOccurred(intensity: CGFloat = 1) {}
}

open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
    public enum FeedbackType: Int, Sendable { case success, warning, error }

    open func notificationOccurred(_ notificationType: FeedbackType) {}
}
