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
        #expect(result.program.files.map(\.file.path) == ["/App/Shop.swift", "/App/Theme.swift"])
        #expect(
            result.code.hasSuffix("enum Theme { static let fade = 0.5 }") && !result.code.contains("checkOut")
        )
    }

    @Test func overloadsAreToldApartByTheirLabels() throws {
        let members = "func show(title: String) {}\nfunc show(error: Int) {}"
        let code = try Rewriting(["Shop.swift": shop(#"show(title: "")"#, members: members)], screen: "Shop")
            .code
        #expect(code.contains("func show(title:") && !code.contains("func show(error:"))
    }

    @Test func ofTwoTypesOfOneNameTheNearerIsTaken() throws {
        let result = try Rewriting(
            [
                "Mac/Theme.swift": "enum Theme { static let fade = 0.1 }",
                "Phone/Shop.swift": shop("view.alpha = Theme.fade"),
                "Phone/Theme.swift": "enum Theme { static let fade = 0.9 }",
            ], screen: "Shop")
        #expect(result.code.contains("fade = 0.9") && !result.code.contains("fade = 0.1"))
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
        #expect(code.hasPrefix("final class Feed : UIViewController { func layout()"), "\(code)")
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
