import TesseraHost
import TesseraLayout
import TestSupport
import Testing

/// Cells as apps write them: one to a screen, 390 wide, and as tall as it asks to be.
@Suite struct CellCodeTests {
    private func list(cell members: String, configuring: String = "", others: [String: String] = [:]) throws
        -> AttributeList
    {
        let source = """
            import UIKit
            extension UIView {
                func hold(_ view: UIView) {
                    view.translatesAutoresizingMaskIntoConstraints = false
                    addSubview(view)
                    NSLayoutConstraint.activate([
                        view.topAnchor.constraint(equalTo: topAnchor), view.bottomAnchor.constraint(equalTo: bottomAnchor),
                        view.leftAnchor.constraint(equalTo: leftAnchor), view.rightAnchor.constraint(equalTo: rightAnchor),
                    ])
                }
            }
            final class Row: UICollectionViewCell {
                override init(frame: CGRect) { super.init(frame: frame); build() }
                required init?(coder: NSCoder) { nil }
                \(members)
            }
            final class Shop: UICollectionViewController {
                init() {
                    let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44))
                    let group = NSCollectionLayoutGroup.horizontal(layoutSize: size, subitems: [.init(layoutSize: size)])
                    super.init(collectionViewLayout: UICollectionViewCompositionalLayout(section: .init(group: group)))
                }
                required init?(coder: NSCoder) { nil }
                override func viewDidLoad() { collectionView.register(Row.self, forCellWithReuseIdentifier: "row") }
                override func collectionView(_ grid: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1 }
                override func collectionView(_ grid: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
                    let cell = grid.dequeueReusableCell(withReuseIdentifier: "row", for: path) as! Row
                    \(configuring)
                    return cell
                }
            }
            """
        return try screenList(others.merging(["Shop.swift": source]) { $1 })
    }

    private func warnings(in list: AttributeList) -> [String] {
        list.standIns.filter { $0.affects == .frames }.map(\.message)
    }

    private let tall = "contentView.heightAnchor.constraint(equalToConstant: 70).isActive = true"

    @Test func aStructureThatIsAContentConfigurationMakesItsView() throws {
        let content = """
            import UIKit
            struct Content: UIContentConfiguration {
                var height: CGFloat
                func makeContentView() -> UIView & UIContentView { ContentView(self) }
                func updated(for state: UIConfigurationState) -> Self { self }
            }
            final class ContentView: UIView, UIContentView {
                var configuration: UIContentConfiguration
                init(_ content: Content) {
                    configuration = content
                    super.init(frame: .zero)
                    heightAnchor.constraint(equalToConstant: content.height).isActive = true
                }
                required init?(coder: NSCoder) { nil }
            }
            """
        let list = try list(
            cell: "func build() {}", configuring: "cell.contentConfiguration = Content(height: 81)",
            others: ["Content.swift": content])
        #expect(list.frames == [[0, 0, 390, 81]])
        #expect(list.standIns.isEmpty)
    }

    @Test func aCellShowsTheViewOfAControllerThatItHolds() throws {
        let shelf = """
            import UIKit
            final class Shelf: UIViewController {
                override func viewDidLoad() { view.heightAnchor.constraint(equalToConstant: 123).isActive = true }
            }
            """
        let list = try list(
            cell: "let shelf = Shelf()\nfunc build() { contentView.hold(shelf.view) }",
            others: ["Shelf.swift": shelf])
        #expect(list.frames == [[0, 0, 390, 123]])
        #expect(list.standIns.isEmpty)
    }

    @Test func aCellThatAsksToBePlacedByConstraintsStillHasTheLayoutsFrame() throws {
        let cell = """
            let label = UILabel()
            func build() { translatesAutoresizingMaskIntoConstraints = false; label.text = "Tea"; hold(label) }
            """
        let views = try list(cell: cell).elements[0].views
        #expect(views.map(\.frame.width) == [390, 390])
    }

    @Test(arguments: [
        ("cell.label.text = Store.title", true), ("if Store.isLong { cell.label.numberOfLines = 0 }", true),
        ("cell.price = Store.price", true), ("cell.label.textColor = Store.color", false),
        ("Store.log(path)", false),
    ])
    func aSkipThatMaySizeTheCellIsAWarning(statement: String, warns: Bool) throws {
        let cell = """
            let label = UILabel()
            var price = 0 { didSet { label.text = String(price) } }
            func build() { price = 3; contentView.hold(label) }
            """
        let list = try list(cell: cell, configuring: statement)
        #expect(list.standIns.contains { $0.affects == .look })
        #expect(warnings(in: list).map { $0.hasPrefix("Row is sized without `") } == (warns ? [true] : []))
    }

