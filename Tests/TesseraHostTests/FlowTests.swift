import TesseraHost
import TesseraLayout
import Testing

/// One app, compiled once, through which scenes walk.
@Suite struct FlowTests {
    static let app = """
        import UIKit

        @main final class AppDelegate: UIResponder, UIApplicationDelegate {
            var window: UIWindow?
            var token: String!
            func application(_ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?) -> Bool {
                window = UIWindow()
                window?.rootViewController = Planet(name: "the app")
                window?.makeKeyAndVisible()
                DispatchQueue.main.asyncAfter(deadline: .now() + 1.5) { self.window?.rootViewController = Planet(name: "the login") }
                print(token.count)
                return true
            }
        }

        final class Planets: UITableViewController {
            let rows = ["Venus", "Mars", "Saturn"]
            override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { rows.count }
            override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
                let cell = UITableViewCell()
                cell.textLabel?.text = rows[indexPath.row]
                return cell
            }
            override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
                navigationController?.pushViewController(Planet(name: rows[indexPath.row]), animated: true)
            }
        }

        final class Planet: UIViewController {
            let banner = UILabel(frame: CGRect(x: 0, y: 200, width: 300, height: 40))
            convenience init(name: String) {
                self.init(nibName: nil, bundle: nil)
                banner.text = "Welcome to " + name
            }
            override func viewDidLoad() {
                view.addSubview(banner)
                UIView.animate(withDuration: 0.5, delay: 3, animations: { self.banner.alpha = 0 }) { _ in }
            }
        }
        """

    @Test func aSceneWalksThroughAFlow() throws {
        try withLayout(["App.swift": Self.app]) { layout in
            let scene = Scene(swiftLayout: SwiftLayout(sources: layout.sources, screen: "Planets"))
            let steps: [Step] = [.tap("Mars"), .wait(2.5), .tap("Back"), .appearance(.dark), .tap("Pluto")]
            var player = try StepPlayer(steps) {
                try HostedScene(scene: scene, measuring: MonospacedMeasurer())
            }
            func list(at moment: Double) throws -> AttributeList {
                try player.layout(at: moment).attributeList(.all)
            }
            func texts(at moment: Double) throws -> [String] {
                try list(at: moment).window?.views.flattened().compactMap(\.text) ?? []
            }

            #expect(try texts(at: 0.5) == ["Welcome to Mars", "Venus", "Mars", "Saturn"])
            #expect(try texts(at: 1) == ["Welcome to Mars"] && list(at: 1).elements.isEmpty)
            // The launch's trap is a stand-in, and the root that it has set meanwhile is not shown.
            #expect(try list(at: 1).standIns.filter { $0.kind == .trapped }.map(\.affects) == [.look])
            // One second passed after the tap, so the banner's three are over.
            #expect(try texts(at: 2) == [])
            #expect(try list(at: 3).elements.count == 3 && list(at: 3).appearance == .light)
            #expect(try list(at: 4).appearance == .dark)
            let error = #expect(throws: TesseraError.self) { try list(at: 5) }
            #expect(
                error?.diagnostics.first?.message
                    == #"step 5: there is no 'Pluto' to tap; these can be tapped: "Venus", "Mars", "Saturn""#)

            let main = Scene(swiftLayout: SwiftLayout(sources: layout.sources, screen: "@main"))
            player = try StepPlayer([.wait(1)]) {
                try HostedScene(scene: main, measuring: MonospacedMeasurer())
            }
            #expect(try [texts(at: 0), texts(at: 1)] == [["Welcome to the app"], ["Welcome to the login"]])
        }
    }

    @Test func onlyAScreenCanBeTapped() {
        let error = #expect(throws: TesseraError.self) { try Scene().applying(.tap("Mars")) }
        #expect(
            error?.diagnostics.first?.message.hasPrefix(#"only a screen can take the step {tap: "Mars"}"#)
                == true)
    }
}
