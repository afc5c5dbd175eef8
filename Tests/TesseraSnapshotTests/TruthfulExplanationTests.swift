import Tessera
import TesseraSnapshot
import TestSupport
import Testing

struct TruthfulExplanationTests {
    static let songs = (0..<60).map { "Song \($0)" }

    func scene(_ sections: [[String]], offset: Double = 600, header: Double? = nil, columns: Int = 1) -> Scene
    {
        var scene = Scene(style: Style(text: .blocks))
        scene.offset = .points(offset)
        scene.sections = sections.map { texts in
            Section(
                header: header.map { HeaderFooter(height: $0) },
                layout: GridLayout(columns: .count(columns), rowHeight: 44),
                items: Items(texts.map { Item(text: $0) }))
        }
        return scene
    }

    /// `knows` says which of the two pictures record what is off screen.
    func explain(_ old: Scene, _ new: Scene, knows: [Bool] = [true, true]) throws -> String {
        let sides = try zip([old, new], knows).map { scene, knows in
            let layout = try scene.prepare()
            let list = try layout.attributeList(.visible)
            return (list, knows ? try layout.offScreenElements(around: list) : nil)
        }
        return LayoutDifference(
            from: sides[0].0, offScreen: sides[0].1, to: sides[1].0, offScreen: sides[1].1
        ).lines
            .joined(separator: "\n")
    }

    @Test func tellsComingIntoViewFromBeingNew() throws {
        let (old, longer) = (scene([Self.songs]), scene([["A", "B"] + Self.songs]))
        #expect(
            try explain(old, longer) == """
                section 0: cells 0 and 1 appeared; the 60 cells after them moved down 88
                2 cells left the screen; 2 cells came into view; the content grew from 2640 to 2728
                """)
        #expect(
            try explain(longer, old).hasPrefix(
                "section 0: cells 0 and 1 vanished; the 60 cells after them moved up 88"))
        // Rows 13–32 touch 600..<1444. The two that are now first there may, for all that this shows, be the new ones.
        #expect(
            try explain(old, longer, knows: [false, false]) == """
                section 0: the number of cells went from 60 to 62; cell 15 "Song 13" has 2 more cells before it; cells 15–32 moved down 88
                2 cells left the screen; 2 cells came into view or into the collection; the content grew from 2640 to 2728
                """)
    }

    @Test(arguments: [true, false]) func oneNumberMeansOneSection(knows: Bool) throws {
        let (one, two) = (scene([Self.songs]), scene([["A", "B"], Self.songs]))
        #expect(
            try explain(one, two, knows: [knows, true]).hasPrefix(
                "section 0 appeared; section 1 moved down 88\n"))
        #expect(
            try explain(two, one, knows: [knows, true]).hasPrefix(
                "a section vanished before section 0; section 0 moved up 88\n"))
    }

    @Test(arguments: [60, 2500]) func namesAHeaderThatIsOffScreen(count: Int) throws {
        let texts = (0..<count).map(String.init)
        let (old, new) = (scene([texts], header: 44), scene([texts], header: 52))
        #expect(try explain(old, new).hasPrefix("section 0: the header grew from 44 to 52"))
        #expect(
            try explain(old, new, knows: [false, true]).contains(
                "moved down 8; the cause is off screen, before cell 12"))
    }

    @Test(arguments: [true, false]) func namesFewerColumns(knows: Bool) throws {
        let texts = (0..<300).map(String.init)
        let lines = try explain(
            scene([texts], offset: 3000, columns: 3), scene([texts], offset: 3000, columns: 2),
            knows: [knows, knows])
        #expect(
            lines.hasPrefix("section 0: the number of columns went from 3 to 2")
                && !lines.contains("vanished"))
    }

    @Test func followsACellThroughAReorder() throws {
        var moved = Self.songs
        moved.insert(moved.remove(at: 20), at: 50)
        #expect(
            try explain(scene([Self.songs]), scene([moved])).hasPrefix(
                "section 0: cell 50 \"Song 20\" changed order, from place 20"))
    }

    /// The numbers that a clause such as "cells 3–5 and 9 appeared" names.
    func numbers(of noun: String, that verb: String, in text: String) -> [Int] {
        text.split { ";:\n".contains($0) }.map { $0.drop { $0 == " " } }.filter {
            $0.hasPrefix(noun) && $0.hasSuffix(verb)
        }
        .flatMap { $0.prefix { $0 != "\"" }.split { " ,".contains($0) } }.flatMap { word -> [Int] in
            let ends = word.split(separator: "–").compactMap { Int($0) }
            return ends.count == 2 ? Array(ends[0]...ends[1]) : ends
        }
    }

    @Test(arguments: [[true, true], [false, true], [false, false]]) func saysNothingFalseOfARandomEdit(
        knows: [Bool]
    ) throws {
        for seed in 0..<120 {
            var random = SeededRandom(seed: seed)
            let old = (0..<random.int(1...3)).map { section in
                (0..<random.int(6...30)).map { "\(section).\($0)" }
            }
            var new = old
            let section = random.int(0...old.count - 1)
            let (place, count) = (random.int(0...old[section].count - 4), random.int(1...3))
            var (come, gone, newSections, isReorder) = ([Int](), [Int](), [Int](), false)
            switch seed % 4 {
            case 0:
                come = Array(place..<place + count)
                new[section].insert(contentsOf: come.map { "new \($0)" }, at: place)
            case 1:
                gone = Array(place..<place + count)
                new[section].removeSubrange(place..<place + count)
            case 2:
                isReorder = true
                let cell = new[section].remove(at: place)
                new[section].insert(cell, at: random.int(0...old[section].count - 1))
            default:
                newSections = [section]
                new.insert((0..<count).map { "new \($0)" }, at: section)
            }
            let (offset, columns) = (Double(random.int(0...old.joined().count * 20)), random.int(1...2))
            let scenes = [old, new].map { scene($0, offset: offset, columns: columns) }
            guard try scenes[0].attributeList(.visible).elements != scenes[1].attributeList(.visible).elements
            else { continue }
            let text = try explain(scenes[0], scenes[1], knows: knows)
            let claims = [
                numbers(of: "cell", that: "appeared", in: text),
                numbers(of: "cell", that: "vanished", in: text),
                numbers(of: "section", that: "appeared", in: text),
            ]
            let truths = [come, gone, newSections]
            let comment: Comment = "seed \(seed): \(text)"
            #expect(!text.isEmpty && zip(claims, truths).allSatisfy { Set($0).isSubset(of: $1) }, comment)
            #expect(isReorder || !(text.contains("changed order") || text.contains("changed text")), comment)
            #expect(
                (!gone.isEmpty || !text.contains("vanished")) && !text.contains("number of columns"), comment)
            if knows[0] { #expect(claims == truths && !text.contains("changed text"), comment) }
        }
    }
}