    @Test(arguments: [true, false]) func aRemoteImageIsAWarningOnlyIfItWouldSizeTheCell(isFixed: Bool) throws
    {
        let cell =
            "let photo = UIImageView()\nfunc build() { contentView.hold(photo)\n\(isFixed ? tall : "") }"
        let list = try list(cell: cell, configuring: "cell.photo.kf.setImage(with: nil)")
        #expect(
            warnings(in: list)
                == (isFixed
                    ? [] : ["Row is sized without `cell.photo.kf.setImage(with: nil)`, which was skipped"]))
    }

    @Test func aStaticSubscriptIsFollowed() throws {
        let values = """
            import UIKit
            struct Values {
                static subscript(key: Int) -> CGFloat { Self[twice: key] + 1 }
                static subscript(twice key: Int) -> CGFloat { CGFloat(2 * key) }
            }
            """
        let cell =
            "func build() { contentView.heightAnchor.constraint(equalToConstant: Values[30]).isActive = true }"
        #expect(try list(cell: cell, others: ["Values.swift": values]).frames == [[0, 0, 390, 61]])
    }

    @Test(arguments: [true, false]) func aPlaceholderIsAWarningOnlyIfItWouldSizeTheCell(isFixed: Bool) throws
    {
        let list = try list(
            cell: "func build() { contentView.hold(SparklineView())\n\(isFixed ? tall : "") }")
        #expect(
            warnings(in: list)
                == (isFixed ? [] : ["Row may be sized by SparklineView, which is a placeholder"]))
        #expect(list.elements[0].views.flattened().compactMap(\.layer.placeholder) == ["SparklineView"])
    }

    @Test func aCellHasWhatAnExtensionMakesEveryViewAdopt() throws {
        let sized = """
            import UIKit
            protocol Sized {}
            extension Sized { var side: CGFloat { 30 }\nstatic var gap: CGFloat { 7 } }
            extension UIView: Sized {}
            """
        let cell =
            "func build() { contentView.heightAnchor.constraint(equalToConstant: side + Row.gap).isActive = true }"
        #expect(try list(cell: cell, others: ["Sized.swift": sized]).frames == [[0, 0, 390, 37]])
    }

    @Test func aPropertyOutlivesAWrapperThatCannotBeMade() throws {
        let wrapper = """
            import Combine
            @propertyWrapper struct Watched<Value> {
                private let subject: CurrentValueSubject<Value, Never>
                var wrappedValue: Value
                init(wrappedValue: Value) {
                    self.wrappedValue = wrappedValue
                    subject = CurrentValueSubject(wrappedValue)
                }
            }
            """
        let cell = """
            @Watched var side: CGFloat = 33
            func build() { contentView.heightAnchor.constraint(equalToConstant: side).isActive = true }
            """
        #expect(try list(cell: cell, others: ["Watched.swift": wrapper]).frames == [[0, 0, 390, 33]])
    }

    @Test func generatedResourcesAreFoundWhereverTheyAreNamed() throws {
        let cell = """
            struct Tint { let color: ColorResource; static let all: [Self] = [.init(color: .brand)] }
            func build() {
                backgroundColor = UIColor(resource: Tint.all[0].color)
                contentView.backgroundColor = .blue
                \(tall)
            }
            """
        let red =
            #"{"colors": [{"color": {"components": {"red": "1.0", "green": "0.0", "blue": "0.0", "alpha": "1.0"}}}]}"#
        let list = try list(
            cell: cell,
            others: [
                "A.xcassets/Brand.colorset/Contents.json": red, "A.xcassets/Blue.colorset/Contents.json": red,
            ])
        #expect(list.elements[0].ownView?.layer.background == Color(red: 255, green: 0, blue: 0))
        // Xcode generates no symbol that UIKit has already.
        #expect(list.elements[0].views[0].layer.background == Color(red: 0, green: 0, blue: 255))
        #expect(list.standIns.isEmpty)
    }

    @Test func aLayoutPackageInPodsServesAFileThatDoesNotImportIt() throws {
        let package = """
            import UIKit
            public final class Maker {
                let view: UIView
                init(view: UIView) { self.view = view }
                public func height(_ points: CGFloat) { view.heightAnchor.constraint(equalToConstant: points).isActive = true }
            }
            extension UIView { public var snp: Maker { Maker(view: self) } }
            """
        let cell = "func build() { contentView.snp.height(61) }"
        #expect(
            try list(cell: cell, others: ["Pods/SnapKit/Maker.swift": package]).frames == [[0, 0, 390, 61]])
        #expect(try list(cell: cell).standIns.contains { $0.message.contains("has no member 'snp'") })
    }

    @Test func attributedTextIsBuiltAsAppsBuildIt() throws {
        let cell = """
            let label = UILabel()
            func build() {
                var price = AttributedString("12")
                (price.font, price.strikethroughStyle) = (.systemFont(ofSize: 40), .single)
                let text = NSMutableAttributedString()
                text.append(NSAttributedString())
                text.append(NSAttributedString(AttributedString(NSAttributedString(price))))
                label.attributedText = text
                contentView.hold(label)
            }
            """
        let list = try list(cell: cell)
        // San Francisco's line is 1.193 ems, here rounded up to a third of a point.
        #expect(list.frames == [[0, 0, 390, 48]])
        #expect(list.elements[0].views.flattened().compactMap(\.layer.text?.string) == ["12"])
        #expect(list.standIns.isEmpty)
    }
}
