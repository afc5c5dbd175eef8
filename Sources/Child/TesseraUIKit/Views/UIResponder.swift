/// The first responder edits as with a hardware keyboard, so none is drawn.
@preconcurrency @MainActor open class UIResponder: NSObject, ObserveValueCallback {
    private(set) static weak var first: UIResponder?

    /// The rewriter overrides it in each of the app's classes that has an `init()` of its own.
    open class func _madeByOwnInitializer() -> UIResponder? { nil }

    var traitRegistrations: [TraitRegistration] = []
    var ownInputView: UIView?
    var ownInputAccessoryView: UIView?

    public override init() {
        super.init()
        platform.noteObject(of: Self.self)
    }

    /// Views and controllers have it, so that a subclass can adopt `NSSecureCoding`. Nothing here archives one.
    open func encode(with coder: NSCoder) {}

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
    open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool {
        action.isAnswered(by: self)
    }

    open func target(forAction action: Selector, withSender sender: Any?) -> Any? {
        canPerformAction(action, withSender: sender)
            ? self : next?.target(forAction: action, withSender: sender)
    }

    open func observeValue(
        forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?,
        context: UnsafeMutableRawPointer?
    ) {}

    // These wait for a key, a shake, a remote control or the edit menu, none of which ever comes.
    open var keyCommands: [UIKeyCommand]? { nil }
    open func motionEnded(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {}
    open func remoteControlReceived(with event: UIEvent?) {}
    open func copy(_ sender: Any?) {}
    open func cut(_ sender: Any?) {}
    open func paste(_ sender: Any?) {}
    open func selectAll(_ sender: Any?) {}

    open var userActivity: NSUserActivity?
    open func updateUserActivityState(_ activity: NSUserActivity) {}
    open func restoreUserActivityState(_ activity: NSUserActivity) {}

    @discardableResult open func becomeFirstResponder() -> Bool {
        guard Self.first !== self else { return true }
        guard canBecomeFirstResponder, mayChangeFocus(to: true), Self.first?.resignFirstResponder() != false
        else { return false }
        Self.first = self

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

    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        next?.touchesBegan(touches, with: event)
    }
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        next?.touchesMoved(touches, with: event)
    }
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        next?.touchesEnded(touches, with: event)
    }
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        next?.touchesCancelled(touches, with: event)
    }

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
    public nonisolated static let keyboardDidChangeFrameNotification: Notification.Name = .init(
        "UIKeyboardDidChangeFrameNotification")
    public nonisolated static let keyboardWillChangeFrameNotification: Notification.Name = .init(
        "UIKeyboardWillChangeFrameNotification")
}

extension UIView {
    @discardableResult public func endEditing(_ force: Bool) -> Bool {
        guard let view = Self.first as? UIView, view.isDescendant(of: self) else { return true }
        return view.resignFirstResponder()
    }
}

extension UIResponder {
    /// The controller that this is, or whose view holds it.
    var nearestController: UIViewController? {
        sequence(first: self, next: \.next).lazy.compactMap { $0 as? UIViewController }.first
    }
}
