import TesseraHost
import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

/// Screens that lean on what only Xcode or a package would supply, in a window of 390 × 844.
@Suite struct MissingLibraryTests {
    /// Three cells of 100 × 40 in a collection view that fills the window.
    private func shop(heading: String = "UIViewController", setUp: String, cell: String, members: String = "")
        -> String
    {
        """
        import UIKit
        import Helpers
        final class Tile: UICollectionViewCell {}
        final class Shop: \(heading), UICollectionViewDataSource {
            override func viewDidLoad() {
                let layout = UICollectionViewFlowLayout()
                layout.itemSize = CGSize(width: 100, height: 40)
                let grid = UICollectionView(frame: view.bounds, collectionViewLayout: layout)
                grid.dataSource = self
                view.addSubview(grid)
                \(setUp)
            }
            func collectionView(_ grid: UICollectionView, numberOfItemsInSection section: Int) -> Int { 3 }
            func collectionView(_ grid: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
                \(cell)
                return cell
            }
            \(members)
        }
        """
    }

    private let register = #"grid.register(Tile.self, forCellWithReuseIdentifier: "tile")"#
    private let dequeue = #"let cell = grid.dequeueReusableCell(withReuseIdentifier: "tile", for: path)"#
    private let row: [[Double]] = [[0, 0, 100, 40], [145, 0, 100, 40], [290, 0, 100, 40]]

    private func backgrounds(in list: AttributeList) -> [Color?] {
        list.elements.map { $0.ownView?.layer.background }
    }

    private let red = Color(red: 255, green: 0, blue: 0)
    private let redSet = """
        {"colors": [{"idiom": "universal", "color": {"color-space": "srgb",
          "components": {"red": "1.000", "green": "0.000", "blue": "0.000", "alpha": "1.000"}}}]}
        """

    @Test(arguments: [
        "let cell = grid.dequeue(type: Tile.self, for: path)",
        "let cell: Tile = grid.dequeueReusableCell(for: path)",
        "let cell = grid.dequeueReusableCell(withReuseIdentifier: Tile.reuseIdentifier, for: path) as! Tile",
    ])
    func aLibrarysHelperStillGivesTheCellThatItNames(dequeue: String) throws {
        let source = shop(
            setUp: "grid.register(cellType: Tile.self)", cell: dequeue + "\ncell.backgroundColor = .red")
        let list = try screenList(["Shop.swift": source])
        #expect(backgrounds(in: list) == [red, red, red])
        #expect(list.standIns.map(\.affects) == [.look])
    }

