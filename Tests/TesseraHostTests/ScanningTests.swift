import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraHost

/// What a scan finds, with nothing compiled.
@Suite struct ScanningTests {
    private static let app: [String: String] = [
        "Screens.swift": """
        import UIKit
        class Base: UIViewController {}
        final class Login: Base {}
        final class Settings: UITableViewController { let strip = Strip() }
        final class Inbox: Base { @IBOutlet weak var rows: UITableView! }
        final class Shop: Base { let grid = Grid() }
        final class Drawn: Base {}
        final class Tabs: UITabBarController {}
        final class Box<Content>: UIViewController {}
        protocol PlayerController {}
        final class Player: PlayerController {}
        final class Dimming: UIPresentationController {}
        final class Grid: UICollectionView {}
        final class Strip: UIView, UICollectionViewDataSource { var grid: UICollectionView! }
        final class Badge: UILabel {}
        final class Row: UITableViewCell {}
        #Preview { Login() }
        #Preview(traits: .landscapeLeft) { makeShop() }
        #Preview("Empty") { Inbox() }
        #Preview("Dark") { Inbox() }
        func makeShop() -> UIViewController { Shop() }
        """,
        "Mixed.swift": """
        import SwiftUI
        struct Profile: View { var body: some View { Text("Ada") } }
        final class ProfileHost: UIHostingController<Profile> {}
        #Preview("Profile page") { Profile() }
        #Preview { Text("Tea") }
        #Preview("Dark") { UILabel() }
        """,
        "Main.storyboard": """
        <document><scenes><scene sceneID="s"><objects>
        <viewController id="a" customClass="Drawn" sceneMemberID="viewController">
        <tableView id="b"><collectionView id="c"/></tableView></viewController>
        </objects></scene></scenes></document>
        """,
    ]

    private func withOutline<Result>(_ body: (AppScan) throws -> Result) throws -> Result {
        try withLayout(Self.app) { try body(AppScan(of: AppFiles.listing(for: $0))) }
    }

    @Test func everyConcreteControllerViewAndPreviewHasItsKind() throws {
        let found = try withOutline { $0.declarations() }
        #expect(
            found.map { "\($0.name) \($0.kind)" } == [
                "Mixed.swift:6 preview", "Login plain", "Settings table", "Inbox table", "Shop collection",
                "Drawn table", "Tabs plain", "Grid view", "Strip view", "Badge view", "Row view",
                "Screens.swift:17 preview", "Screens.swift:18 preview", "Empty preview",
                "Screens.swift:20 preview",
            ])
        #expect(found.filter(\.fillsCollection).map(\.name) == ["Strip"])
    }

    @Test(arguments: [
        ("Login", "no error"), ("Row", "no error"), ("makeShop", "no error"),
        ("Screens.swift:19", "no error"),
        ("Setings", "there is no screen 'Setings'; did you mean 'Settings'?"),
        ("makeShip", "did you mean 'makeShop'?"), ("Checkout", "`tessera screens --views` lists them"),
        ("Profile", "Mixed.swift:2:1: error: Profile is a SwiftUI view"),
        ("ProfileHost", "hosts a SwiftUI view"),
        ("Profile page", "previews a SwiftUI view"), ("Mixed.swift:5", "previews a SwiftUI view"),
        ("Dark", "name one by its place: Mixed.swift:6, Screens.swift:20"),
    ])
    func aNameIsTakenOrExplained(name: String, words: String) {
        let message = errorMessage {
            try withOutline { try $0.requireScreen(named: name, among: $0.declarations()) }
        }
        #expect(message.contains(words), "\(message)")
    }
}
