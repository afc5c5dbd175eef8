import TesseraHost
import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

/// Whole screens, from source to frames, in a window of 390 × 844.
@Suite struct ScreenTests {
    private func source(setUp: String = "", members: String = "", count: String = "3") -> String {
        """
        import UIKit
        import Tracking
        final class Shop: UICollectionViewController, UICollectionViewDelegateFlowLayout {
            init() { super.init(collectionViewLayout: UICollectionViewFlowLayout()) }
            required init?(coder: NSCoder) { fatalError() }
            override func viewDidLoad() {
                collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
                \(setUp)
            }
            override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { \(count) }
            override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
                view.dequeueReusableCell(withReuseIdentifier: "cell", for: path)
            }
            \(members)
        }
        """
    }

    private func size(_ expression: String) -> String {
        "func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt: IndexPath) -> CGSize { \(expression) }"
    }

    @Test(arguments: [("Cloud.fill(self)", true), ("view.tag = 1", false)])
    func anEmptyListGetsSamplesIfCodeThatWasNotReachedCannotRun(loading: String, hasSamples: Bool) throws {
        let setUp = #"if UserDefaults.standard.bool(forKey: "signedIn") { \#(loading) }"#
        #expect(
            try screenList(["Shop.swift": source(setUp: setUp, count: "0")]).elements.isEmpty != hasSamples)
    }

    /// In Swift 5 mode, Xcode lets code outside the main actor use UIKit.
    @Test func codeOfNoActorMayUseListsAndTheirCells() throws {
        let helper = """
            import UIKit
            enum Helper {
                static func fade(_ item: UICollectionViewCell, _ row: UITableViewCell, _ table: UITableView) {
                    item.contentView.alpha = 0.5
                    row.contentView.alpha = 0.5
                    row.contentConfiguration = item.contentConfiguration
                    row.setNeedsUpdateConfiguration()
                    _ = row.defaultContentConfiguration().makeContentView()
                    table.reloadData()
                    table.tag = table.numberOfSections
                }
            }
            """
        let setUp = "Helper.fade(UICollectionViewCell(), UITableViewCell(), UITableView())"
        let list = try screenList(["Shop.swift": source(setUp: setUp), "Helper.swift": helper])
        #expect(list.standIns.filter { $0.kind == .skipped }.isEmpty)
    }

    @Test func theRestOfTheAppFallsAwayAndALostInsetIsReported() throws {
        let setUp = "Tracker.log()\ncollectionView.contentInset.top = Metrics.top"
        let list = try screenList([
            "Shop.swift": source(setUp: setUp, members: size("CGSize(width: view.bounds.width, height: 60)")),
            "Broken.swift": "class Other: {{ name }} {", "Script.swift": "#!/usr/bin/swift\nexit(1)",
        ])
        #expect(list.frames == [[0, 0, 390, 60], [0, 70, 390, 60], [0, 140, 390, 60]])
        #expect(list.standIns.map { "\($0.affects) \($0.line ?? 0)" } == ["look 8", "frames 9"])
    }

    @Test func anExtensionOfAnAliasBelongsToItsType() throws {
        let list = try screenList([
            "Shop.swift": source(members: size("Metrics().card")),
            "Metrics.swift": "struct Metrics {}", "Alias.swift": "typealias Sizes = Metrics",
            "Card.swift": "extension Sizes { var card: CGSize { CGSize(width: 70, height: 30) } }",
        ])
        #expect(list.frames[0] == [0, 0, 70, 30])
    }

    @Test func aViewThatLeavesItsSizeToItsParentFillsTheWindow() throws {
        let shop = source(setUp: "view.translatesAutoresizingMaskIntoConstraints = false")
        #expect(try screenList(["Shop.swift": shop]).viewport == Size(width: 390, height: 844))
    }

    @Test func aLostSizeIsAnError() {
        let message = errorMessage { try screenList(["Shop.swift": source(members: size("Metrics.card"))]) }
        #expect(message.contains("Shop.swift:14:") && message.contains("cannot find 'Metrics'"), "\(message)")
    }

    @Test func missingStateIsNamedAndAStandInSuppliesIt() throws {
        let shop = source(members: "var store: Store!\n" + size("CGSize(width: store.side, height: 10)"))
        let store = "struct Store { let side: CGFloat }"
        let message = errorMessage {
            try screenList(["Shop.swift": shop, "Store.swift": store], samples: false)
        }
        #expect(message.contains("'store', which has a value only in the running app"), "\(message)")
        let preview = "struct Sample { let side: CGFloat = 70 }\nextension Shop { var store = Sample() }"
        #expect(
            try screenList(["Shop.swift": shop, "Store.swift": store, "Preview.swift": preview]).frames[0]
                == [
                    0, 0, 70, 10,
                ])
    }

    @Test func samplesAreNeitherCoveredNorInvisible() throws {
        let setUp =
            "let empty = UILabel(frame: view.bounds); empty.backgroundColor = .white; view.addSubview(empty)"
        let list = try screenList(["Shop.swift": source(setUp: setUp, count: "Stock.count")])
        #expect(list.standIns.contains { $0.affects == .items })
        #expect(list.window?.views.flattened().contains { $0.className == "UILabel" } == false)
        #expect(!list.elements.isEmpty && list.elements.allSatisfy { $0.ownView == nil })
    }

    @Test func aListThatIsEmptyWithNothingLeftOutGetsNoSamples() throws {
        let list = try screenList(["Shop.swift": source(count: "0")])
        #expect(list.elements.isEmpty && list.standIns.isEmpty)
    }

    @Test func aScreenWritesNoFile() throws {
        try withTemporaryDirectory { folder throws in
            let setUp =
                "do { try Data().write(to: URL(fileURLWithPath: \"\(folder)/file\")) } catch { wasRefused = true }"
            let shop = source(setUp: setUp, members: "var wasRefused = false", count: "wasRefused ? 1 : 2")
            #expect(try screenList(["Shop.swift": shop]).elements.count == 1)
            #expect(try Files.names(in: folder).isEmpty)
        }
    }

    @Test func aCalledMethodThatDoesNotAddUpIsAnError() {
        let add = "private func add() { collectionView.insertItems(at: [IndexPath(item: 0, section: 0)]) }"
        let message = errorMessage {
            try withLayout(["Shop.swift": source(members: add)]) { layout in
                var scene = Scene(swiftLayout: SwiftLayout(sources: layout.sources, screen: "Shop"))
                scene.steps = [.call("add")]
                var running = try HostedScene(scene: scene, measuring: MonospacedMeasurer())
                return try running.perform(scene.steps[0])
            }
        }
        #expect(message.contains("does not add up") && message.contains("Shop.swift:14"), "\(message)")
    }

    @Test func aMissingSuperclassStillLoadsTheViewsXib() throws {
        let xib = """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB"><objects>
            <placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="Banner"/>
            <view id="root" customClass="Stripes"><rect key="frame" x="0" y="0" width="9" height="9"/></view>
            </objects></document>
            """
        let list = try screenList([
            "Shop.swift": source(
                setUp: "view.addSubview(Banner(frame: CGRect(x: 0, y: 0, width: 30, height: 20)))"),
            "Banner.swift": "class Banner: LibraryNibView {}\nclass Stripes: UIView {}", "Banner.xib": xib,
        ])
        #expect(
            list.window?.views.flattened().first { $0.className == "Stripes" }?.frame.size
                == Size(width: 30, height: 20))
    }

    @Test func aStandardCellsLabelKeepsItsCustomClassAndItsTag() throws {
        let xib = """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB"><objects>
            <tableViewCell id="row" style="IBUITableViewCellStyleSubtitle" textLabel="a" detailTextLabel="b">
            <rect key="frame" x="0" y="0" width="320" height="44"/>
            <tableViewCellContentView key="contentView" id="content"><subviews>
            <label id="a" text="quiet" customClass="Shouting"/><label id="b" text="untagged" tag="7"/>
            </subviews></tableViewCellContentView></tableViewCell>
            </objects></document>
            """
        let source = """
            import UIKit
            class Shouting: UILabel { override func awakeFromNib() { text = text?.uppercased() } }
            class Shop: UITableViewController {
                override func viewDidLoad() { tableView.register(UINib(nibName: "Row", bundle: nil), forCellReuseIdentifier: "row") }
                override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }
                override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                    let cell = table.dequeueReusableCell(withIdentifier: "row", for: path)
                    (cell.viewWithTag(7) as? UILabel)?.text = "tagged"
                    return cell
                }
            }
            """
        let list = try screenList(["Shop.swift": source, "Row.xib": xib])
        #expect(list.elements[0].views.flattened().compactMap(\.text) == ["QUIET", "tagged"])
    }
}