    @Test func aColourThatXcodeGeneratesComesFromTheCatalog() throws {
        let list = try screenList([
            "Shop.swift": shop(
                setUp: register,
                cell: dequeue + "\ncell.backgroundColor = .brandRed\ncell.tintColor = .brandBlue"),
            "Assets.xcassets/Brand Red Color.colorset/Contents.json": redSet,
        ])
        #expect(backgrounds(in: list) == [red, red, red])
        #expect(
            list.standIns.map(\.message) == [
                "`cell.tintColor = .brandBlue` was skipped: type 'UIColor?' has no member 'brandBlue'"
            ])
    }

    @Test func aHeadersPlainConstantsAreImported() throws {
        let setUp = "\nlayout.itemSize = CGSize(width: CGFloat(TILE_WIDTH), height: kTileHeight)"
        let header = """
            #define TILE_WIDTH 120 // points\r
            static const CGFloat kTileHeight = 33.5f;
            #define kTileName @"a // name"
            #ifdef DEBUG
            #define kAlpha 0.5
            #else
            #define kAlpha 1.0
            #endif
            """
        let cell = "\ncell.contentView.accessibilityIdentifier = kTileName\ncell.alpha = kAlpha"
        let list = try screenList([
            "Shop.swift": shop(setUp: register + setUp, cell: dequeue + cell), "Tile.h": header,
        ])
        #expect(list.frames == [[0, 0, 120, 33.5], [135, 0, 120, 33.5], [270, 0, 120, 33.5]])
        #expect(list.elements[0].views.map(\.id) == ["a // name"])
        #expect(
            list.standIns.map(\.message) == [
                "`cell.alpha = kAlpha` was skipped: cannot find 'kAlpha' in scope"
            ])
    }

    @Test(arguments: [
        "Source().handler = { [weak self] cell, item, path in let cell = cell as! Tile",
        "items.bind(to: grid.rx.items(cellIdentifier: \"tile\", cellType: Tile.self)) { row, item, cell in",
    ])
    func aClosureThatALibraryWouldCallConfiguresTheSamples(opening: String) throws {
        let source = """
            import UIKit
            final class Tile: UICollectionViewCell {}
            final class Shop: UIViewController {
                override func viewDidLoad() {
                    let grid = UICollectionView(frame: view.bounds, collectionViewLayout: UICollectionViewFlowLayout())
                    view.addSubview(grid)
                    grid.register(Tile.self, forCellWithReuseIdentifier: LibraryIdentifier)
                    \(opening)
                        cell.alpha = item.strength
                        cell.backgroundColor = .red
                        cell.contentView.addSubview(UIImageView(frame: cell.bounds))
                    }
                }
            }
            """
        let list = try screenList(["Shop.swift": source])
        #expect(backgrounds(in: list).first == red)
        #expect(list.standIns.first { $0.message.hasPrefix("`cell.alpha") }?.line == 9)
    }

    @Test func aSuperclassMayHaveTheNameOfItsModule() throws {
        let caption = "import UIKit\nimport MarqueeLabel\nfinal class Caption: MarqueeLabel {}"
        let cell =
            "\nlet label = Caption(frame: cell.bounds)\nlabel.text = \"Tea\"\ncell.contentView.addSubview(label)"
        let list = try screenList([
            "Shop.swift": shop(setUp: register, cell: dequeue + cell), "Caption.swift": caption,
        ])
        #expect(list.elements[0].views.flattened().compactMap(\.layer.text?.string) == ["Tea"])
    }

    @Test func samplesToWhichTheDelegateGivesNoSizeTakeTheLayouts() throws {
        let sizing = """
            func collectionView(_ grid: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath)
                -> CGSize { CGSize(width: 190, height: 0) }
            """
        let source = shop(
            heading: "UIViewController, UICollectionViewDelegateFlowLayout",
            setUp: register + "\ngrid.delegate = self",
            cell: dequeue, members: sizing)
        let samples = try screenList([
            "Shop.swift": source.replacing("Int { 3 }", with: "Int { Stock.count }")
        ])
        #expect(samples.frames.prefix(2) == [[0, 0, 190, 40], [200, 0, 190, 40]])
        #expect(samples.standIns.contains { $0.affects == .frames && $0.message.contains("no size") })
        #expect(try screenList(["Shop.swift": source]).frames.allSatisfy { $0[3] == 0 })
    }

    @Test(arguments: [
        "UISearchController(searchResultsController: Results())",
        "UISearchController(searchResultsController: results)", "Search(searchResultsController: nil)",
    ])
    func aSearchFieldOutlivesItsResultsScreen(making: String) throws {
        let setUp = """

            let search = \(making)
            search.searchBar.placeholder = "Find tea"
            navigationItem.searchController = search
            """
        let others = "\nfinal class Results: UIViewController {}\nfinal class Search: UISearchController {}"
        let source = shop(setUp: register + setUp, cell: dequeue, members: "let results = Results()")
        let preview =
            "import UIKit\nfunc inBar() -> UIViewController { UINavigationController(rootViewController: Shop()) }"
        let list = try screenList(
            ["Shop.swift": source + others, "Preview.swift": preview],
            screen: "inBar")
        #expect(list.window?.views.flattened().contains { $0.layer.text?.string == "Find tea" } == true)
    }

    @Test func aCollectionOutsideTheWindowIsNotTheScreensList() throws {
        let list = try screenList([
            "Shop.swift": shop(setUp: register + "\ngrid.frame.origin.y = 844", cell: dequeue)
        ])
        #expect(list.elements.isEmpty && list.isScreenWithoutList)
    }

    @Test func anAppearanceProxyTellsTheDirection() throws {
        let setUp = """

            UILabel.appearance().font = .systemFont(ofSize: 40)
            let attribute = UIView.appearance().semanticContentAttribute
            layout.itemSize.height = UIView.userInterfaceLayoutDirection(for: attribute) == .leftToRight ? 7 : 9
            """
        let list = try screenList(["Shop.swift": shop(setUp: register + setUp, cell: dequeue)])
        #expect(list.frames[0] == [0, 0, 100, 7])
        #expect(list.standIns.isEmpty)
    }

    @Test func operationsRunInOrderBeforeThePicture() throws {
        let setUp = """

            let queue = OperationQueue()
            let first = BlockOperation { usleep(200_000); layout.itemSize.height = 10 }
            let second = BlockOperation { layout.itemSize.height *= 3 }
            second.addDependency(first)
            second.completionBlock = { OperationQueue.main.addOperation { layout.itemSize.height += 10 } }
            layout.itemSize.height = 1
            queue.addOperations([second, first], waitUntilFinished: false)
            """
        #expect(try screenList(["Shop.swift": shop(setUp: register + setUp, cell: dequeue)]).frames == row)
    }

    @Test func anInitializerInAnExtensionOfANestedAliasIsFoundInALargeApp() throws {
        var files = Dictionary(
            uniqueKeysWithValues: (0..<200).map { ("Other\($0).swift", "struct Other\($0) {}") })
        files["Shop.swift"] = shop(setUp: register, cell: dequeue + "\ncell.backgroundColor = Swatch().color")
        files["Swatch.swift"] = """
            import UIKit
            struct Swatch {
                typealias Color = UIColor
                var color: Color { Color(swatch: self) }
            }
            extension Swatch.Color { convenience init(swatch: Swatch) { self.init(red: 1, green: 0, blue: 0, alpha: 1) } }
            """
        #expect(backgrounds(in: try screenList(files)) == [red, red, red])
    }

    @Test func theInitializersOfAMissingSuperclassGiveWayToUIKits() throws {
        let base = """
            import Helpers
            class Base: NodeViewController<Node> {
                override init() { super.init(node: Node()) }
                override init(node: Node) { super.init(node: node) }
            }
            """
        let source = shop(
            heading: "Base", setUp: register, cell: dequeue, members: "override init() { super.init() }")
        let list = try screenList(["Shop.swift": source, "Base.swift": base])
        #expect(list.frames == row)
        #expect(
            list.standIns.contains {
                $0.affects == .frames && $0.message.contains("NodeViewController, the superclass")
            })
    }

    @Test func aRequiredInitializerGoesWithoutTheArgumentsThatNoFrameNeeds() throws {
        let members =
            "let store: Store\nrequired init(store: Store) { self.store = store\nsuper.init(nibName: nil, bundle: nil) }"
        let source = shop(setUp: register, cell: dequeue, members: members)
        #expect(try screenList(["Shop.swift": source, "Store.swift": "final class Store {}"]).frames == row)
    }

    @Test func aTaskOnTheMainActorRuns() throws {
        let source = shop(
            setUp: register + "\nTask { @MainActor in layout.itemSize.height = 70 }", cell: dequeue)
        #expect(try screenList(["Shop.swift": source]).frames[0] == [0, 0, 100, 70])
    }

    @Test func anExcusedTrapDeepInATaskEndsOnlyThatTask() throws {
        let members = "func load() async -> Int { await Task.yield()\nreturn [Int]()[1] }"
        let setUp =
            "\nCloud.fill(self)\nTask { _ = await load() }\nTask { _ = await load() }\nTask { layout.itemSize.height = 70 }"
        let source = shop(setUp: register + setUp, cell: dequeue, members: members)
        #expect(try screenList(["Shop.swift": source]).frames[0] == [0, 0, 100, 70])
    }

    @Test func aMethodThatOnlyTheOwnerCallsIsAWarningIfItAloneSetsUpTheLayout() throws {
        func standIns(_ heading: String, _ setting: String) throws -> [String] {
            let method =
                "\(heading) func show(in layout: UICollectionViewFlowLayout) { layout.\(setting) = .zero }"
            return try screenList(["Shop.swift": shop(setUp: register, cell: dequeue, members: method)])
                .standIns
                .map(\.message)
        }
        #expect(
            try standIns("", "sectionInset") == [
                "`show(in:)` was skipped: it sets sectionInset, and nothing here calls it; preview code can"
            ])
        #expect(try standIns("", "itemSize").isEmpty)
        #expect(try standIns("@IBAction", "sectionInset").isEmpty)
    }

    @Test func aCallbackOfUnsetStateIsAWarningUnlessItSetsUpTheLayout() throws {
        let members = """
            let store: Store
            init(store: Store) { self.store = store\nsuper.init(nibName: nil, bundle: nil) }
            required init?(coder: NSCoder) { nil }
            """
        func screen(observing body: String) throws -> AttributeList {
            let source = shop(
                setUp: register + "\nstore.observe { \(body) }", cell: dequeue, members: members)
            return try screenList(
                [
                    "Shop.swift": source,
                    "Store.swift": "final class Store { func observe(_ body: () -> Void) {} }",
                ], samples: false)
        }
        let warned = try screen(observing: "grid.contentInset.top = 20")
        #expect(warned.frames == row)
        #expect(warned.standIns.filter { $0.affects == .frames }.map(\.line) == [12])
        #expect(throws: TesseraError.self) { try screen(observing: "layout.itemSize.height = 70") }
    }

    @Test func aControllerThatRefusesItsStoryboardIsMadeInCode() throws {
        let members =
            "init() { super.init(nibName: nil, bundle: nil) }\nrequired init?(coder: NSCoder) { fatalError() }"
        let list = try screenList([
            "Shop.swift": shop(setUp: register, cell: dequeue, members: members),
            "Main.storyboard": storyboard(
                #"<viewController id="a" customClass="Shop" sceneMemberID="viewController"/>"#),
        ])
        #expect(list.frames == row)
        #expect(list.standIns.isEmpty)
    }

    @Test(arguments: [("view", "UIView"), ("tableViewCell", "UITableViewCell")])
    func aViewGetsItsOutletsFromTheSceneThatItIsDrawnIn(element: String, base: String) throws {
        let source = """
            import UIKit
            final class Strip: \(base), UICollectionViewDataSource {
                @IBOutlet var grid: UICollectionView!
                override func awakeFromNib() {
                    grid.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
                    grid.dataSource = self
                }
                func collectionView(_ grid: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1 }
                func collectionView(_ grid: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
                    grid.dequeueReusableCell(withReuseIdentifier: "cell", for: path)
                }
            }
            """
        let scene = """
            <viewController id="a" sceneMemberID="viewController"><view key="view" id="b"><subviews>
              <\(element) id="c" customClass="Strip">
                <subviews><collectionView id="d">
                  <rect key="frame" x="0" y="0" width="300" height="80"/>
                  <collectionViewFlowLayout key="collectionViewLayout" id="e"><size key="itemSize" width="60" height="70"/></collectionViewFlowLayout>
                </collectionView></subviews>
                <connections><outlet property="grid" destination="d" id="f"/></connections>
              </\(element)>
            </subviews></view></viewController>
            """
        let list = try screenList(
            ["Strip.swift": source, "Main.storyboard": storyboard(scene)], screen: "Strip")
        #expect(list.frames.map { $0.suffix(2) } == [[60, 70]])
    }

    @Test func anImpossibleSizeIsBlamedOnTheEmptyPropertyAndNotOnAnotherFile() throws {
        let members = """
            var tags: [String] = []
            func collectionView(_ grid: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt: IndexPath) -> CGSize {
                CGSize(width: 300 / CGFloat(tags.count), height: 40)
            }
            """
        let source = shop(
            heading: "UIViewController, UICollectionViewDelegateFlowLayout", setUp: "grid.delegate = self",
            cell: dequeue, members: members)
        let error = try #require(throws: TesseraError.self) {
            try screenList(["Shop.swift": source, "About.swift": "struct About {}"])
        }
        #expect("\(error)".contains("Shop.swift:18"))
        #expect("\(error)".contains("It reads 'tags', which is still nil or empty here"))
    }

    @Test func aCrashInTheStandardLibraryIsShownAtItsLineAndBlamedOnTheSamples() throws {
        let members = """
            let sizes: [CGSize] = Array(repeating: .zero, count: 0)
            func collectionView(_ grid: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath) -> CGSize {
                return sizes[path.item]
            }
            """
        let source = shop(
            heading: "UIViewController, UICollectionViewDelegateFlowLayout", setUp: "grid.delegate = self",
            cell: dequeue, members: members)
        let error = try #require(throws: TesseraError.self) {
            try screenList([
                "Shop.swift": source.replacing("{ 3 }", with: "{ Stock.count }"),
                "About.swift": "struct About {}",
            ])
        }
        #expect("\(error)".contains("Shop.swift:20") && "\(error)".contains("cannot take samples"))
    }

    @Test func itemsWithNoRoomAreAWarning() throws {
        let members =
            "func collectionView(_ grid: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt: IndexPath) -> CGSize { .zero }"
        let source = shop(
            heading: "UIViewController, UICollectionViewDelegateFlowLayout",
            setUp: register + "\ngrid.delegate = self",
            cell: dequeue, members: members)
        #expect(
            try screenList(["Shop.swift": source]).standIns.map(\.message) == [
                "the layout gives none of the items any room, so the picture shows no cells"
            ])
    }

    @Test(arguments: [
        "Task { while !Task.isCancelled { await Store.change() } }", "while true { Store.pause() }",
    ])
    func aLoopThatHasLostItsWayOutIsGivenUp(loop: String) throws {
        let list = try screenList(["Shop.swift": shop(setUp: register + "\n" + loop, cell: dequeue)])
        #expect(list.frames == row)
        #expect(list.standIns.contains { $0.message.contains("cannot find 'Store'") })
    }

    @Test func sizesFromADelegateThatIsNotYetSetAreAWarning() throws {
        let members =
            "func collectionView(_ grid: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt: IndexPath) -> CGSize { .zero }"
        let source = shop(
            heading: "UIViewController, UICollectionViewDelegateFlowLayout", setUp: register, cell: dequeue,
            members: members)
        let standIns = try screenList(["Shop.swift": source]).standIns
        #expect(
            standIns.map {
                $0.affects == .frames && $0.message.contains("sizes that Shop gives are not used")
            } == [true])
    }

    @Test func aCustomSymbolHasAGeneratedName() throws {
        let cell = dequeue + "\ncell.backgroundView = UIImageView(image: .teaCup)"
        let list = try screenList([
            "Shop.swift": shop(setUp: register, cell: cell),
            "A.xcassets/tea.cup.symbolset/Contents.json": "{}",
        ])
        #expect(list.standIns.map(\.subject) == ["symbol tea.cup"])
    }

    private func storyboard(_ scene: String) -> String {
        #"<document><scenes><scene sceneID="s"><objects>\#(scene)</objects></scene></scenes></document>"#
    }
}
