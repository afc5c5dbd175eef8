open class UITableViewHeaderFooterView: UIView {
    open var contentView: UIView { ownContentView }
    open var reuseIdentifier: String? { identifier }
    open var textLabel: UILabel? { label }
    open var backgroundView: UIView? {
        didSet {
            oldValue?.removeFromSuperview()
            if let backgroundView { fill(with: backgroundView, at: 0) }
        }
    }

    private var identifier: String?
    let label: UILabel = UILabel()
    private lazy var ownContentView: UIView = {
        let view = UIView()
        fill(with: view, at: backgroundView == nil ? 0 : 1)
        return view
    }()

    public init(reuseIdentifier: String?) {
        identifier = reuseIdentifier
        super.init(frame: .zero)
        (label.font, label.textColor) = (.preferredFont(forTextStyle: .headline), .secondaryLabel)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }
    public convenience override init(frame: CGRect) { self.init(reuseIdentifier: nil) }
    public convenience init() { self.init(reuseIdentifier: nil) }

    open func prepareForReuse() {}

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let room = CGSize(width: size.width - 32, height: .greatestFiniteMagnitude)
        return CGSize(width: size.width, height: max(28, label.sizeThatFits(room).height + 7))
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        guard label.text != nil else { return }
        contentView.addSubview(label)
        let height = min(bounds.height, sizeThatFits(bounds.size).height)
        label.frame = CGRect(
            x: 16, y: bounds.height - height, width: max(0, bounds.width - 32), height: height)
    }
}

// See `UITableViewCell.make(identifier:)`.
extension UITableViewHeaderFooterView {
    @_silgen_name("tessera_makeTableHeader") convenience init(throughOverrideWith identifier: String) {
        self.init(reuseIdentifier: identifier)
    }

    @_silgen_name("tessera_makeTableHeader") static func make(identifier: __owned String)
        -> UITableViewHeaderFooterView
}
