import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraHost

/// An app of several modules, and of more code than is compiled before a run has reached it.
@Suite struct ModuleTests {
    private func identifiers(in list: AttributeList) -> [String] {
        list.window?.views.flattened().compactMap(\.id) ?? []
    }

    private func manifest(_ name: String, dependencies: String = "", targets: String) -> String {
        """
        // swift-tools-version: 5.9
        import PackageDescription
        let package = Package(
            name: "\(name)", products: [.library(name: "\(name)", targets: ["\(name)"])],
            dependencies: [\(dependencies)], targets: [\(targets)])
        """
    }

    @Test func eachModuleKeepsItsNamesAndALibraryRunsWhole() throws {
        let files = [
            "Package.swift": manifest(
                "Shop", dependencies: #".package(url: "https://example.com/Placing.git", from: "1.0.0")"#,
                targets:
                    #".target(name: "Shop", dependencies: ["Placing", "Kit"]), .target(name: "Kit", swiftSettings: [.define("WIDE")])"#
            ),
            ".build/checkouts/Placing/Package.swift": manifest(
                "Placing", targets: #".target(name: "Placing")"#),
            ".build/checkouts/Placing/Sources/Placing/Placing.swift": """
            import UIKit
            enum Theme { static let unit: CGFloat = 2 }
            public final class Placing {
                let view: UIView
                var side: CGFloat = 0
                init(_ view: UIView) { self.view = view }
                public func side(_ units: CGFloat) { side = units * Theme.unit }
                deinit { view.frame.size = CGSize(width: side, height: side) }
            }
            extension UIView { public var place: Placing { Placing(self) } }
            """,
            "Sources/Kit/Theme.swift":
                "public enum Theme {\n#if WIDE\npublic static let units = 30.0\n#endif\n}",
            "Sources/Shop/Shop.swift": """
            import Kit
            import Placing
            import UIKit
            enum Theme { static let units = 5.0 }
            final class Shop: UIViewController {
                override func viewDidLoad() {
                    let mark = UIView()
                    mark.accessibilityIdentifier = NSStringFromClass(Shop.self)
                    view.addSubview(mark)
                    mark.place.side(Theme.units + Kit.Theme.units)
                }
            }
            """,
        ]
        let list = try screenList(files)
        #expect(list.window?.views.flattened().first { $0.id == "Shop.Shop" }?.frame.width == 70)
        #expect(list.standIns.isEmpty)
    }

    @Test func aMissingPackageIsOneStandIn() throws {
        let uses = (1...5).map { "view.pin.side(\($0))" }.joined(separator: "\n")
        let list = try screenList([
            "Package.swift": manifest(
                "Shop", dependencies: #".package(url: "https://example.com/Placing.git", from: "1.0.0")"#,
                targets: #".target(name: "Shop", dependencies: ["Placing"])"#),
            "Sources/Shop/Shop.swift":
                "import Placing\nimport UIKit\nfinal class Shop: UIViewController { override func viewDidLoad() {\n\(uses) } }",
        ])
        #expect(list.standIns.map(\.subject) == ["package Placing"])
        #expect(
            list.standIns.first?.affects == .frames
                && list.standIns.first?.message.contains("5 statements") == true)
    }

    @Test func codeThatWasDeferredRunsWhenAScreenOrAStepReachesIt() throws {
        // 150 kB of code lies between the screen and the last link.
        let padding = String(repeating: "x", count: 5000)
        let links = (0..<30).map { "func link\($0)() -> Int { 1 + link\($0 + 1)() /* \(padding) */ }" }
        let files = [
            "Links.swift": links.joined(separator: "\n") + "\nfunc link30() -> Int { 100 }",
            "Shop.swift": """
            import UIKit
            final class Cart: UIViewController { override func viewDidLoad() { view.accessibilityIdentifier = "cart" } }
            final class Shop: UIViewController {
                override func viewDidLoad() { view.accessibilityIdentifier = "\\(link0())" }
                func showCart() { view.addSubview(Cart().view) }
            }
            """,
        ]
        try withLayout(files) { layout in
            var scene = Scene(swiftLayout: SwiftLayout(sources: layout.sources, screen: "Shop"))
            scene.steps = [Step(.call("showCart"))]
            var living = try HostedScene(scene: scene, measuring: MonospacedMeasurer())
            #expect(try identifiers(in: living.attributeList(.all)) == ["130"])
            _ = try living.perform(scene.steps[0])
            let list = try living.attributeList(.all)
            #expect(identifiers(in: list) == ["130", "cart"] && list.standIns.isEmpty)
        }
    }
}
