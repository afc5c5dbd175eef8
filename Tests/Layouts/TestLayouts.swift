// The layouts of TesseraHostTests. They are one program, so that the tests compile it once.

import UIKit

func makeLayout(source: SceneSource) -> UICollectionViewLayout {
    let values = source.values(at: IndexPath(item: 0, section: 0))
    let layout = layout(named: values["layout"] as? String ?? "", value: values["value"], source: source)
    if values["dump"] != nil {
        let view = source.collectionView
        view.collectionViewLayout = layout
        view.contentOffset.y = -view.safeAreaInsets.top
        if layout is CarouselLayout { view.contentOffset = CGPoint(x: 500, y: 0) }
        return ReportingLayout(String(decoding: (try? view.tesseraAttributeList()) ?? Data(), as: UTF8.self))
    }
    return layout
}

/// The feed's section provider holds its controller only weakly.
@MainActor private let feed = FeedViewController()

@MainActor private func layout(named name: String, value: Any?, source: SceneSource) -> UICollectionViewLayout
{
    switch name {
    case "carousel": return CarouselLayout()
    case "feed": return feed.createLayout()
    case "flow": return PinnedFlowLayout()
    case "fullWidth": return FullWidthFlowLayout()
    case "compositional": return compositionalLayout()
    case "flipped": return FlippedLayout()
    case "sideways": return SidewaysLayout()
    case "selfSizing": return SelfSizingLayout(growth: value as? CGFloat ?? 0)
    case "nearScreen": return NearScreenLayout()
    case "losesLast": return LosesLastLayout()
    case "doubles": return DoublingLayout()
    case "optional":
        let layout = OptionalDelegateLayout()
        layout.delegate = source
        return layout
    case "traits": return TraitsLayout()
    case "try": return ReportingLayout(outcome(of: value as? [String] ?? []))
    default: return MisbehavingLayout(name)
    }
}

/// A column of rows, 100 × 50 unless a subclass says otherwise.
class ColumnLayout: UICollectionViewLayout {
    var count: Int { collectionView!.numberOfSections > 0 ? collectionView!.numberOfItems(inSection: 0) : 0 }
    var all: [UICollectionViewLayoutAttributes] {
        (0..<count).compactMap { layoutAttributesForItem(at: IndexPath(item: $0, section: 0)) }
    }

    func frame(of item: Int) -> CGRect { CGRect(x: 0, y: 50 * item, width: 100, height: 50) }

    override var collectionViewContentSize: CGSize {
        CGSize(width: collectionView!.bounds.width, height: count > 0 ? frame(of: count - 1).maxY : 0)
    }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        all.filter { $0.frame.intersects(rect) }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
        attributes.frame = frame(of: indexPath.item)
        return attributes
    }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }
}

final class FlippedLayout: ColumnLayout {
    override var flipsHorizontallyInOppositeLayoutDirection: Bool { true }
}

final class SidewaysLayout: ColumnLayout {
    override func frame(of item: Int) -> CGRect { CGRect(x: 200 * item, y: 0, width: 200, height: 50) }
    override var collectionViewContentSize: CGSize { CGSize(width: 200 * count, height: 50) }
}

final class NearScreenLayout: ColumnLayout {
    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        super.layoutAttributesForElements(in: collectionView!.bounds)
    }
}

final class LosesLastLayout: ColumnLayout {
    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        all.dropLast().filter { $0.frame.intersects(rect) }
    }
}

final class DoublingLayout: ColumnLayout {
    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        all + all.prefix(1)
    }
}

/// With any `growth`, it never settles.
final class SelfSizingLayout: ColumnLayout {
    private var heights: [Int: CGFloat] = [:]
    private let growth: CGFloat

    init(growth: CGFloat) {
        self.growth = growth
        super.init()
    }

    required init?(coder: NSCoder) { nil }

    override func frame(of item: Int) -> CGRect {
        CGRect(
            x: 0, y: (0..<item).reduce(0) { $0 + heights[$1, default: 50] }, width: 100,
            height: heights[item, default: 50])
    }

    override func shouldInvalidateLayout(
        forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
        withOriginalAttributes original: UICollectionViewLayoutAttributes
    ) -> Bool {
        heights[preferred.indexPath.item] = preferred.size.height + growth
        return true
    }
}

/// Public, so that what the rewriter adds must be public too.
@objc public protocol OptionalDelegate {
    @objc optional func layout(_ layout: UICollectionViewLayout, widthOf item: Int) -> CGFloat
    @objc optional func layout(_ layout: UICollectionViewLayout, heightOf item: Int) -> CGFloat
    @objc optional func indent() -> CGFloat
    @objc optional var top: CGFloat { get }
    @objc optional var extraTop: CGFloat { get }
}

