import TesseraLayout

@preconcurrency @MainActor open class NSLayoutConstraint: NSObject {
    public enum Axis: Int, Sendable { case horizontal, vertical }

    public enum Relation: Int, Sendable {
        case lessThanOrEqual = -1
        case equal, greaterThanOrEqual
    }

    public enum Attribute: Int, Sendable, CaseIterable {
        case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
        case lastBaseline, firstBaseline, leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin
        case trailingMargin, centerXWithinMargins, centerYWithinMargins
    }

    struct Origin {
        let item: ConstraintItem
        let attribute: Attribute
    }

    public private(set) weak var firstItem: AnyObject?
    public private(set) weak var secondItem: AnyObject?
    public private(set) var firstAttribute: Attribute = .notAnAttribute
    public private(set) var secondAttribute: Attribute = .notAnAttribute
    public private(set) var relation: Relation = .equal
    public private(set) var multiplier: CGFloat = 1
    open var identifier: String?
    open var shouldBeArchived: Bool = false
    open var constant: CGFloat = 0 { didSet { if constant != oldValue { host?.setNeedsSolving() } } }
    open var priority: UILayoutPriority = .required {
        didSet { if priority != oldValue { host?.setNeedsSolving() } }
    }

    /// The items again, as what they are. Solving reads them often, and casts are slow.
    private(set) var first: ConstraintItem = ConstraintItem(nil)
    private(set) var second: ConstraintItem?
    /// What each side is measured from, if it is a distance that `anchorWithOffset` gave.
    var firstOrigin: Origin?
    var secondOrigin: Origin?
    /// The view whose `constraints` hold this one.
    private weak var host: UIView?
    /// The nearest view that holds both items, in whose coordinates their positions are compared.
    private(set) weak var container: UIView?

    /// Whether it has given way to another since it was activated. It then does so in any later conflict too.
    var wasBroken: Bool = false

    public override init() {}

    public convenience init(
        item view1: Any, attribute attr1: Attribute, relatedBy relation: Relation, toItem view2: Any?,
        attribute attr2: Attribute, multiplier: CGFloat, constant c: CGFloat
    ) {
        self.init()
        relate(
            ConstraintItem(any: view1), attr1, relation, to: view2.map(ConstraintItem.init(any:)), attr2,
            times: multiplier)
        constant = c
    }

    func relate(
        _ first: ConstraintItem, _ firstAttribute: Attribute, _ relation: Relation,
        to second: ConstraintItem?,
        _ secondAttribute: Attribute, times multiplier: CGFloat
    ) {
        self.first = first
        self.firstAttribute = firstAttribute
        self.relation = relation
        self.second = secondAttribute == .notAnAttribute ? nil : second
        self.secondAttribute = secondAttribute
        self.multiplier = multiplier
        firstItem = first.object
        secondItem = second?.object
    }

    open var isActive: Bool {
        get { host != nil }
        set { if newValue { Self.install([self], on: nil) } else if let host { uninstall(from: host) } }
    }

    open class func activate(_ constraints: [NSLayoutConstraint]) { install(constraints, on: nil) }

    open class func deactivate(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { constraint.isActive = false }
    }

    open override var description: String { MainActor.assumeIsolated { equation } }

    /// The constraint as an equation, such as `title.top = photo.bottom + 8`.
    var equation: String {
        let sign = ["<=", "=", ">="][relation.rawValue + 1]
        var right = Double(constant).shortDescription
        if let second {
            let factor = multiplier == 1 ? "" : " × \(Double(multiplier).shortDescription)"
            let offset =
                constant == 0 ? "" : " \(constant < 0 ? "-" : "+") \(abs(Double(constant)).shortDescription)"
            right = side(second, secondAttribute, from: secondOrigin) + factor + offset
        }
        return "\(side(first, firstAttribute, from: firstOrigin)) \(sign) \(right)"
    }

