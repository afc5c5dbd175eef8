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

    /// Such an edit is compiled without the driver, which then knows nothing of it.
    @Test func anEditInsideABodyLeavesNoStaleObject() throws {
        // Something private keeps a small file from being joined with others.
        let files = [
            "Shop.swift": """
            import UIKit
            final class Shop: UIViewController {
                override func viewDidLoad() {
                    view.addSubview(UILabel(frame: CGRect(x: 0, y: 0, width: width(), height: height())))
                }
            }
            """,
            "Width.swift": "private let unit = 1\nfunc width() -> Int { 10 * unit }",
            "Height.swift": "private let row = 1\nfunc height() -> Int { 5 * row + Int(Step.size) }",
            "Step.swift": "enum Step { static let size: Int8 = 1 }",
        ]
        let steps: [(edits: [(file: String, old: String, new: String)], size: [Double])] = [
            ([("Width", "10", "20")], [20, 6]),
            // The first edit is undone in a build that needs the driver.
            ([("Width", "20", "10"), ("Height", "row = 1", "row = 2")], [10, 11]),
            ([("Width", "10 *", "Int(Step.size) + 10 *")], [11, 11]),
            // The driver has not seen that the width now depends on this type.
            ([("Step", "Int8 = 1", "Double = 4")], [14, 14]),
            ([("Width", "10 *", "30 *")], [34, 14]),
            ([("Height", "5 *", "6 *")], [34, 16]),
            ([("Width", "30 *", "10 *")], [14, 16]),
        ]
        try withLayout(files) { layout in
            func size() throws -> [Double] {
                let list = try Scene(swiftLayout: SwiftLayout(sources: layout.sources, screen: "Shop")).list()
                let label = try #require(list.window?.views.flattened().first { $0.className == "UILabel" })
                return [label.frame.width, label.frame.height]
            }
            #expect(try size() == [10, 6])
            for step in steps {
                for edit in step.edits {
                    let path = Path.join(layout.sources[0], edit.file + ".swift")
                    let text = String(decoding: try Files.read(path), as: UTF8.self)
                    try Files.write(text.replacing(edit.old, with: edit.new), to: path)
                }
                #expect(try size() == step.size, "after \(step.edits)")
            }
        }
    }
}
