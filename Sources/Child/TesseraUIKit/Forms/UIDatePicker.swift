public enum UIDatePickerStyle: Int, Sendable { case automatic, wheels, compact, inline }

open class UIDatePicker: UIControl {
    public enum Mode: Int, Sendable { case time, date, dateAndTime, countDownTimer, yearAndMonth }

    /// Stands for the present, so that a picture is the same every day: 9 September 2025, 09:41 UTC.
    private static let defaultDate: Date = Date(timeIntervalSince1970: 1_757_410_860)

    open var datePickerMode: Mode = .dateAndTime { didSet { contentDidChange() } }
    open var preferredDatePickerStyle: UIDatePickerStyle = .automatic { didSet { contentDidChange() } }
    open var minimumDate: Date? { didSet { contentDidChange() } }
    open var maximumDate: Date? { didSet { contentDidChange() } }
    open var minuteInterval: Int = 1 { didSet { contentDidChange() } }
    open var countDownDuration: TimeInterval = 60 { didSet { contentDidChange() } }
    open var locale: Locale? { didSet { contentDidChange() } }
    open var timeZone: TimeZone? { didSet { contentDidChange() } }
    open var calendar: Calendar! = .current { didSet { contentDidChange() } }
    var textColor: UIColor? { didSet { setNeedsLayout() } }
    private var ownDate: Date?
    private var face: UIView?

    public override init(frame: CGRect) {
        super.init(frame: frame.isEmpty ? CGRect(origin: frame.origin, size: PickerWheels.size) : frame)
    }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open var date: Date {
        get {
            if ownDate == nil, datePickerMode != .countDownTimer {
                reportStandIn(
                    .placeholder, for: "UIDatePicker.date", affects: .look,
                    "a date picker that is given no date takes today to be 9 September 2025")
            }
            return min(
                max(ownDate ?? Self.defaultDate, minimumDate ?? .distantPast), maximumDate ?? .distantFuture)
        }
        set {
            ownDate = newValue
            contentDidChange()
        }
    }

    open var datePickerStyle: UIDatePickerStyle {
        if datePickerMode == .countDownTimer || datePickerMode == .yearAndMonth { return .wheels }
        return preferredDatePickerStyle == .automatic ? .compact : preferredDatePickerStyle
    }

    open func setDate(_ date: Date, animated: Bool) { self.date = date }

    open override var intrinsicContentSize: CGSize {
        if datePickerStyle == .wheels { return PickerWheels.size }
        guard showsMonth else { return DatePickerFace(of: self).makeFields().bounds.size }
        reportStandIn(
            .estimate, for: "UIDatePickerStyle.inline", affects: .frames,
            "the size of an inline date picker is a guess")
        return CGSize(width: 320, height: datePickerMode == .date ? 324 : 324 + DatePickerFace.timeRowHeight)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    open override func layoutSubviews() {
        super.layoutSubviews()
        face?.removeFromSuperview()
        defer { face?.isUserInteractionEnabled = false }
        let maker = DatePickerFace(of: self)
        if datePickerStyle == .wheels {
            let drum = PickerWheels()
            drum.show(maker.wheels, in: self)
            face = drum
            return
        }
        let view = showsMonth ? maker.makeMonth(size: bounds.size) : maker.makeFields()
        let spare = bounds.width - view.bounds.width
        let isLeading = [.leading, .left].contains(contentHorizontalAlignment)
        view.frame = directed(
            CGRect(
                origin: CGPoint(x: isLeading ? 0 : spare, y: (bounds.height - view.bounds.height) / 2),
                size: view.bounds.size))
        insertSubview(view, at: 0)
        face = view
    }

    override func takeTap(at point: CGPoint) {
        reportStandIn(
            .unsupported, for: "UIDatePicker tap", affects: .look, "a tap on a date picker opens nothing here"
        )
    }

    override func stateDidChange() { setNeedsLayout() }

    private var showsMonth: Bool { datePickerStyle == .inline && datePickerMode != .time }

    private func contentDidChange() {
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }
}
