// UIKit Dynamics at rest: springs hold their items at their anchors, which is where a picture finds them.

public protocol UIDynamicItem: NSObjectProtocol {
    var center: CGPoint { get set }
    var bounds: CGRect { get }
    var transform: CGAffineTransform { get set }
}

open class UIDynamicBehavior: NSObject {
    open var action: (() -> Void)?
    public fileprivate(set) var items: [any UIDynamicItem] = []
}

open class UIAttachmentBehavior: UIDynamicBehavior {
    open var anchorPoint: CGPoint
    open var length: CGFloat = 0
    open var damping: CGFloat = 0
    open var frequency: CGFloat = 0
    open var frictionTorque: CGFloat = 0

    public init(item: any UIDynamicItem, attachedToAnchor point: CGPoint) {
        anchorPoint = point
        super.init()
        items = [item]
    }
}

open class UIDynamicItemBehavior: UIDynamicBehavior {
    open var allowsRotation: Bool = true
    open var elasticity: CGFloat = 0
    open var friction: CGFloat = 0
    open var resistance: CGFloat = 0

    public init(items: [any UIDynamicItem]) {
        super.init()
        self.items = items
    }

    open func addItem(_ item: any UIDynamicItem) { items.append(item) }
    open func removeItem(_ item: any UIDynamicItem) { items.removeAll { $0 === item } }
}

@preconcurrency @MainActor open class UIDynamicAnimator: NSObject {
    public private(set) var behaviors: [UIDynamicBehavior] = []
    open var isRunning: Bool { false }
    private weak var layout: UICollectionViewLayout?

    public init(collectionViewLayout layout: UICollectionViewLayout) { self.layout = layout }

    open func addBehavior(_ behavior: UIDynamicBehavior) { behaviors.append(behavior) }
    open func removeBehavior(_ behavior: UIDynamicBehavior) { behaviors.removeAll { $0 === behavior } }
    open func removeAllBehaviors() { behaviors = [] }

    open func updateItem(usingCurrentState item: any UIDynamicItem) {
        // A running animator invalidates its layout on every frame, and such layouts rely on that.
        layout?.listCore?.progress.needsPrepare = true
    }

    open func items(in rect: CGRect) -> [any UIDynamicItem] { settled().filter { $0.frame.intersects(rect) } }

    open func layoutAttributesForCell(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        settled().first { $0.representedElementCategory == .cell && $0.indexPath == indexPath }
    }

    open func layoutAttributesForSupplementaryView(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        settled().first { $0.representedElementKind == kind && $0.indexPath == indexPath }
    }

    open func layoutAttributesForDecorationView(ofKind kind: String, at indexPath: IndexPath)
        -> UICollectionViewLayoutAttributes?
    {
        layoutAttributesForSupplementaryView(ofKind: kind, at: indexPath)
    }

    private func settled() -> [UICollectionViewLayoutAttributes] {
        for case let spring as UIAttachmentBehavior in behaviors {
            spring.items.first?.center = spring.anchorPoint
        }
        var seen: Set<ObjectIdentifier> = []
        return behaviors.flatMap(\.items).compactMap { $0 as? UICollectionViewLayoutAttributes }
            .filter { seen.insert(ObjectIdentifier($0)).inserted }
    }
}
