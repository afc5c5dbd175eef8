import TesseraLayout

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

    private enum Receiver {
        case action(UIAction)
        case target(TargetAction)
    }

    /// In the order in which they were added.
    private var receivers: [(receiver: Receiver, events: Event)] = []
    private var isTracked: Bool = false

    open var isEnabled: Bool = true {
        didSet {
            if isEnabled != oldValue { stateDidChange() }
            NSKeyValueObservation.didSet(ObservedKey(name: "enabled", path: \UIControl.isEnabled), of: self)
        }
    }
    open var isSelected: Bool = false {
        didSet {
            if isSelected != oldValue { stateDidChange() }
            NSKeyValueObservation.didSet(ObservedKey(name: "selected", path: \UIControl.isSelected), of: self)
        }
    }
    open var isHighlighted: Bool = false { didSet { if isHighlighted != oldValue { stateDidChange() } } }
    open var contentHorizontalAlignment: ContentHorizontalAlignment = .center {
        didSet { if contentHorizontalAlignment != oldValue { placementDidChange() } }
    }
    open var contentVerticalAlignment: ContentVerticalAlignment = .center {
        didSet { if contentVerticalAlignment != oldValue { placementDidChange() } }
    }
    open var showsMenuAsPrimaryAction: Bool = false
    open var isContextMenuInteractionEnabled: Bool = false
    open var isTracking: Bool { isTracked }
    open var isTouchInside: Bool { isTracked }

    open var state: State {
        [isHighlighted ? .highlighted : [], isEnabled ? [] : .disabled, isSelected ? .selected : []]
    }

    public override init(frame: CGRect) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var allControlEvents: Event { Event(receivers.map(\.events)) }

    open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
        let added = TargetAction(target: target, action: action)
        remove(controlEvents) {
            if case .target(let other) = $0 {
                other.target === added.target && other.action == action
            } else {
                false
            }
        }
        receivers.append((.target(added), controlEvents))
    }

    open func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {
        remove(controlEvents) {
            if case .target(let other) = $0 { other.matches(target: target, action: action) } else { false }
        }
    }

    open func addAction(_ action: UIAction, for controlEvents: Event) {
        removeAction(identifiedBy: action.identifier, for: controlEvents)
        receivers.append((.action(action), controlEvents))
    }

    open func removeAction(_ action: UIAction, for controlEvents: Event) {
        removeAction(identifiedBy: action.identifier, for: controlEvents)
    }

    open func removeAction(identifiedBy identifier: UIAction.Identifier, for controlEvents: Event) {
        remove(controlEvents) {
            if case .action(let other) = $0 { other.identifier == identifier } else { false }
        }
    }

    open func sendActions(for controlEvents: Event) {
        for (receiver, events) in receivers where !events.isDisjoint(with: controlEvents) {
            switch receiver {
            case .action(let action): sendAction(action)
            case .target(let entry): sendAction(entry.action, to: entry.target, for: nil)
            }
        }
    }

    open func sendAction(_ action: UIAction) { action.perform(from: self) }

    open func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) {
        UIApplication.shared.sendAction(action, to: target, from: self, for: event ?? UIEvent())
    }

    private func remove(_ events: Event, where isMeant: (Receiver) -> Bool) {
        for index in receivers.indices where isMeant(receivers[index].receiver) {
            receivers[index].events.subtract(events)
        }
        receivers.removeAll(where: \.events.isEmpty)
    }

    // A control passes no touch on, and tracks none that has landed on a subview.

    open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let touch = touches.first, touch.view === self, beginTracking(touch, with: event) else {
            return
        }
        isTracked = true
        isHighlighted = true
        sendActions(for: .touchDown)
    }

    open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard isTracked, let touch = touches.first else { return }
        endTracking(touch, with: event)
        isHighlighted = false
        takeTap(at: touch.location(in: self))
        isTracked = false
    }

    open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard isTracked else { return }
        cancelTracking(with: event)
        isTracked = false
        isHighlighted = false
        sendActions(for: .touchCancel)
    }

    /// Does what a tap does to this kind of control.
    func takeTap(at point: CGPoint) { sendActions(for: .touchUpInside) }

    /// Tells the targets that a tap has changed the value.
    func sendValueChange() {
        NSKeyValueObservation.check(self)
        sendActions(for: [.valueChanged, .primaryActionTriggered])
    }

    open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
    open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
    open func endTracking(_ touch: UITouch?, with event: UIEvent?) {}
    open func cancelTracking(with event: UIEvent?) {}

    func stateDidChange() {}

    /// A button may place its title by constraints.
    func placementDidChange() {
        setNeedsLayout()
        setNeedsSolving()
    }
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
        let layout = TextLayout(
            text, width: rect.width, lineLimit: 1,
            breakMode: text.breakMode(else: .byTruncatingTail, lineLimit: 1))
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
