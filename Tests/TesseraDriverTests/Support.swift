import TesseraLayout
import TesseraUIKit

@testable import TesseraDriver

/// A cell whose content is a box of a given size.
final class BoxCell: UICollectionViewCell {
    static var madeCount = 0
    static var measureCount = 0
    var item: Int?
    var reuseCount = 0
    private(set) var height: NSLayoutConstraint?

    override init(frame: CGRect) {
        super.init(frame: frame)
        Self.madeCount += 1
        let box = UIView()
        box.translatesAutoresizingMaskIntoConstraints = false
        contentView.addSubview(box)
        height = box.heightAnchor.constraint(equalToConstant: 10)
        let width = box.widthAnchor.constraint(equalToConstant: 120)
        height?.priority = UILayoutPriority(999)
        width.priority = .defaultHigh
        height?.isActive = true
        NSLayoutConstraint.activate([
            width, box.topAnchor.constraint(equalTo: contentView.topAnchor),
            box.bottomAnchor.constraint(equalTo: contentView.bottomAnchor),
            box.leadingAnchor.constraint(equalTo: contentView.leadingAnchor),
            box.trailingAnchor.constraint(equalTo: contentView.trailingAnchor),
        ])
    }

    required init?(coder: NSCoder) { nil }

    override func prepareForReuse() { reuseCount += 1 }

    override func preferredLayoutAttributesFitting(_ attributes: UICollectionViewLayoutAttributes)
        -> UICollectionViewLayoutAttributes
    {
        Self.measureCount += 1
        return super.preferredLayoutAttributesFitting(attributes)
    }
}

/// A screen of boxes with the given heights, by section.
class BoxesController: UICollectionViewController {
    var heights: [[CGFloat]] = []
    var displayed: [IndexPath] = []

    convenience init(_ layout: UICollectionViewLayout, heights: [[CGFloat]]) {
        self.init(collectionViewLayout: layout)
        self.heights = heights
    }

    override func viewDidLoad() { collectionView.register(BoxCell.self, forCellWithReuseIdentifier: "box") }
    override func numberOfSections(in view: UICollectionView) -> Int { heights.count }
    override func collectionView(_: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        heights[section].count
    }

    override func collectionView(_ view: UICollectionView, cellForItemAt place: IndexPath)
        -> UICollectionViewCell
    {
        let cell = view.dequeueReusableCell(withReuseIdentifier: "box", for: place)
        (cell as? BoxCell)?.item = place.item
        (cell as? BoxCell)?.height?.constant =
            heights.dropFirst(place.section).first?.dropFirst(place.item).first ?? 33
        return cell
    }

    override func collectionView(
        _: UICollectionView, willDisplay: UICollectionViewCell, forItemAt place: IndexPath
    ) {
        displayed.append(place)
    }
}

/// Shows a screen of 300 × 400 on a fresh platform.
@MainActor func open(
    _ scene: Scene = Scene(), call: @escaping (String) -> Bool = { _ in false },
    _ make: () -> UICollectionViewController
) -> (probe: ListProbe, platform: DetachedPlatform) {
    open(scene, call: call, list: { $0.collectionView }, make)
}

@MainActor func open<Controller: UIViewController>(
    _ scene: Scene, call: @escaping (String) -> Bool = { _ in false }, list: (Controller) -> any ListView,
    _ make: () -> Controller
) -> (probe: ListProbe, platform: DetachedPlatform) {
    let platform = DetachedPlatform()
    platform.scene = scene
    platform.scene.viewport = Size(width: 300, height: 400)
    UIApplication.currentPlatform = platform
    let controller = make()
    platform.window.show(controller)
    let hooks = ScreenHooks(
        settle: platform.window.layoutUntilSettled, resize: platform.window.fit, call: call)
    return (
        ListProbe(screen: list(controller), scene: platform.scene, hooks: hooks) { _ in }, platform
    )
}

@MainActor func rows(_ height: CGFloat = 50) -> UICollectionViewFlowLayout {
    let layout = UICollectionViewFlowLayout()
    (layout.itemSize, layout.minimumLineSpacing) = (CGSize(width: 300, height: height), 0)
    return layout
}

@MainActor func estimatedRows() -> NSCollectionLayoutSection {
    let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44))
    return NSCollectionLayoutSection(
        group: .horizontal(layoutSize: size, subitems: [NSCollectionLayoutItem(layoutSize: size)]))
}

extension ListProbe {
    var frames: [[Double]] {
        allElements().map { [$0.frame.x, $0.frame.y, $0.frame.width, $0.frame.height] }
    }
}

extension ListProbe {
    var collectionView: UICollectionView { list as? UICollectionView ?? UICollectionView() }
}
