import Tessera
import TesseraSnapshot
import TesseraSystem
import TestSupport
import Testing

struct ScreenExplanationTests {
    typealias Edit = @Sendable (inout ViewAttributes) -> Void

    /// Five rows, each with a title in a stack in its content view. `edit` changes the stack of some.
    static func list(editing items: [Int] = [], _ edit: Edit = { _ in }) -> AttributeList {
        let cells = (0..<5).map { item in
            var title = ViewAttributes(
                className: "UILabel", id: "title", frame: Rect(x: 0, y: 0, width: 100, height: 20))
            let run = ViewText.Run(
                text: "Tea", origin: Point(x: 0, y: 15), width: 30, font: ViewFont(size: 17),
                color: Color(hex: 0))
            title.layer.text = ViewText(string: "Tea \(item)", lines: [[run]], isTruncated: false)
            var stack = ViewAttributes(
                className: "UIStackView", frame: Rect(x: 8, y: 8, width: 100, height: 30))
            stack.views = [title]
            if items.contains(item) { edit(&stack) }
            var content = ViewAttributes(className: "UIView", frame: Rect(x: 0, y: 0, width: 200, height: 50))
            content.views = [stack]
            var cell = Attributes(
                section: 0, item: item, frame: Rect(x: 0, y: Double(50 * item), width: 200, height: 50))
            cell.views = [content]
            return cell
        }
        return AttributeList(viewport: Size(width: 200, height: 300), elements: cells)
    }

    static let edits: [(Edit, String)] = [
        ({ $0.views[0].frame.x += 20 }, "title in item 3 moved 20 right"),
        ({ $0.frame.y += 4 }, "title in item 3 moved 4 down"),
        ({ $0.frame.width += 4 }, "the UIStackView in item 3 widened from 100 to 104"),
        ({ $0.views = [] }, "title in item 3 is no longer shown"),
        ({ $0.views[0].layer.text?.isTruncated = true }, "title in item 3 is now cut short"),
        (
            { $0.views[0].layer.text?.string = "Milk" },
            #"title in item 3 changed text from "Tea 3" to "Milk""#
        ),
        (
            { $0.views[0].layer.text?.lines[0][0].font.size = 20 },
            "title in item 3 changed font from 17 pt to 20 pt"
        ),
        ({ $0.views[0].layer.text?.lines[0][0].origin.x = 35 }, "title in item 3 sets its text differently"),
        ({ $0.layer.cornerRadius = 6 }, "the UIStackView in item 3 changed corner radius from 0 to 6"),
        (
            { stack in
                let line = stack.views[0].layer.text?.lines[0] ?? []
                stack.views[0].layer.text?.lines.append(line)
                stack.views[0].frame.height = 40
            }, "title in item 3 now wraps to 2 lines, from 1; title in item 3 grew from 20 to 40"
        ),
    ]

    @Test func anImageThatLostItsRoomHasNotChanged() {
        let old = Self.list(editing: [3]) {
            $0.layer.image = ViewImage(name: "tea", file: nil, frame: $0.frame)
        }
        let new = Self.list(editing: [3]) { $0.frame.width = 0 }
        #expect(
            LayoutDifference(from: old, to: new).lines == [
                "section 0: the UIStackView in item 3 narrowed from 100 to 0"
            ])
    }

    @Test(arguments: edits.indices) func namesTheViewThatChanged(index: Int) {
        let (edit, expected) = Self.edits[index]
        #expect(
            LayoutDifference(from: Self.list(), to: Self.list(editing: [3], edit)).lines == [
                "section 0: " + expected
            ])
    }

    @Test func oneChangeToEveryCellIsSaidOnceAndCanBeTolerated() {
        let moved = Self.list(editing: Array(0..<5)) { $0.frame.x -= 0.4 }
        #expect(
            LayoutDifference(from: Self.list(), to: moved).lines == [
                "section 0: title in items 0–4 moved 0.4 left"
            ])
        #expect(LayoutDifference(from: Self.list(), to: moved, points: 0.5).lines.isEmpty)
    }

    @Test func namesChangesAroundTheCollection() {
        let lists = [44.0, 52].map { height in
            var list = Self.list()
            list.window = WindowAttributes(
                size: Size(width: 200, height: 400), origin: Point(x: 0, y: height))
            list.window?.views = [
                ViewAttributes(
                    className: "UIView", id: "bar", frame: Rect(x: 0, y: 0, width: 200, height: height))
            ]
            return list
        }
        #expect(
            LayoutDifference(from: lists[0], to: lists[1]).lines == [
                "bar in the window grew from 44 to 52", "the list moved 8 down",
            ])
    }
}
