import TesseraHost
import TesseraLayout
import TesseraScene
import TesseraSystem
import TesseraWire
import TestSupport

/// Every character is half as wide as the font is tall, and cells have a font of 20 points.
struct MonospacedMeasurer: ContentMeasuring {
    func size(of content: Content, maximumWidth: Double) -> Size {
        size(
            ofText: content.text ?? "", fontSize: 20, isBold: false, style: Style(),
            maximumWidth: maximumWidth)
    }

    func sizeOfImage(at path: String) -> Size { Size(width: 400, height: 100) }

    func size(ofText text: String, fontSize: Double, isBold: Bool, style: Style, maximumWidth: Double) -> Size
    {
        let width = Double(text.count) * fontSize / 2
        return Size(
            width: min(width, maximumWidth), height: max(1, (width / maximumWidth).rounded(.up)) * fontSize)
    }
}

func example(_ name: String, variant: String? = nil) throws -> Scene {
    try SceneFile(path: projectPath("Examples/\(name).yaml"), checkPhoto: nil).scene(variant: variant)
}

extension Scene {
    func prepared() throws -> any PreparedLayout {
        swiftLayout == nil
            ? try prepare(measuring: MonospacedMeasurer())
            : try HostedScene(scene: self, measuring: MonospacedMeasurer())
    }

    /// What a `ReportingLayout` has to say.
    func report() throws -> String {
        guard case .string(let text) = try list().elements.first?.values["report"] else { return "no report" }
        return text
    }

    func list(_ coverage: Coverage = .all) throws -> AttributeList { try prepared().attributeList(coverage) }
}

extension AttributeList {
    /// Each element's place and look in words, to a hundredth of a point.
    var geometry: [String] {
        let summary = [contentSize.width, contentSize.height, contentOffset.x, contentOffset.y].map(
            \.shortDescription)
        return ["\(summary)"]
            + elements.map {
                "\($0.name) \($0.frame.asList) \($0.boundingBox.asList) \($0.alpha.shortDescription)"
            }.sorted()
    }

    var frames: [[Double]] { elements.map { [$0.frame.x, $0.frame.y, $0.frame.width, $0.frame.height] } }
}

/// Runs `body` on the layout in `files`, which are written to a new folder in the order of their names.
func withLayout<Result>(
    _ files: [String: String], className: String? = nil, function: String? = nil,
    _ body: (SwiftLayout) throws -> Result
) throws -> Result {
    try withTemporaryDirectory { folder in
        for (name, text) in files {
            try Files.makeDirectory(Path.directory(Path.join(folder, name)))
            try Files.write(text, to: Path.join(folder, name))
        }
        return try body(SwiftLayout(sources: [folder], className: className, function: function))
    }
}

/// The attribute list of a screen in `files`.
func screenList(_ files: [String: String], screen: String = "Shop", samples: Bool = true) throws
    -> AttributeList
{
    try withLayout(files) {
        var scene = Scene(swiftLayout: SwiftLayout(sources: $0.sources, screen: screen))
        scene.samples = samples
        return try scene.list()
    }
}

/// A layout from the folder Layouts, whose `makeLayout` picks one by the first item's `values`.
func testLayout(_ name: String, _ scene: Scene = Scene(sections: [Section(items: 3)]), value: Value = .null)
    -> Scene
{
    var scene = scene
    var items = scene.sections[0].items.templates
    items[0].values.merge(["layout": .string(name), "value": value]) { $1 }
    scene.sections[0].items = Items(items, count: scene.sections[0].items.count)
    let examples = ["CarouselLayout.swift", "FeedViewController.swift"].map { projectPath("Examples/" + $0) }
    scene.swiftLayout = SwiftLayout(
        sources: [projectPath("Tests/Layouts"), projectPath("Support/TesseraDump.swift")] + examples)
    return scene
}
