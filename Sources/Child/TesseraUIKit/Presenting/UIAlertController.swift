@preconcurrency @MainActor open class UIAlertAction: NSObject {
    public enum Style: Int, Sendable { case `default`, cancel, destructive }

    public internal(set) var title: String?
    public let style: Style
    open var isEnabled: Bool = true { didSet { alert?.contentDidChange() } }
    open var accessibilityIdentifier: String?

    let handler: ((UIAlertAction) -> Void)?
    weak var alert: UIAlertController?
    // Apps set these by key-value coding.
    var titleTextColor: UIColor?
    var image: UIImage?

    public init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
        self.title = title
        self.style = style
        self.handler = handler
    }
}

open class UIAlertController: UIViewController, FloatingCard {
    public enum Style: Int, Sendable { case actionSheet, alert }

    open override var title: String? { didSet { contentDidChange() } }
    open var message: String? { didSet { contentDidChange() } }
    open var preferredAction: UIAlertAction? { didSet { contentDidChange() } }
    public private(set) var actions: [UIAlertAction] = []
    public private(set) var textFields: [UITextField]?
    public private(set) var preferredStyle: Style = .actionSheet
    open override var popoverPresentationController: UIPopoverPresentationController? {
        preferredStyle == .actionSheet ? ownPopover : nil
    }

    // Apps set these by key-value coding.
    var attributedTitle: NSAttributedString?
    var attributedMessage: NSAttributedString?
    var contentViewController: UIViewController?

    public convenience init(title: String?, message: String?, preferredStyle: Style) {
        self.init()
        self.title = title
        self.message = message
        self.preferredStyle = preferredStyle
    }

    open func addAction(_ action: UIAlertAction) {
        if action.style == .cancel, cancelAction != nil {
            raiseException("an alert can have only one action of the style cancel")
        }
        actions.append(action)
        action.alert = self
        contentDidChange()
    }

    open func addTextField(configurationHandler: ((UITextField) -> Void)? = nil) {
        if preferredStyle != .alert { raiseException("a text field was added to an action sheet") }
        let field = UITextField()
        textFields = (textFields ?? []) + [field]
        configurationHandler?(field)
    }

    open override func loadView() { view = AlertView(of: self) }

    var cancelAction: UIAlertAction? { actions.first { $0.style == .cancel } }
    /// Such an action sheet has no button to cancel it, and a tap beside it does that.
    var isAnchored: Bool { popoverPresentationController?.anchor != nil }

    func size(within width: CGFloat) -> CGSize {
        view.sizeThatFits(CGSize(width: min(isAnchored ? 240 : 320, width), height: 0))
    }

    func makeBackdropAction() -> TapAction? {
        guard preferredStyle == .actionSheet else { return nil }
        return TapAction(labels: [isAnchored ? cancelAction?.title : nil], identifier: "backdrop") {
            [weak self] in self?.choose(self?.cancelAction)
        }
    }

    func choose(_ action: UIAlertAction?) {
        // The handler commonly reads the fields of an alert that it holds only weakly.
        presenter?.dismiss(animated: true) { [self] in
            withExtendedLifetime(self) { action.map { $0.handler?($0) } }
        }
    }

    func contentDidChange() {
        viewIfLoaded?.setNeedsLayout()
        presentation?.setNeedsLayout()
    }
}
