// Nothing that is presented is drawn, so these only take their settings.

@preconcurrency @MainActor public protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {}
@preconcurrency @MainActor
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}
@preconcurrency @MainActor
public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

@preconcurrency @MainActor open class UIPresentationController: NSObject {
    open weak var delegate: (any UIAdaptivePresentationControllerDelegate)?
}

public struct UIPopoverArrowDirection: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let up: UIPopoverArrowDirection = UIPopoverArrowDirection(rawValue: 1)
    public static let down: UIPopoverArrowDirection = UIPopoverArrowDirection(rawValue: 2)
    public static let left: UIPopoverArrowDirection = UIPopoverArrowDirection(rawValue: 4)
    public static let right: UIPopoverArrowDirection = UIPopoverArrowDirection(rawValue: 8)
    public static let any: UIPopoverArrowDirection = UIPopoverArrowDirection(rawValue: 15)
}

open class UIPopoverPresentationController: UIPresentationController {
    open var sourceView: UIView?
    open var sourceRect: CGRect = .null
    open var barButtonItem: UIBarButtonItem?
    open var permittedArrowDirections: UIPopoverArrowDirection = .any
}

open class UISheetPresentationController: UIPresentationController {
    public struct DetentContext {
        public let maximumDetentValue: CGFloat
        public let containerTraitCollection: UITraitCollection
    }

    @preconcurrency @MainActor open class Detent: NSObject {
        public struct Identifier: Hashable, Sendable, RawRepresentable {
            public let rawValue: String

            public init(rawValue: String) { self.rawValue = rawValue }
            public init(_ rawValue: String) { self.rawValue = rawValue }

            public static let medium: Identifier = Identifier("com.apple.UIKit.medium")
            public static let large: Identifier = Identifier("com.apple.UIKit.large")
        }

        public let identifier: Identifier

        init(_ identifier: Identifier) { self.identifier = identifier }

        open class func medium() -> Detent { Detent(.medium) }
        open class func large() -> Detent { Detent(.large) }
        public static func custom(
            identifier: Identifier? = nil, resolver: @escaping (DetentContext) -> CGFloat?
        ) -> Detent { Detent(identifier ?? Identifier("custom")) }
    }

    open var detents: [Detent] = [] {
        didSet {
            reportStandIn(
                .unsupported, for: "UISheetPresentationController.detents", affects: .look,
                "a sheet's controller fills the window here, whatever its detents")
        }
    }
    open var selectedDetentIdentifier: Detent.Identifier?
    open var largestUndimmedDetentIdentifier: Detent.Identifier?
    open var prefersGrabberVisible: Bool = false
    open var prefersScrollingExpandsWhenScrolledToEdge: Bool = true
    open var prefersEdgeAttachedInCompactHeight: Bool = false
    open var widthFollowsPreferredContentSizeWhenEdgeAttached: Bool = false
    open var preferredCornerRadius: CGFloat?

    open func animateChanges(_ changes: () -> Void) { changes() }
    open func invalidateDetents() {}
}

open class UIActivity: NSObject {}

open class UIActivityViewController: UIViewController {
    public init(activityItems: [Any], applicationActivities: [UIActivity]?) {
        super.init(nibName: nil, bundle: nil)
    }
    public required init?(coder: NSCoder) { super.init(coder: coder) }
}
