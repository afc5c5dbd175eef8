import TesseraLayout

open class UIButton: UIControl, SelfPaintingView {
    public enum ButtonType: Int, Sendable {
        case custom, system, detailDisclosure, infoLight, infoDark, contactAdd
        case close = 7

        public static let roundedRect: ButtonType = .system
    }

    public enum Role: Int, Sendable { case normal, primary, cancel, destructive }
    public typealias ConfigurationUpdateHandler = (UIButton) -> Void

    private var titles: [State: String] = [:]
    private var attributedTitles: [State: NSAttributedString] = [:]
    private var titleColors: [State: UIColor] = [:]
    private var titleShadowColors: [State: UIColor] = [:]
    private var images: [State: UIImage] = [:]
    private var backgroundImages: [State: UIImage] = [:]
    private var symbolConfigurations: [State: UIImage.SymbolConfiguration] = [:]
    private var needsConfiguration: Bool = true
    lazy var label: UILabel = adopted(UILabel()) {
        $0.font = .systemFont(ofSize: 18)
        $0.lineBreakMode = .byTruncatingMiddle
        $0.shadowOffset = .zero
        $0.isButtonTitle = true
    }
    lazy var picture: UIImageView = adopted(UIImageView()) { _ in }
    var subtitle: UILabel?
    /// Whether the button places its title by constraints, as it does once the app's own name the title.
    var arrangesTitle: Bool = false

    /// A nib sets this too.
    open package(set) var buttonType: ButtonType = .custom { didSet { takeLookOfType() } }
    open var role: Role = .normal
    open var menu: UIMenu? { didSet { showChosenAction() } }
    open var changesSelectionAsPrimaryAction: Bool = false { didSet { showChosenAction() } }
    open var isPointerInteractionEnabled: Bool = false
    open var adjustsImageWhenHighlighted: Bool = true
    open var adjustsImageWhenDisabled: Bool = true { didSet { contentDidChange() } }
    open var showsTouchWhenHighlighted: Bool = false
    open var automaticallyUpdatesConfiguration: Bool = true
    open var contentEdgeInsets: UIEdgeInsets = .zero { didSet { contentDidChange() } }
    open var titleEdgeInsets: UIEdgeInsets = .zero {
        didSet { if titleEdgeInsets != oldValue { placementDidChange() } }
    }
    open var imageEdgeInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
    open var configuration: Configuration? { didSet { contentDidChange() } }
    open var configurationUpdateHandler: ConfigurationUpdateHandler? {
        didSet { setNeedsUpdateConfiguration() }
    }

    public override init(frame: CGRect) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public convenience init(type: ButtonType) {
        self.init(frame: .zero)
        setType(type)
    }

    public convenience init(type: ButtonType = .system, primaryAction: UIAction?) {
        self.init(type: type)
        setTitle(primaryAction?.title, for: .normal)
        if let primaryAction { addAction(primaryAction, for: [.touchUpInside, .primaryActionTriggered]) }
        if let image = primaryAction?.image { setImage(image, for: .normal) }
    }

