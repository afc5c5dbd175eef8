import TesseraLayout

/// Nothing is ever tapped. When the app itself sends an event, closures run, but no selector can.
open class UIControl: UIView {
    public struct State: OptionSet, Hashable, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let normal: State = []
        public static let highlighted: State = State(rawValue: 1)
        public static let disabled: State = State(rawValue: 2)
        public static let selected: State = State(rawValue: 4)
        public static let focused: State = State(rawValue: 8)
    }

    public struct Event: OptionSet, Hashable, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let touchDown: Event = Event(rawValue: 1 << 0)
        public static let touchDownRepeat: Event = Event(rawValue: 1 << 1)
        public static let touchDragInside: Event = Event(rawValue: 1 << 2)
        public static let touchDragOutside: Event = Event(rawValue: 1 << 3)
        public static let touchDragEnter: Event = Event(rawValue: 1 << 4)
        public static let touchDragExit: Event = Event(rawValue: 1 << 5)
        public static let touchUpInside: Event = Event(rawValue: 1 << 6)
        public static let touchUpOutside: Event = Event(rawValue: 1 << 7)
        public static let touchCancel: Event = Event(rawValue: 1 << 8)
        public static let valueChanged: Event = Event(rawValue: 1 << 12)
        public static let primaryActionTriggered: Event = Event(rawValue: 1 << 13)
        public static let menuActionTriggered: Event = Event(rawValue: 1 << 14)
        public static let editingDidBegin: Event = Event(rawValue: 1 << 16)
        public static let editingChanged: Event = Event(rawValue: 1 << 17)
        public static let editingDidEnd: Event = Event(rawValue: 1 << 18)
        public static let editingDidEndOnExit: Event = Event(rawValue: 1 << 19)
        public static let allTouchEvents: Event = Event(rawValue: 0xFFF)
        public static let allEditingEvents: Event = Event(rawValue: 0xF_0000)
        public static let allEvents: Event = Event(rawValue: 0xFFFF_FFFF)
    }

    public enum ContentHorizontalAlignment: Int, Sendable {
        case center, left, right, fill, leading, trailing
    }
    public enum ContentVerticalAlignment: Int, Sendable { case center, top, bottom, fill }

    private var actions: [(action: UIAction, events: Event)] = []
    private var selectors: [(action: Selector, events: Event)] = []

    open var isEnabled: Bool = true { didSet { if isEnabled != oldValue { stateDidChange() } } }
    open var isSelected: Bool = false { didSet { if isSelected != oldValue { stateDidChange() } } }
    open var isHighlighted: Bool = false { didSet { if isHighlighted != oldValue { stateDidChange() } } }
    open var contentHorizontalAlignment: ContentHorizontalAlignment = .center { didSet { setNeedsLayout() } }
    open var contentVerticalAlignment: ContentVerticalAlignment = .center { didSet { setNeedsLayout() } }
    open var showsMenuAsPrimaryAction: Bool = false
    open var isContextMenuInteractionEnabled: Bool = false
    open var isTracking: Bool { false }
    open var isTouchInside: Bool { false }

    open var state: State {
        [isHighlighted ? .highlighted : [], isEnabled ? [] : .disabled, isSelected ? .selected : []]
    }

    public override init(frame: CGRect) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
        selectors.append((action, controlEvents))
    }

    open func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {
        for index in selectors.indices where action == nil || action == selectors[index].action {
            selectors[index].events.subtract(controlEvents)
        }
    }

    open func addAction(_ action: UIAction, for controlEvents: Event) {
        actions.append((action, controlEvents))
    }

    open func removeAction(_ action: UIAction, for controlEvents: Event) {
        for index in actions.indices where actions[index].action === action {
            actions[index].events.subtract(controlEvents)
        }
    }

    open func sendActions(for controlEvents: Event) {
        for (action, events) in actions where !events.isDisjoint(with: controlEvents) {
            action.handler(action)
        }
        if selectors.contains(where: { !$0.events.isDisjoint(with: controlEvents) }) {
            reportStandIn(
                .unsupported, for: "UIControl.sendActions", affects: .look,
                "the targets of \(nameInMessages) are not sent their actions")
        }
    }

    open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
    open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
    open func endTracking(_ touch: UITouch?, with event: UIEvent?) {}
    open func cancelTracking(with event: UIEvent?) {}

    func stateDidChange() {}
}

// What the controls share in drawing themselves.
extension UIView {
    var localBounds: CGRect { CGRect(origin: .zero, size: bounds.size) }

    /// `rect`, given from the leading edge, as it lies on screen.
    func directed(_ rect: CGRect) -> CGRect {
        isRightToLeft ? CGRect(rect.model.mirrored(inWidth: bounds.width)) : rect
    }

    func capsule(_ rect: CGRect, _ color: UIColor) -> ViewAttributes {
        ViewAttributes(filling: directed(rect), radius: .infinity, with: color.model(in: self))
    }

    /// A white capsule with a soft shadow.
    func knob(_ rect: CGRect, _ color: UIColor?) -> ViewAttributes {
        var part = capsule(rect, color ?? .white)
        part.layer.shadow = ViewShadow(
            color: Color(hex: 0, alpha: 36), offset: Point(x: 0, y: 1.5), radius: 3)
        return part
    }

    /// One line of text, halfway down `rect`.
    func textPart(_ text: MeasuredText, in rect: CGRect, color: UIColor) -> ViewAttributes {
        var part = ViewAttributes(className: "Text", frame: .zero)
        let layout = TextLayout(text, width: rect.width, lineLimit: 1, breakMode: .byTruncatingTail)
        layout.paint(
            &part.layer, in: rect.offsetBy(dx: 0, dy: (rect.height - layout.size.height) / 2),
            isRightToLeft: isRightToLeft
        ) {
            ($0 ?? color).model(in: self)
        }
        return part
    }
}

extension CGRect {
    init(size: CGSize, centeredIn container: CGRect) {
        self.init(
            x: container.midX - size.width / 2, y: container.midY - size.height / 2, width: size.width,
            height: size.height)
    }
}