extension SceneSource: OptionalDelegate {
    func layout(_ layout: UICollectionViewLayout, widthOf item: Int) -> CGFloat { 70 }
    func indent() -> CGFloat { 3 }
    var top: CGFloat { 4 }

    func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat {
        7
    }
}

@objc open class OptionalDelegateLayout: UICollectionViewLayout {
    /// Set by the adapter.
    @IBOutlet public weak var delegate: OptionalDelegate?

    @objc private func memoryIsLow() {}

    open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        NotificationCenter.default.addObserver(
            self, selector: #selector(memoryIsLow), name: UIApplication.didReceiveMemoryWarningNotification,
            object: nil)
        let attributes = UICollectionViewLayoutAttributes(forCellWith: IndexPath(row: 0, section: 0))
        #if os(iOS) && !targetEnvironment(macCatalyst)
            attributes.frame = CGRect(
                x: delegate?.indent?() ?? 0, y: (delegate?.top ?? 0) + (delegate?.extraTop ?? 1),
                width: delegate!.layout!(self, widthOf: 0), height: delegate?.layout?(self, heightOf: 0) ?? 33
            )
        #else
            attributes.frame = NSScreen.main.frame
        #endif
        return [attributes]
    }
}

final class TraitAttributes: UICollectionViewLayoutAttributes {
    var screenWidth = launchWidth
    var isRegular = UIScreen.main.traitCollection.horizontalSizeClass == .regular
    var textWidth = "four".size(withAttributes: [.font: UIFont.systemFont(ofSize: 10)]).width
    var note: String? = "kept"
    var tint = UIColor.red
}

private var launchWidth: CGFloat { UIScreen.main.bounds.width }

final class TraitsLayout: UICollectionViewFlowLayout {
    override class var layoutAttributesClass: AnyClass { TraitAttributes.self }
}

final class PinnedFlowLayout: UICollectionViewFlowLayout {
    override func prepare() {
        super.prepare()
        sectionInset = UIEdgeInsets(top: 1, left: 12, bottom: 3, right: 4)
        sectionHeadersPinToVisibleBounds = true
    }
}

final class FullWidthFlowLayout: UICollectionViewFlowLayout {
    override func prepare() { estimatedItemSize = Self.automaticSize }

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        super.layoutAttributesForElements(in: rect)?.map { attributes in
            attributes.frame = CGRect(
                x: 0, y: attributes.frame.minY, width: collectionView!.bounds.width,
                height: attributes.frame.height)
            return attributes
        }
    }
}

/// A row that fades its cells by how far it has scrolled, and then a custom group with a badge and a background.
@MainActor func compositionalLayout() -> UICollectionViewLayout {
    let size = NSCollectionLayoutSize(widthDimension: .absolute(200), heightDimension: .absolute(100))
    let layout = UICollectionViewCompositionalLayout { index, _ in
        if index == 0 {
            let row = NSCollectionLayoutSection(
                group: .horizontal(layoutSize: size, subitems: [.init(layoutSize: size)]))
            row.orthogonalScrollingBehavior = .groupPaging
            row.visibleItemsInvalidationHandler = { items, offset, _ in
                for item in items { item.alpha = offset.x / 1000 }
            }
            return row
        }
        let group = NSCollectionLayoutGroup.custom(layoutSize: size) {
            [
                NSCollectionLayoutGroupCustomItem(
                    frame: CGRect(x: 5, y: 5, width: $0.container.contentSize.width / 2, height: 10))
            ]
        }
        group.supplementaryItems = [
            NSCollectionLayoutSupplementaryItem(
                layoutSize: .init(widthDimension: .absolute(8), heightDimension: .absolute(8)),
                elementKind: "badge",
                containerAnchor: NSCollectionLayoutAnchor(edges: [.top, .trailing]))
        ]
        let section = NSCollectionLayoutSection(group: group)
        section.decorationItems = [.background(elementKind: "paper")]
        return section
    }
    layout.register(PaperView.self, forDecorationViewOfKind: "paper")
    return layout
}

final class MisbehavingLayout: ColumnLayout {
    private var misdeed = ""

    convenience init(_ misdeed: String) {
        self.init()
        self.misdeed = misdeed
    }

    override func prepare() {
        switch misdeed {
        case "fatal": fatalError("no room: at all")
        case "index": _ = all[count]
        case "exit": exit(0)
        case "section": _ = collectionView!.numberOfItems(inSection: 9)
        case "loop": while true {}
        case "memory": print(UnsafeMutableRawPointer.allocate(byteCount: 5 << 30, alignment: 8))
        case "controls": print("\u{1B}]0;title\u{7}\u{9B}2J")
        default: print("Preparing the test layout that prints.")
        }
    }
}