    public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
        self.init(type: .system, primaryAction: primaryAction)
        change { self.configuration = configuration }
    }

    open var titleLabel: UILabel? { label }
    open var subtitleLabel: UILabel? { subtitle }
    open var imageView: UIImageView? { picture }
    open var currentTitle: String? { title(for: state) }
    open var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }
    open var currentImage: UIImage? { image(for: state) }
    open var currentBackgroundImage: UIImage? { backgroundImage(for: state) }

    open var currentTitleColor: UIColor {
        let usual: UIColor = buttonType == .custom ? .white : .tintColor
        return titleColors[state]
            ?? (!isEnabled && buttonType != .custom ? .tertiaryLabel : titleColors[.normal] ?? usual)
    }

    open func title(for state: State) -> String? { titles[state] ?? titles[.normal] }
    open func attributedTitle(for state: State) -> NSAttributedString? {
        attributedTitles[state] ?? attributedTitles[.normal]
    }
    open func titleColor(for state: State) -> UIColor? { titleColors[state] ?? titleColors[.normal] }
    open func image(for state: State) -> UIImage? { images[state] ?? images[.normal] }
    open func backgroundImage(for state: State) -> UIImage? {
        backgroundImages[state] ?? backgroundImages[.normal]
    }
    open func setTitle(_ title: String?, for state: State) { change { titles[state] = title } }
    open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
        change { attributedTitles[state] = title }
    }
    open func setTitleColor(_ color: UIColor?, for state: State) { change { titleColors[state] = color } }
    open func setTitleShadowColor(_ color: UIColor?, for state: State) {
        change { titleShadowColors[state] = color }
    }
    open func setImage(_ image: UIImage?, for state: State) { change { images[state] = image } }
    open func setBackgroundImage(_ image: UIImage?, for state: State) {
        change { backgroundImages[state] = image }
    }

    open func setPreferredSymbolConfiguration(
        _ configuration: UIImage.SymbolConfiguration?, forImageIn state: State
    ) {
        change { symbolConfigurations[state] = configuration }
    }

    open func updateConfiguration() {}

    open func setNeedsUpdateConfiguration() {
        needsConfiguration = true
        setNeedsLayout()
    }

    open override var intrinsicContentSize: CGSize { size(fitting: widthForIntrinsicSize ?? .infinity) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        self.size(fitting: size.width > 0 ? size.width : .infinity)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        updateConfigurationIfNeeded()
        if let configuration { placeContent(by: configuration) } else { placePlainContent() }
    }

    override var intrinsicHeightDependsOnWidth: Bool { configuration != nil }

    override var baselineInsets: (first: CGFloat, last: CGFloat)? {
        guard !label.isHidden, let own = label.baselineInsets else { return nil }
        let padding = (intrinsicContentSize.height - label.intrinsicContentSize.height) / 2
        return (own.first + padding, own.last + padding)
    }

    override func takeTap(at point: CGPoint) {
        guard showsMenuAsPrimaryAction, let menu else {
            if changesSelectionAsPrimaryAction { isSelected.toggle() }
            return sendActions(for: [.touchUpInside, .primaryActionTriggered])
        }
        sendActions(for: .menuActionTriggered)
        MenuController.open(self.menu ?? menu, from: self, sender: self) { [weak self] chosen in
            guard let self, changesSelectionAsPrimaryAction else { return }
            self.menu?.select(chosen)
            showChosenAction()
        }
    }

    /// A pop-up button has the title of its menu's chosen action.
    private func showChosenAction() {
        guard changesSelectionAsPrimaryAction,
            let chosen = menu?.selectedElements.first ?? menu?.actions.first
        else { return }
        setTitle(chosen.title, for: .normal)
        configuration?.title = chosen.title
    }

    func traitsDidChange() { if configuration != nil { stateDidChange() } }

    override func stateDidChange() {
        contentDidChange()
        setNeedsUpdateConfiguration()
    }

    func paint(_ layer: inout ViewLayer) {
        let darkensImage = adjustsImageWhenHighlighted && !picture.isHidden && images[state] == nil
        let hasOwnHighlight =
            configuration != nil || buttonType != .custom || darkensImage || showsTouchWhenHighlighted
        reportIgnored(
            .look, if: isHighlighted && hasOwnHighlight, setting: "UIKit's own highlight of a button")
        reportIgnored(
            .look, if: !automaticallyUpdatesConfiguration && !isEnabled,
            setting: "automaticallyUpdatesConfiguration")
        if let configuration { configuration.background(of: self).paint(&layer, in: self) }
        guard let image = currentBackgroundImage else { return }
        image.picture(for: traitCollection).paint(
            &layer, in: localBounds, tint: image.tint(inheriting: tintColor)?.model(in: self))
    }

    func adopted<View: UIView>(_ view: View, setUp: (View) -> Void) -> View {
        setUp(view)
        view.isHidden = true
        insertSubview(view, at: 0)
        return view
    }

    private func setType(_ type: ButtonType) { buttonType = type }

    private func takeLookOfType() {
        guard buttonType != .custom else { return }
        label.font = .systemFont(ofSize: 15)
        let symbols: [ButtonType: String] = [.contactAdd: "plus.circle", .close: "xmark"]
        if buttonType != .system {
            images[.normal] = UIImage(
                systemName: symbols[buttonType] ?? "info.circle",
                withConfiguration: UIImage.SymbolConfiguration(scale: .large))
        }
        contentDidChange()
    }

    private func change(_ body: () -> Void) {
        body()
        contentDidChange()
    }

    private func contentDidChange() {
        picture.image = configuration?.image ?? currentImage
        picture.preferredSymbolConfiguration = symbolConfigurations[state] ?? symbolConfigurations[.normal]
        picture.prefersTemplate = buttonType != .custom && configuration == nil
        picture.isDimmed =
            !isEnabled && adjustsImageWhenDisabled && configuration == nil && images[state] == nil
        if !titleShadowColors.isEmpty {
            label.shadowColor = titleShadowColors[state] ?? titleShadowColors[.normal]
        }
        label.textColor = currentTitleColor
        if let currentAttributedTitle {
            label.attributedText = currentAttributedTitle
        } else {
            label.text = currentTitle
        }
        if let configuration { showContent(of: configuration) }
        label.isHidden = label.text?.isEmpty != false
        picture.isHidden = picture.image == nil
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    private func updateConfigurationIfNeeded() {
        guard needsConfiguration else { return }
        needsConfiguration = false
        trackingObservables {
            updateConfiguration()
            configurationUpdateHandler?(self)
        } invalidate: {
            ($0 as? UIButton)?.setNeedsUpdateConfiguration()
        }
    }

    private func size(fitting width: CGFloat) -> CGSize {
        updateConfigurationIfNeeded()
        return configuration.map { size(by: $0, fitting: width) } ?? plainSize
    }
}
