open class UIEvent: NSObject {}

@preconcurrency @MainActor open class UITouch: NSObject {
    open var view: UIView? { nil }
    open func location(in view: UIView?) -> CGPoint { .zero }
}

/// Nothing is touched or typed, so nothing becomes the first responder.
@preconcurrency @MainActor open class UIResponder: NSObject {
    var traitRegistrations: [TraitRegistration] = []

    open var next: UIResponder? { nil }
    open var isFirstResponder: Bool { false }
    open var canBecomeFirstResponder: Bool { false }
    open var isAccessibilityElement: Bool = false
    open var accessibilityLabel: String?
    open var accessibilityHint: String?
    open var accessibilityValue: String?
    open var accessibilityTraits: UIAccessibilityTraits = []
    open var accessibilityElements: [Any]?
    open var accessibilityCustomActions: [UIAccessibilityCustomAction]?
    open var accessibilityElementsHidden: Bool = false
    open var accessibilityViewIsModal: Bool = false
    open var accessibilityIgnoresInvertColors: Bool = false
    open var shouldGroupAccessibilityChildren: Bool = false

    open func awakeFromNib() {}
    open func prepareForInterfaceBuilder() {}
    open func accessibilityActivate() -> Bool { false }
    open func accessibilityPerformEscape() -> Bool { false }
    open func accessibilityIncrement() {}
    open func accessibilityDecrement() {}
    @discardableResult open func becomeFirstResponder() -> Bool { false }
    @discardableResult open func resignFirstResponder() -> Bool { true }
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}

    public nonisolated static let keyboardFrameBeginUserInfoKey: String = "UIKeyboardFrameBeginUserInfoKey"
    public nonisolated static let keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEndUserInfoKey"
    public nonisolated static let keyboardAnimationDurationUserInfoKey: String =
        "UIKeyboardAnimationDurationUserInfoKey"
    public nonisolated static let keyboardAnimationCurveUserInfoKey: String =
        "UIKeyboardAnimationCurveUserInfoKey"
    public nonisolated static let keyboardWillShowNotification: Notification.Name = .init(
        "UIKeyboardWillShowNotification")
    public nonisolated static let keyboardDidShowNotification: Notification.Name = .init(
        "UIKeyboardDidShowNotification")
    public nonisolated static let keyboardWillHideNotification: Notification.Name = .init(
        "UIKeyboardWillHideNotification")
    public nonisolated static let keyboardDidHideNotification: Notification.Name = .init(
        "UIKeyboardDidHideNotification")
    public nonisolated static let keyboardWillChangeFrameNotification: Notification.Name = .init(
        "UIKeyboardWillChangeFrameNotification")
}

extension UIView {
    @discardableResult public func endEditing(_ force: Bool) -> Bool { true }
}
