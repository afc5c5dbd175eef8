import TesseraHost
import TesseraLayout
import Testing

@Suite struct LiftingTests {
    private static let app = [
        "Base.swift": """
        import SwiftUI
        let screenWidth = UIScreen.main.bounds.width
        protocol Reusable {}
        extension Reusable { static var kind: String { "\\(Self.self)" } }
        final class TitleView: UICollectionReusableView, Reusable { let label: RichLabel }
        class BaseController: UIViewController, Analytics {
            var rowHeight: CGFloat { 10 }
            func createLayout() -> UICollectionViewLayout { fatalError() }
            override func viewDidLoad() { track() }
        }
        #Preview { Text("Unused") }
        """,
        "Shop.swift": """
        final class ShopController: BaseController {
            enum Shelf { case one, two; var icon: Image { Image("shelf") } }
            @IBOutlet private weak var grid: UICollectionView!
            private var dataSource: UICollectionViewDiffableDataSource<Shelf, Product>?
            private var items: [Product]
            override var rowHeight: CGFloat { 30 }

            override func createLayout() -> UICollectionViewLayout {
                UICollectionViewCompositionalLayout { [unowned self] index, _ in
                    let width = dataSource?.sectionIdentifier(for: index) == .one ? screenWidth / 2 : grid.bounds.width / 4
                    let size = NSCollectionLayoutSize(widthDimension: .absolute(width), heightDimension: .absolute(rowHeight))
                    let items = [NSCollectionLayoutItem(layoutSize: size)]
                    let section = NSCollectionLayoutSection(group: .vertical(layoutSize: size, subitems: items))
                    section.decorationItems = [.background(elementKind: TitleView.kind)]
                    return section
                }
            }
        }
        """,
        "State.swift": """
        extension ShopController {
            var dataSource: UICollectionViewDiffableDataSource<Shelf, Int>? { .init(sections: [.one, .two]) }
        }
        """,
    ]

    @Test func aMethodTakesOnlyWhatItNeeds() throws {
        try withLayout(Self.app, function: "ShopController.createLayout") { layout in
            // The second width shows that no global keeps the first one's value.
            for width in [400.0, 200] {
                let sections = [Section(items: 1), Section(items: 1)]
                let list = try Scene(
                    viewport: Size(width: width, height: 800), swiftLayout: layout, sections: sections
                ).list()
                #expect(
                    list.elements.filter { $0.kind == .cell }.map(\.frame.size)
                        == [2, 4].map { Size(width: width / $0, height: 30) })
                #expect(list.elements[0].elementKind == "TitleView")
            }
        }
    }
}
