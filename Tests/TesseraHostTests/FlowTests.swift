import TesseraHost
import TesseraLayout
import Testing

/// One app, compiled once, through which scenes walk.
@Suite struct FlowTests {
    static let app = """
        import UIKit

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
            // One second passed after the tap, so the banner's three are over.
            #expect(try texts(at: 2) == [])
            #expect(try list(at: 3).elements.count == 3 && list(at: 3).appearance == .light)
            #expect(try list(at: 4).appearance == .dark)
            let error = #expect(throws: TesseraError.self) { try list(at: 5) }
            #expect(
                error?.diagnostics.first?.message
                    == #"step 5: there is no 'Pluto' to tap; these can be tapped: "Venus", "Mars", "Saturn""#)
        }
    }

    @Test func onlyAScreenCanBeTapped() {
        let error = #expect(throws: TesseraError.self) { try Scene().applying(.tap("Mars")) }
        #expect(
            error?.diagnostics.first?.message.hasPrefix(#"only a screen can take the step {tap: "Mars"}"#)
                == true)
    }
}
