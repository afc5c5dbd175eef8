import TesseraLayout
import TesseraRender
import TesseraScene
import TesseraSnapshot
import TestSupport
import Testing

@Suite struct LayoutDifferenceTests {
    /// Lays out both sides of a scene whose edits are written «before|after».
    func explain(_ edit: String, _ coverage: Coverage = .visible, points: Double = 0) throws -> [String] {
        let parts = edit.split(omittingEmptySubsequences: false) { $0 == "«" || $0 == "»" }
        let lists = try [0, 1].map { side in
            let text = parts.enumerated().map { index, part in
                index % 2 == 0 ? part : part.split(separator: "|", omittingEmptySubsequences: false)[side]
            }
            let yaml = "{style: {text: blocks}, \(text.joined())}"
            let scene = try SceneFile(text: yaml, name: "scene", directory: ".", checkPhoto: nil).scene()
            return try scene.prepare(measuring: ContentMeasurer()).attributeList(coverage)
        }
        return LayoutDifference(from: lists[0], to: lists[1], points: points).lines
    }

    @Test func givesTheCauseThenItsFollowersThenTheOutcome() throws {
        #expect(
            try explain("sections: [{items: 2}, {header: {text: B, height: «44|52»}, items: 14}, {items: 9}]")
                == [
                    "section 1: the header grew from 44 to 52; the 14 cells after it moved down 8; section 2 moved down 8",
                    "1 cell left the screen; the content grew from 1144 to 1152",
                ])
    }

    static let edits: [(String, String)] = [
        (
            "sections: [{layout: {type: grid, columns: «2|3»}, items: 6}]",
            "section 0: the number of columns went from 2 to 3; the cells went from 195×195 to 130×130"
        ),
        (
            "sections: [{layout: {type: grid, spacing: «10|20»}, items: 6}]",
            "section 0: the gap between rows and columns went from 10 to 20; the cells went from 190×190 to 185×185"
        ),
        (
            "sections: [{layout: {type: grid, columns: 3, rowSpacing: «8|12»}, items: 12}]",
            "section 0: the gap between rows went from 8 to 12; cells 3–11 moved down by 4 to 12"
        ),
        (
            "sections: [{layout: {type: list, sectionInset: {top: «0|16»}}, items: 12}]",
            "section 0: the top inset went from 0 to 16; all 12 cells moved down 16"
        ),
        (
            "sections: [{layout: {type: flow, itemSize: «[50, 50]|[60, 60]»}, items: 40}]",
            "section 0: the cells went from 50×50 to 60×60; the number of columns went from 6 to 5"
        ),
        (
            "layout: {type: grid, columns: 1, rowHeight: 40}, sections: [{items: [a, b, «|new, »c, d]}]",
            "section 0: cell 2 \"new\" appeared; the 2 cells after it moved down 40"
        ),
        (
            "layout: {type: grid, columns: 1, rowHeight: 40}, sections: [{items: [a, «b, c, |»d, e]}]",
            "section 0: cells 1 and 2 vanished; the 2 cells after them moved up 80"
        ),
        (
            "layout: {type: grid}, sections: [{items: [«a, b|b, a», c]}]",
            "section 0: cells 0 and 1 changed order; cell 0 \"b\" moved left 195; cell 1 \"a\" moved right 195"
        ),
        (
            "layout: {type: grid}, sections: [{items: [a, «b|\"x\\ey\"»]}]",
            "section 0: cell 1 changed text from \"b\" to \"x y\""
        ),
        (
            "sections: [{items: [{height: 40}, «|{height: 90}, »{height: 60}, {height: 70}]}]",
            "section 0: cell 1 appeared; the 2 cells after it moved down 90"
        ),
        ("sections: [{items: «50|70»}]", "section 0: the number of cells went from 50 to 70"),
        (
            "sections: [{layout: {type: waterfall}, items: [{height: «100|105»}, {height: 150}, {height: 120}, {height: 9}]}]",
            "section 0: cell 0 grew from 100 to 105; cell 2 moved down 5"
        ),
        (
            "sections: [{layout: {type: waterfall, columns: «2|3»}, items: [{ratio: 1}, {ratio: 2}, {ratio: 3}]}]",
            "section 0: the number of columns went from 2 to 3; the cells narrowed from 195 to 130 and changed height"
        ),
        (
            "layout: {type: list, rowHeight: «44|50»}, sections: [{items: 3}, {items: 2}, {items: 4}]",
            "sections 0–2: the cells grew from 44 to 50"
        ),
        (
            "layout: {type: list, sectionInset: {bottom: «0|8»}}, sections: [{items: 3}, {items: 2}]",
            "sections 0 and 1: the bottom inset went from 0 to 8; 2 cells moved down 8"
        ),
        (
            "interSectionSpacing: «0|16», sections: [{items: 2}, {items: 2}, {items: 2}]",
            "the gap between sections went from 0 to 16; sections 1 and 2 moved down by 16 to 32"
        ),
        (
            "sections: [{id: a, items: 2}, «|{id: ads, items: 1}, »{id: b, items: 2}]",
            "section 1 \"ads\" appeared; section 2 moved down 44"
        ),
        (
            "sections: [{items: 2, «footer: {height: 30}|»}, {items: 5}]",
            "section 0: the footer vanished; section 1 moved up 30"
        ),
        (
            "offset: 600, sections: [{items: [{height: «100|120»}]}, {items: 40}]",
            "section 0 grew from 100 to 120; section 1 moved down 20"
        ),
        (
            "sections: [{items: [{sections: [{items: [{height: «30|40»}]}]}]}]",
            "section 0, inside cell 0: cell 0 grew from 30 to 40"
        ),
        (
            "viewport: «[390, 844]|[375, 667]», sections: [{items: 3}]",
            "the viewport went from 390×844 to 375×667"
        ),
    ]

    @Test(arguments: edits) func startsWithTheCause(edit: String, expected: String) throws {
        #expect(try explain(edit).first == expected)
    }

    @Test func scrollingLosesNoCell() throws {
        // Rows 0–19 of 44 touch 0..<844, and rows 2–21 touch 100..<944.
        #expect(
            try explain("offset: «0|100», sections: [{items: 40}]") == [
                "the scroll offset went from 0 to 100", "2 cells left the screen; 2 cells came into view",
            ])
    }

    @Test func aCellThatTheLayoutLosesHasVanished() throws {
        let old = try Scene(sections: [Section(items: 40)]).prepare(measuring: ContentMeasurer())
            .attributeList(.visible)
        var new = old
        new.elements.removeLast()
        #expect(LayoutDifference(from: old, to: new).lines == ["section 0: cell 19 vanished"])
    }

    @Test(arguments: [(0.39, false), (0.4, true)]) func toleratesPoints(points: Double, isSame: Bool) throws {
        #expect(
            try explain("sections: [{items: [{height: «44|44.4»}, {}]}]", .all, points: points).isEmpty
                == isSame)
    }

    /// A layout reference passes when there is nothing to explain, so no change may go unexplained.
    @Test func missesNoChangeAndInventsNone() {
        let changes: [(inout Attributes) -> Void] = [
            { $0.frame.x += 0.01 }, { $0.frame.y = .nan }, { $0.frame.width += 1 },
            { $0.frame.height = .infinity },
            { $0.alpha = 0.99 }, { $0.transform.b = 0.01 }, { $0.transform.d = 2 }, { $0.transform.tx = 1 },
            { $0.zIndex = 1 }, { $0.isHidden = true }, { $0.isPinned = true }, { $0.color = Color(hex: 1) },
            { $0.text = "other" }, { $0.subtitle = "s" }, { $0.label = "l" }, { $0.image = "a.png" },
            { $0.style = Style(cornerRadius: 1) }, { $0.values["a"] = 1 }, { $0.children = [$0] },
            { $0.item += 100 }, { $0.section = 9 }, { $0.elementKind = "other" },
        ]
        for seed in 0..<600 {
            var random = SeededRandom(seed: seed)
            let elements = (0..<random.int(1...12)).map { index in
                var element = Attributes(
                    kind: random.pick([.cell, .cell, .cell, .header, .footer, .decoration]),
                    section: random.pick([nil, 0, 0, 1]), item: seed % 3 == 0 ? 0 : index,
                    frame: Rect(x: random.double(0...300), y: random.double(0...1000), width: 50, height: 40))
                element.text = random.pick([nil, "same", "text \(index)"])
                return element
            }
            var old = AttributeList(viewport: Size(width: 390, height: 844), elements: elements)
            if random.bool() { old.sections = [SectionAttributes(frame: old.visibleRect)] }
            var (new, nudged) = (old, old)
            changes[seed % changes.count](&new.elements[random.int(0...elements.count - 1)])
            nudged.elements[0].frame.x += 0.001
            #expect(!LayoutDifference(from: old, to: new).lines.isEmpty, "seed \(seed)")
            #expect(LayoutDifference(from: old, to: nudged).lines.isEmpty, "seed \(seed)")
        }
    }
}
