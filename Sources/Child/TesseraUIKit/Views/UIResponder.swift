open class UIEvent: NSObject {}

@preconcurrency @MainActor open class UITouch: NSObject {
    open var view: UIView? { nil }
    open func location(in view: UIView?) -> CGPoint { .zero }
}

/// The first responder edits as with a hardware keyboard: none is drawn, and nothing is typed.
@preconcurrency @MainActor open class UIResponder: NSObject {
    fileprivate static weak var first: UIResponder?

    var traitRegistrations: [TraitRegistration] = []
    var ownInputView: UIView?
    var ownInputAccessoryView: UIView?

    open var next: UIResponder? { nil }
    open var isFirstResponder: Bool { Self.first === self }
    open var inputView: UIView? { nil }
    open var inputAccessoryView: UIView? { nil }
    open var canResignFirstResponder: Bool { true }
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
    open func reloadInputViews() {}
    open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { false }

    @discardableResult open func becomeFirstResponder() -> Bool {
        guard Self.first !== self else { return true }
        guard canBecomeFirstResponder, mayChangeFocus(to: true), Self.first?.resignFirstResponder() != false
        else { return false }
        Self.first = self
        if inputView != nil || inputAccessoryView != nil {
            reportStandIn(
                .unsupported, for: "UIResponder.inputView", affects: .look,
                "the input views of \(type(of: self)) are not drawn")
        }
        focusDidChange()
        return true
    }

    @discardableResult open func resignFirstResponder() -> Bool {
        guard Self.first === self else { return true }
        guard canResignFirstResponder, mayChangeFocus(to: false) else { return false }
        Self.first = nil
        focusDidChange()
        return true
    }

    func mayChangeFocus(to isFocused: Bool) -> Bool { true }
    func focusDidChange() {}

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
    @discardableResult public func endEditing(_ force: Bool) -> Bool {
        guard let view = Self.first as? UIView, view.isDescendant(of: self) else { return true }
        return view.resignFirstResponder()
    }
}
