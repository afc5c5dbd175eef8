import TesseraBuild
import Testing

@testable import TesseraRewriter

@Suite struct SelectionTests {
    @Test func onlyWhatTheScreenNamesIsKept() throws {
        let result = try Rewriting(
            [
                "Shop.swift": shop(
                    "view.alpha = Theme.fade", members: "func checkOut() { Payments.start() }"),
                "Theme.swift": "enum Theme { static let fade = 0.5\n static let unused = 3 }",
                "Payments.swift": "enum Payments { static func start() {} }",
            ], screen: "Shop")
        #expect(result.module.files.map(\.file.path) == ["/App/Shop.swift", "/App/Theme.swift"])
        #expect(
            result.code.hasSuffix("enum Theme { static let fade = 0.5 }") && !result.code.contains("checkOut")
        )
    }

    @Test(arguments: [("Theme()", false), ("[Theme()][0]", true)])
    func aNamesakeIsLeftOutWhereTheReceiverIsMadeOnTheSpot(receiver: String, isKept: Bool) throws {
        let result = try Rewriting(
            [
                "Shop.swift": shop("view.alpha = \(receiver).fade()"),
                "Theme.swift": "struct Theme { let night = Night()\n func fade() -> Double { 0.5 } }",
                "Night.swift": "struct Night { func fade() -> Double { 0.25 } }",
            ], screen: "Shop")
        #expect(result.code.contains("0.5"))
        #expect(result.code.contains("0.25") == isKept)
    }

    @Test func aTypeThatAnExtensionDeclaresHasItsOwnExtensions() throws {
        let result = try Rewriting(
            [
                "Shop.swift": shop("view.alpha = Theme.Level.low.fade"),
                "Theme.swift": "enum Theme {}",
                "Level.swift": "extension Theme { enum Level { case low } }",
                "Fade.swift": "extension Theme.Level { var fade: Double { 0.5 } }",
            ], screen: "Shop")
        #expect(result.code.contains("var fade: Double"))
    }

    @Test func overloadsAreToldApartByTheirLabels() throws {
        let members = "func show(title: String) {}\nfunc show(error: Int) {}"
        let code = try Rewriting(["Shop.swift": shop(#"show(title: "")"#, members: members)], screen: "Shop")
            .code
        #expect(code.contains("func show(title:") && !code.contains("func show(error:"))
    }

    @Test func twoTypesOfOneNameAreAnErrorThatNamesBothFiles() throws {
        let result = try Rewriting(
            [
                "A/Theme.swift": "enum Theme { static let fade = 0.1 }",
                "Shop.swift": shop("view.alpha = Theme.fade"),
                "B/Theme.swift": "enum Theme { static let fade = 0.9 }",
            ], screen: "Shop")
        let refusal = try #require(throws: Refusal.self) {
            try result.selection.requireSoundText(of: result.entries[0])
        }
        #expect(
            refusal.reasons.map(\.place) == ["/App/A/Theme.swift:1:1"]
                && refusal.reasons[0].message.hasPrefix("/App/B/Theme.swift declares"))
    }

    @Test func anotherControllersLifeCycleIsDeferred() throws {
        let other = "final class Cart: UIViewController { override func viewDidLoad() { view.tag = 77 } }"
        let result = try Rewriting(["Shop.swift": shop("_ = Cart()"), "Cart.swift": other], screen: "Shop")
        #expect(!result.code.contains("77") && result.skips.isEmpty)
        #expect(result.sites.compactMap(\.deferredCode) == ["/App/Cart.swift\nCart.viewDidLoad()"])
    }

    @Test func aWitnessWithADefaultIsKeptThoughNobodyNamesIt() throws {
        let failure =
            "struct Failure: LocalizedError {}\nextension Failure { var errorDescription: String? { \"No tea\" } }"
        let result = try Rewriting(
            ["Shop.swift": shop("title = Failure().localizedDescription"), "Failure.swift": failure],
            screen: "Shop")
        #expect(result.code.contains("var errorDescription"))
    }

    @Test func aSiteIsTheSameWhicheverScreensShareItsProgram() throws {
        let files = [
            "Shop.swift": shop("store.load()\nCloud.send(store.items)", members: "let store = Store()"),
            "Store.swift":
                "final class Store { var items: [Int] = []\nfunc load() { items = Cloud.items }\nfunc clear() { items = [] } }",
            "Cart.swift":
                "final class Loader { func load() { print(1) } }\nfinal class Cart: UIViewController { override func viewDidLoad() { Loader().load(); Store().clear() } }",
        ]
        func described(_ others: [String]) throws -> [String] {
            let table = try Rewriting(files, screen: "Shop", others: others).table
            return table.sites.values.filter {
                $0.file != "/App/Cart.swift" && $0.declaration != "Store.clear()"
            }.map { site in
                "\(site.text) \(site.code) \(site.impact) \(site.isInert) \(site.watch as Any) \(site.callees.map { table.routines[$0].code })"
            }.sorted()
        }
        #expect(try described([]) == described(["Cart"]))
        #expect(try described([]).count > 4)
    }

    @Test func aCallbackIsKeptThoughNobodyNamesIt() throws {
        let delegate = """
            extension Shop: UICollectionViewDelegateFlowLayout {
                func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath) -> CGSize { .zero }
            }
            """
        let code = try Rewriting(["Shop.swift": shop(""), "Sizes.swift": delegate], screen: "Shop").code
        #expect(code.contains("sizeForItemAt") && code.contains("extension Shop: ItemSizeCallback {}"))
    }

    @Test(arguments: [
        ("os(iOS)", true), ("os(macOS)", false), ("DEBUG", false), ("compiler(>=5.9)", true),
        ("canImport(UIKit) && !targetEnvironment(macCatalyst)", true),
    ])
    func conditionsAreThoseOfAPhone(condition: String, holds: Bool) throws {
        let statements = "#if \(condition)\nview.tag = 11\n#else\nview.tag = 22\n#endif"
        let code = try Rewriting(["Shop.swift": shop(statements)], screen: "Shop").code
        #expect(code.contains("tag = 11") == holds && code.contains("tag = 22") != holds)
    }

    @Test func aControllerThatAnAdapterMakesNeedsNoArguments() throws {
        let source = """
            final class Feed: UIViewController {
                init(store: Store) { super.init(nibName: nil, bundle: nil) }
                private func layout() -> UICollectionViewLayout { UICollectionViewFlowLayout() }
            }
            func makeLayout() -> UICollectionViewLayout { Feed().layout() }
            """
        let code = try Rewriting(["Feed.swift": source]).code
        #expect(code.hasPrefix("final class Feed: UIViewController { func layout()"), "\(code)")
    }

    @Test(arguments: [
        ("Cart", "there is no screen 'Cart'"), ("Model", "Model is no view controller, view or cell"),
        ("preview", "preview must take no arguments"),
    ])
    func whatIsNoScreenIsRefused(name: String, words: String) {
        let source = "class Model {}\nfunc preview(count: Int) -> UIView { UIView() }"
        #expect { try Rewriting(["A.swift": source], screen: name) } throws: {
            ($0 as? Refusal)?.reasons[0].message.contains(words) == true
        }
    }
}
