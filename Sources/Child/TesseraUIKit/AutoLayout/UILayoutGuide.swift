@preconcurrency @MainActor open class UILayoutGuide: NSObject {
    enum Role: String {
        case custom = "guide"
        case margins = "layoutMarginsGuide"
        case safeArea = "safeAreaLayoutGuide"
        case readable = "readableContentGuide"
        case aboveSafeArea = "topLayoutGuide"
        case belowSafeArea = "bottomLayoutGuide"
        case scrollContent = "contentLayoutGuide"
        case scrollFrame = "frameLayoutGuide"
    }

    open var identifier: String = ""
    open weak var owningView: UIView?
    fileprivate(set) var role: Role = .custom
    var solvedFrame: CGRect = .zero

    public override init() {}

    open var layoutFrame: CGRect {
        guard let owningView, role != .custom else { return solvedFrame }
        if role == .scrollContent {
            return CGRect(origin: .zero, size: (owningView as? UIScrollView)?.contentSize ?? .zero)
        }
        var frame = owningView.bounds.inset(by: insets(atWidth: owningView.bounds.width))
        if role == .aboveSafeArea { frame.size.height = owningView.safeAreaInsets.top }
        if role == .belowSafeArea {
            frame.origin.y = frame.maxY - owningView.safeAreaInsets.bottom
            frame.size.height = owningView.safeAreaInsets.bottom
        }
        return frame
    }

    /// How far one of a view's own guides lies inside its bounds.
    func insets(atWidth width: CGFloat) -> UIEdgeInsets {
        switch role {
        case .margins: owningView?.layoutMargins ?? .zero
        case .safeArea: owningView?.safeAreaInsets ?? .zero
        case .readable: owningView?.readableInsets(atWidth: width) ?? .zero
        default: .zero
        }
    }

    var name: String {
        identifier.isEmpty ? "\(ConstraintItem(owningView).name).\(role.rawValue)" : identifier
    }

    public var leadingAnchor: NSLayoutXAxisAnchor { .init(ConstraintItem(guide: self), .leading) }
    public var trailingAnchor: NSLayoutXAxisAnchor { .init(ConstraintItem(guide: self), .trailing) }
    public var leftAnchor: NSLayoutXAxisAnchor { .init(ConstraintItem(guide: self), .left) }
    public var rightAnchor: NSLayoutXAxisAnchor { .init(ConstraintItem(guide: self), .right) }
    public var centerXAnchor: NSLayoutXAxisAnchor { .init(ConstraintItem(guide: self), .centerX) }
    public var topAnchor: NSLayoutYAxisAnchor { .init(ConstraintItem(guide: self), .top) }
    public var bottomAnchor: NSLayoutYAxisAnchor { .init(ConstraintItem(guide: self), .bottom) }
    public var centerYAnchor: NSLayoutYAxisAnchor { .init(ConstraintItem(guide: self), .centerY) }
    public var widthAnchor: NSLayoutDimension { .init(ConstraintItem(guide: self), .width) }
    public var heightAnchor: NSLayoutDimension { .init(ConstraintItem(guide: self), .height) }
}

@preconcurrency @MainActor public protocol UILayoutSupport: NSObjectProtocol {
    var length: CGFloat { get }
    var topAnchor: NSLayoutYAxisAnchor { get }
    var bottomAnchor: NSLayoutYAxisAnchor { get }
    var heightAnchor: NSLayoutDimension { get }
}

extension UILayoutGuide: UILayoutSupport {
    public var length: CGFloat { layoutFrame.height }
}

extension UIView {
    public var layoutMarginsGuide: UILayoutGuide { guide(for: .margins) }
    public var safeAreaLayoutGuide: UILayoutGuide { guide(for: .safeArea) }
    public var readableContentGuide: UILayoutGuide { guide(for: .readable) }
    /// With no keyboard showing, its top is the bottom of the safe area.
    public var keyboardLayoutGuide: UILayoutGuide { guide(for: .belowSafeArea) }
    public var layoutGuides: [UILayoutGuide] { layoutState.guides }

    public func addLayoutGuide(_ guide: UILayoutGuide) {
        guard guide.owningView !== self else { return }
        guide.owningView?.removeLayoutGuide(guide)
        layoutState.guides.append(guide)
        guide.owningView = self
    }

    public func removeLayoutGuide(_ guide: UILayoutGuide) {
        guard guide.owningView === self else { return }
        for view in sequence(first: self, next: \.superview) {
            view.removeConstraints(
                view.constraints.filter { $0.firstItem === guide || $0.secondItem === guide })
        }
        layoutState.guides.removeAll { $0 === guide }
        guide.owningView = nil
    }

    func guide(for role: UILayoutGuide.Role) -> UILayoutGuide {
        if let guide = layoutState.guides.first(where: { $0.role == role }) { return guide }
        let guide = UILayoutGuide()
        guide.role = role
        addLayoutGuide(guide)
        return guide
    }

    public var leadingAnchor: NSLayoutXAxisAnchor { .init(ConstraintItem(self), .leading) }
    public var trailingAnchor: NSLayoutXAxisAnchor { .init(ConstraintItem(self), .trailing) }
    public var leftAnchor: NSLayoutXAxisAnchor { .init(ConstraintItem(self), .left) }
    public var rightAnchor: NSLayoutXAxisAnchor { .init(ConstraintItem(self), .right) }
    public var centerXAnchor: NSLayoutXAxisAnchor { .init(ConstraintItem(self), .centerX) }
    public var topAnchor: NSLayoutYAxisAnchor { .init(ConstraintItem(self), .top) }
    public var bottomAnchor: NSLayoutYAxisAnchor { .init(ConstraintItem(self), .bottom) }
    public var centerYAnchor: NSLayoutYAxisAnchor { .init(ConstraintItem(self), .centerY) }
    public var firstBaselineAnchor: NSLayoutYAxisAnchor { .init(ConstraintItem(self), .firstBaseline) }
    public var lastBaselineAnchor: NSLayoutYAxisAnchor { .init(ConstraintItem(self), .lastBaseline) }
    public var widthAnchor: NSLayoutDimension { .init(ConstraintItem(self), .width) }
    public var heightAnchor: NSLayoutDimension { .init(ConstraintItem(self), .height) }
}