    private func side(_ item: ConstraintItem, _ attribute: Attribute, from origin: Origin?) -> String {
        let end = "\(item.name).\(attribute)"
        return origin.map { "(\(end) - \($0.item.name).\($0.attribute))" } ?? end
    }

    func involvesView(inside view: UIView) -> Bool {
        first.owner?.isDescendant(of: view) == true
            || otherItems.contains { $0.owner?.isDescendant(of: view) == true }
    }

    private var otherItems: [ConstraintItem] {
        [second, firstOrigin?.item, secondOrigin?.item].compactMap { $0 }
    }

    /// Installs all that it can before it raises, so that a run which goes on loses only the faulty ones.
    static func install(_ constraints: [NSLayoutConstraint], on view: UIView?) {
        let problems = constraints.compactMap { $0.install(on: view) }
        if let problem = problems.first { raiseException(problem) }
    }

    /// Gives the reason for which UIKit would throw, if there is one.
    private func install(on view: UIView?) -> String? {
        guard host == nil else { return nil }
        if let fault { return "the constraint \(equation) \(fault)" }
        var ancestor = first.owner
        for item in otherItems {
            let other = item.owner
            while let candidate = ancestor, other?.isDescendant(of: candidate) != true {
                ancestor = candidate.superview
            }
        }
        guard let ancestor else {
            return "the constraint \(equation) is between views that have no common ancestor"
        }
        let host = view.flatMap { ancestor.isDescendant(of: $0) ? $0 : nil } ?? ancestor
        self.host = host
        container = ancestor
        host.layoutState.constraints.append(self)
        for view in [first.view, second?.view] { (view?.superview as? UIButton)?.noteConstraint(on: view) }
        host.setNeedsSolving()
        return nil
    }

    func uninstall(from view: UIView) {
        guard host === view else { return }
        view.layoutState.constraints.removeAll { $0 === self }
        view.setNeedsSolving()
        host = nil
        container = nil
        wasBroken = false
    }

    /// What UIKit refuses in the equation itself.
    private var fault: String? {
        if !constant.isFinite || !multiplier.isFinite { return "has a number that is not finite" }
        if !firstAttribute.isSize, second == nil, firstOrigin == nil {
            return "makes a position equal to a constant"
        }
        let attributes = [firstAttribute, firstOrigin?.attribute ?? secondAttribute]
        if attributes.contains(where: \.isDirectional), attributes.contains(where: \.isLeftOrRight) {
            return "mixes leading or trailing with left or right"
        }
        return nil
    }
}

/// The view or guide at one side of a constraint, which does not keep it alive.
@MainActor struct ConstraintItem {
    private(set) weak var view: UIView?
    private(set) weak var guide: UILayoutGuide?

    init(_ view: UIView?) { self.view = view }
    init(guide: UILayoutGuide) { self.guide = guide }
    init(any item: Any) {
        view = item as? UIView
        guide = item as? UILayoutGuide
    }

    var object: AnyObject? { view ?? guide }
    var owner: UIView? { view ?? guide?.owningView }
    var name: String {
        view.map { $0.accessibilityIdentifier ?? "\(type(of: $0))" } ?? guide?.name ?? "nothing"
    }
}

extension NSLayoutConstraint.Attribute {
    var isSize: Bool { self == .width || self == .height }

    var isLeftOrRight: Bool { [.left, .right].contains(outsideMargins ?? self) }

    var isDirectional: Bool {
        switch self {
        case .leading, .trailing, .leadingMargin, .trailingMargin: true
        default: false
        }
    }

    /// The attribute that this one is inside the margins, such as `top` for `topMargin`.
    var outsideMargins: Self? {
        switch self {
        case .leftMargin: .left
        case .rightMargin: .right
        case .topMargin: .top
        case .bottomMargin: .bottom
        case .leadingMargin: .leading
        case .trailingMargin: .trailing
        case .centerXWithinMargins: .centerX
        case .centerYWithinMargins: .centerY
        default: nil
        }
    }
}
