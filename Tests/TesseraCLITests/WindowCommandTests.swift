import Tessera
import TesseraSystem
import TestSupport
import Testing

/// The commands on stored screens, so that nothing is compiled.
@Suite struct WindowCommandTests {
    private static func label(_ id: String?, _ text: String, y: Double, isCut: Bool = false) -> ViewAttributes
    {
        var label = ViewAttributes(
            className: "UILabel", id: id, frame: Rect(x: 10, y: y, width: 80, height: 20))
        label.layer.text = ViewText(string: text, lines: [], isTruncated: isCut)
        label.layer.background = Color(hex: 0xFF_0000)
        return label
    }

    /// A window of 100 × 200 with these views and no list.
    private static func form(_ views: [ViewAttributes]) -> AttributeList {
        let size = Size(width: 100, height: 200)
        var list = AttributeList(viewport: size, contentSize: size, elements: [])
        list.scale = 1
        list.window = WindowAttributes(size: size, origin: .zero)
        list.window?.views = views
        return list
    }

    /// A bar of 40 points over a table, whose header view lies above the first of its three rows.
    private static func table(title: String, titleY: Double = 10) -> AttributeList {
        var list = form([label("title", title, y: titleY)])
        list.viewport.height = 160
        list.contentSize.height = 330
        list.window?.origin.y = 40
        var place = ViewAttributes(className: "Elements", frame: Rect(origin: .zero, size: list.viewport))
        place.holdsElements = true
        var table = ViewAttributes(
            className: "UITableView", frame: Rect(x: 0, y: 40, width: 100, height: 160))
        table.views = [place, label("banner", "New", y: 5)]
        list.window?.views.append(table)
        list.sections = [SectionAttributes(frame: Rect(x: 0, y: 30, width: 100, height: 300))]
        list.sections[0].itemCount = 3
        list.elements = [30.0, 170, 230].enumerated().map { item, y in
            var row = Attributes(section: 0, item: item, frame: Rect(x: 0, y: y, width: 100, height: 50))
            row.views = [label(nil, "Row \(item)", y: 15)]
            return row
        }
        return list
    }

    private func run(_ arguments: String, on lists: AttributeList...) throws -> Outcome {
        try withTemporaryDirectory { folder in
            for (name, list) in zip(["a", "b"], lists) { try list.write(to: "\(folder)/\(name).json") }
            return try runTessera(arguments, in: folder)
        }
    }

    @Test func theTreeHasTheElementsUnderTheirListAndThenTheStandIns() throws {
        var list = Self.table(title: "Two\nlines")
        list.window?.views.append(Self.label(nil, "Below", y: 300))
        list.standIns = [StandIn(.sample, affects: .items, message: "invented", file: "Shop.swift", line: 4)]
        #expect(
            try run("layout a.json --tree", on: list).output == """
                window 100 × 200
                  UILabel title [10, 10, 80, 20] "Two\\nlines"
                  UITableView [0, 40, 100, 160]
                    cell 0.0 UIView [0, 30, 100, 50]
                      UILabel [10, 15, 80, 20] "Row 0"
                    and 2 cells off screen
                    UILabel banner [10, 5, 80, 20] "New"
                  and 1 off screen
                stand-ins
                  sample (items) Shop.swift:4: invented

                """)
        #expect(try !run("layout a.json --tree --full", on: list).output.contains("off screen"))
    }

    @Test func diffDrawsAChangeOutsideTheList() throws {
        let outcome = try run(
            "diff a.json b.json --json", on: Self.table(title: "Tea"), Self.table(title: "Tea", titleY: 14))
        // Two strips of 80 × 4 change colour.
        #expect(outcome.output.contains(#""differentPixels": 640"#), "\(outcome.output)")
        #expect(outcome.output.contains("title in the window moved 4 down"))
    }

    @Test func geometryTakesInTheWindowsFramesAndNotItsText() throws {
        let arguments = "diff a.json b.json --geometry-only"
        #expect(try run(arguments, on: Self.table(title: "Tea"), Self.table(title: "Rum")).status == 0)
        #expect(
            try run(arguments, on: Self.table(title: "Tea"), Self.table(title: "Tea", titleY: 14)).status == 1
        )
    }

    @Test func aFormsChangeComesBeforeWhatOnlyMoved() throws {
        func rows(from top: Double) -> [ViewAttributes] {
            (0..<5).map { Self.label($0 == 0 ? "name" : nil, "Row \($0)", y: top + 25 * Double($0)) }
        }
        let longer = Self.form([Self.label("hint", "Required", y: 0)] + rows(from: 25))
        #expect(
            try run("diff a.json b.json", on: Self.form(rows(from: 0)), longer).output == """
                the layouts differ
                  hint is now shown
                  name, the UILabel "Row 1" and 3 other views moved 25 down

                """)
    }

    @Test func aTablesCellsAreCalledRows() throws {
        var edited = Self.table(title: "Tea")
        edited.elements[2].frame.size.height = 60
        edited.elements[0].views[0].frame.origin.x = 14
        let output = try run("diff a.json b.json", on: Self.table(title: "Tea"), edited).output
        #expect(
            output.contains("row 2 grew from 50 to 60") && output.contains("in row 0 moved 4 right"),
            "\(output)")
    }

    @Test func checkAdvisesOfTextThatIsCutInTheWindow() throws {
        let outcome = try run(
            "check a.json", on: Self.form([Self.label("price", "12 euros", y: 0, isCut: true)]))
        #expect(outcome.status == 0 && outcome.errors.contains(#"price in the window cuts "12 euros" short"#))
    }

    @Test func aStoredFormCannotBeScrolled() throws {
        #expect(
            try run("render a.json --offset 20", on: Self.form([])).errors.contains("give the scene instead"))
    }

    @Test func aFullPictureHasAFormsViewsAndATablesHeaderView() throws {
        for list in [Self.form([Self.label(nil, "Name", y: 5)]), Self.table(title: "Tea")] {
            let bitmap = try list.bitmap(options: RenderOptions(full: true))
            let start = (7 * bitmap.width + 50) * 4
            #expect(bitmap.pixels[start..<start + 3] == [255, 0, 0])
        }
    }

    @Test func altTextCountsAScreensCellsAndFollowsThem() throws {
        try withTemporaryDirectory { folder throws in
            try Files.write("<!-- tessera a.json -o home.png -->\n", to: folder + "/page.md")
            let forms = [(Self.table(title: "Tea"), "a screen with 3 cells"), (Self.form([]), "a screen")]
            for (list, words) in forms + forms {
                try list.write(to: folder + "/a.json")
                #expect(try runTessera("docs page.md", in: folder).status == 0)
                #expect(
                    try String(decoding: Files.read(folder + "/page.md"), as: UTF8.self).contains(
                        "[Home: \(words)]"))
            }
        }
    }
}
