@preconcurrency @MainActor public protocol UISearchBarDelegate: NSObjectProtocol {}
@preconcurrency @MainActor public protocol UISearchResultsUpdating: NSObjectProtocol {}
@preconcurrency @MainActor public protocol UISearchControllerDelegate: NSObjectProtocol {}

open class UISearchBar: UIBarView {
    public enum Style: UInt, Sendable { case `default`, prominent, minimal }

    open var text: String? = "" { didSet { setNeedsLayout() } }
    open var placeholder: String? { didSet { setNeedsLayout() } }
    open var searchBarStyle: Style = .default
    open var showsCancelButton: Bool = false
    open var backgroundImage: UIImage?
    open var scopeButtonTitles: [String]? {
        didSet { reportIgnored(.look, if: scopeButtonTitles?.isEmpty == false) }
    }
    open var selectedScopeButtonIndex: Int = 0
    open weak var delegate: (any UISearchBarDelegate)?
    /// Takes settings, and is not drawn.
    public private(set) lazy var searchTextField: UITextField = UITextField()

    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 64) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: size.width > 0 ? size.width : platform.window.bounds.width, height: 64)
    }

    open func setShowsCancelButton(_ showsCancelButton: Bool, animated: Bool) {
        self.showsCancelButton = showsCancelButton
    }

    override func addParts() {
        let side: CGFloat = bounds.height > BarPlatter.height ? 16 : 0
        let size = CGSize(
            width: max(0, bounds.width - 2 * side), height: min(BarPlatter.height, bounds.height))
        let field = BarPlatter(size: size)
        addInMiddle(field, size: size)
        let isEmpty = text?.isEmpty ?? true
        let label = UILabel(
            barTitle: isEmpty ? placeholder : text, font: .systemFont(ofSize: 17),
            color: isEmpty ? .secondaryLabel : .label)
        label.frame = field.bounds.insetBy(dx: min(40, size.width / 2), dy: 0)
        field.addSubview(label)
        guard let image = UIImage(systemName: "magnifyingglass") else { return }
        let icon = UIImageView(barImage: image, color: .label, fitting: 20)
        icon.center = CGPoint(x: isRightToLeft ? size.width - 22 : 22, y: size.height / 2)
        field.addSubview(icon)
    }
}

/// Never active, so its results never show.
open class UISearchController: UIViewController {
    public private(set) var searchResultsController: UIViewController?
    open weak var searchResultsUpdater: (any UISearchResultsUpdating)?
    open weak var delegate: (any UISearchControllerDelegate)?
    open var isActive: Bool = false
    open var obscuresBackgroundDuringPresentation: Bool = false
    open var dimsBackgroundDuringPresentation: Bool = false
    open var hidesNavigationBarDuringPresentation: Bool = true
    open var automaticallyShowsCancelButton: Bool = true
    open var showsSearchResultsController: Bool = false
    open var searchBar: UISearchBar { ownSearchBar }

    private lazy var ownSearchBar: UISearchBar = {
        let bar = UISearchBar()
        bar.placeholder = "Search"
        bar.sizeToFit()
        return bar
    }()

    public init(searchResultsController: UIViewController?) {
        self.searchResultsController = searchResultsController
        super.init(nibName: nil, bundle: nil)
    }

    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }
}
