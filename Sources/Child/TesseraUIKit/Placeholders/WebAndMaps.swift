// WebKit's and MapKit's views take their place in a layout, and are hatched. What fills them is left out on
// purpose: a call such as `load(_:)` is then a skipped statement, so that a test notices an edit to it.

open class WKWebViewConfiguration: NSObject {}

@preconcurrency @MainActor public protocol WKNavigationDelegate: NSObjectProtocol {}
@preconcurrency @MainActor public protocol WKUIDelegate: NSObjectProtocol {}

open class WKWebView: UIView {
    open weak var navigationDelegate: (any WKNavigationDelegate)?
    open weak var uiDelegate: (any WKUIDelegate)?
    open var allowsBackForwardNavigationGestures: Bool = false
    open var canGoBack: Bool { false }
    open var canGoForward: Bool { false }
    public private(set) lazy var scrollView: UIScrollView = UIScrollView()

    public init(frame: CGRect, configuration: WKWebViewConfiguration) { super.init(frame: frame) }
    public override convenience init(frame: CGRect) {
        self.init(frame: frame, configuration: WKWebViewConfiguration())
    }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    override var undrawnContent: String? { "web pages" }
}

@preconcurrency @MainActor public protocol MKMapViewDelegate: NSObjectProtocol {}

open class MKMapView: UIView {
    open weak var delegate: (any MKMapViewDelegate)?
    open var isScrollEnabled: Bool = true
    open var isZoomEnabled: Bool = true

    override var undrawnContent: String? { "maps" }
}
