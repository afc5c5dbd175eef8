import Tessera
import TesseraSystem
import TestSupport
import Testing

struct LibraryTests {
    @Test func swiftSaysWhatASceneFileSays() throws {
        let inSwift = Scene(
            device: try Device("iphone-16"), offset: 30,
            sections: [
                Section(
                    header: "Shelf",
                    layout: CompositionalLayout(
                        group: .vertical(
                            width: .fractionalWidth(0.8), height: 210, interItemSpacing: 4, count: 3),
                        contentInsets: 16, orthogonalScrollingBehavior: .groupPaging),
                    effects: [CarouselEffect()], offset: 300, items: 9),
                Section(
                    layout: WaterfallLayout(columns: [0: 2, 700: 4], spacing: 8),
                    items: ["a", Item(ratio: 0.5)], count: 5),
            ])
        let inYAML = try Scene(
            yaml: """
                device: iphone-16
                offset: 30
                sections:
                  - header: Shelf
                    layout:
                      type: compositional
                      group: {axis: vertical, width: {fractionalWidth: 0.8}, height: 210, interItemSpacing: 4, count: 3}
                      contentInsets: 16
                      orthogonalScrollingBehavior: groupPaging
                    effects: [{type: carousel}]
                    offset: 300
                    items: 9
                  - layout: {type: waterfall, columns: {0: 2, 700: 4}, spacing: 8}
                    items: [a, {ratio: 0.5}]
                    count: 5
                """)
        #expect(try inSwift.attributeList() == inYAML.attributeList())
    }

    @Test func aClosurePicksTheLayoutAfreshForEachSize() throws {
        let layout = AdaptiveLayout {
            if $0.containerSize.width > $0.containerSize.height {
                GridLayout(columns: 4)
            } else {
                ListLayout()
            }
        }
        var scene = Scene(
            viewport: Size(width: 400, height: 800), layout: layout, sections: [Section(items: 1)])
        #expect(try scene.attributeList().elements[0].frame.width == 400)
        scene.turnToLandscape()
        #expect(try scene.attributeList().elements[0].frame.width == 200)
    }

    @Test func aStoredListFindsItsPhotosFromItsOwnFolder() throws {
        try withTemporaryDirectory { folder in
            let scene = try Scene(contentsOf: projectPath("Fixtures/mosaic.yaml"))
            let options = RenderOptions(scale: 0.5)
            try scene.write(to: folder + "/lists/mosaic.json")
            #expect(
                try AttributeList(contentsOf: folder + "/lists/mosaic.json").bitmap(options: options)
                    == scene.bitmap(options: options))
        }
    }

    @Test func aCellNineHundredMillionPointsDownDrawsAsOneAtTheTop() throws {
        let cell = Item(height: 50, label: "far", color: Color(hex: 0x33_66CC))
        func picture(after gap: Double) throws -> Bitmap {
            let list = ListLayout(sectionInset: Insets(top: gap + 20, left: 10, right: 10))
            return try Scene(
                viewport: Size(width: 90, height: 90), offset: .points(gap),
                sections: [Section(layout: list, items: [cell])]
            ).bitmap()
        }
        #expect(try picture(after: 900_000_000) == picture(after: 0))
    }
}
