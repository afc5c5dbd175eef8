import TesseraLayout

open class UIStackView: UIView {
    public enum Distribution: Int, Sendable {
        case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
    }

    public enum Alignment: Int, Sendable {
        case fill, leading, firstBaseline, center, trailing, lastBaseline

        public static var top: Alignment { .leading }
        public static var bottom: Alignment { .trailing }
    }

    public nonisolated static let spacingUseDefault: CGFloat = CGFloat(Float.greatestFiniteMagnitude)
    public nonisolated static let spacingUseSystem: CGFloat = CGFloat(Float.leastNormalMagnitude)

    open var axis: NSLayoutConstraint.Axis = .horizontal { didSet { setNeedsSolving() } }
    open var distribution: Distribution = .fill { didSet { setNeedsSolving() } }
    open var alignment: Alignment = .fill { didSet { setNeedsSolving() } }
    open var spacing: CGFloat = 0 { didSet { setNeedsSolving() } }
    open var isBaselineRelativeArrangement: Bool = false { didSet { setNeedsSolving() } }
    open var isLayoutMarginsRelativeArrangement: Bool = false { didSet { setNeedsSolving() } }
    open var arrangedSubviews: [UIView] { arranged }

    private var arranged: [UIView] = []
    private var customSpacings: [ObjectIdentifier: CGFloat] = [:]

    public override init(frame: CGRect) { super.init(frame: frame) }

    // Apple's cannot fail, and apps override it as one that cannot.
    public required init(coder: NSCoder) { super.init(coder: coder)! }

    public convenience init(arrangedSubviews views: [UIView]) {
        self.init(frame: .zero)
        views.forEach(addArrangedSubview)
    }

    open func addArrangedSubview(_ view: UIView) { insertArrangedSubview(view, at: arranged.count) }

    open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {
        guard (0...arranged.count).contains(stackIndex) else {
            raiseException(
                "a view was inserted at \(stackIndex) in a stack view that arranges \(arranged.count)")
        }
        view.translatesAutoresizingMaskIntoConstraints = false
        if view.superview === self { arranged.removeAll { $0 === view } } else { addSubview(view) }
        arranged.insert(view, at: min(stackIndex, arranged.count))
        setNeedsSolving()
    }

    open func removeArrangedSubview(_ view: UIView) {
        arranged.removeAll { $0 === view }
        customSpacings[ObjectIdentifier(view)] = nil
        setNeedsSolving()
    }

    open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
        guard arranged.last === arrangedSubview || arranged.contains(where: { $0 === arrangedSubview }) else {
            return
        }
        customSpacings[ObjectIdentifier(arrangedSubview)] = spacing
        setNeedsSolving()
    }

    open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
        customSpacings[ObjectIdentifier(arrangedSubview)] ?? Self.spacingUseDefault
    }

    open override var forFirstBaselineLayout: UIView {
        arranged.first { !$0.isHidden }?.forFirstBaselineLayout ?? self
    }

    open override var forLastBaselineLayout: UIView {
        arranged.last { !$0.isHidden }?.forLastBaselineLayout ?? self
    }

    override var defaultMargins: Insets { 0 }

    var subviewsInArrangedOrder: [UIView] {
        guard arranged.count != subviews.count else { return arranged }
        let known = Set(arranged.map(ObjectIdentifier.init))
        return arranged + subviews.filter { !known.contains(ObjectIdentifier($0)) }
    }

    func gap(after view: UIView) -> Double {
        let custom = customSpacing(after: view)
        let gap = custom == Self.spacingUseDefault ? spacing : custom
        if gap == Self.spacingUseDefault { return 0 }
        return (gap == Self.spacingUseSystem ? NSLayoutConstraint.systemSpacing : gap).solvable
    }
}
