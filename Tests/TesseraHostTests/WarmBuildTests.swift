import TesseraHost
import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

/// A build that follows edits must give what a first build of the same files does.
@Suite struct WarmBuildTests {
    /// Each part of the app has two versions, of which one costs a cut somewhere else, or in itself.
    private static let parts: [(file: String, versions: [String])] = [
        (
            "Metrics.swift",
            [
                "final class Metrics { var stored = 1\nvar side: Int { get { stored } } }",
                "final class Metrics { var stored = 1\nvar side: Int { get { stored } set { stored = newValue } } }",
            ]
        ),
        (
            "Wrapper.swift",
            ["let seen: Int", "let seen: Int = 0"].map {
                "@propertyWrapper struct Doubled { \($0)\nvar wrappedValue: Int\n"
                    + "init(wrappedValue: Int) { self.wrappedValue = 2 * wrappedValue } }"
            }
        ),
        ("Badge.h", ["@interface Badge : UIView\n@end", "@interface Badge : UILabel\n@end"]),
        (
            "Finish.swift",
            ["view.sparkle()", "view.alpha = 0.5", "view.glow()"].map {
                "import UIKit\nextension Shop { func finish() { \($0) } }"
            }
        ),
    ]

    private static let shop = """
        import UIKit
        final class Shop: UIViewController {
            @Doubled var width = 4
            override func viewDidLoad() {
                let metrics = Metrics()
                metrics.side = 30
                let badge = Badge(frame: CGRect(x: 0, y: 0, width: width, height: metrics.side))
                badge.numberOfLines = 2
                view.addSubview(badge)
                finish()
            }
        }
        """

    private func outcome(in folder: String) throws -> [String] {
        let list = try Scene(swiftLayout: SwiftLayout(sources: [folder], screen: "Shop")).list()
        return (list.window?.views.flattened() ?? []).map { "\($0.className) \($0.frame) \($0.alpha)" }
            + list.standIns.map { "\($0.identity) \($0.message)" }
    }

    @Test func anySequenceOfEditsGivesWhatAColdBuildDoes() throws {
        var random = SeededRandom(seed: 21)
        var chosen = Self.parts.map { _ in 0 }
        var files: [String: String] {
            zip(Self.parts, chosen).reduce(into: ["Shop.swift": Self.shop]) {
                $0[$1.0.file] = $1.0.versions[$1.1]
            }
        }
        try withLayout(files) { warm in
            var outcomes = [try outcome(in: warm.sources[0])]
            for part in (Self.parts.indices + [3]).shuffled(using: &random) {
                chosen[part] = (chosen[part] + 1) % Self.parts[part].versions.count
                let file = Self.parts[part].file
                try Files.write(files[file] ?? "", to: Path.join(warm.sources[0], file))
                let after = try outcome(in: warm.sources[0])
                #expect(
                    try after == withLayout(files) { try outcome(in: $0.sources[0]) }, "after editing \(file)"
                )
                #expect(after != outcomes.last, "the edit to \(file) should show")
                outcomes.append(after)
            }
        }
    }
}
