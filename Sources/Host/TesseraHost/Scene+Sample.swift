import TesseraLayout

extension Scene {
    /// The scene for a layout that comes with none: one section of placeholders.
    ///
    /// A layout that asks for their sizes is given varied ones, and one with a section provider more sections.
    package static func sample(for layout: SwiftLayout) -> Scene {
        Scene(swiftLayout: layout, sections: [Section(id: sampleID, items: 60)])
    }

    package var isSample: Bool { sections.first?.id == Self.sampleID && position == nil }

    /// The sample with two sections, three and so on, each short enough for the next to show.
    var fullerSamples: [Scene] {
        (2...6).map { count in
            var scene = self
            scene.sections =
                [Section(id: Self.sampleID, items: 6)] + Array(repeating: Section(items: 6), count: count - 1)
            return scene
        }
    }

    private static let sampleID: String = "sample items"
}
