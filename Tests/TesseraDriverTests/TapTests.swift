import TesseraLayout
import TesseraUIKit
import TestSupport
import Testing

@testable import TesseraDriver

@MainActor @Suite struct TapTests {
    final class Counter {
        var count = 0
        func add() { count += 1 }
    }

    @Test func aTapSaysWhyItCannotLandAndListsWhatCan() {
        let views = ["Hidden", "Disabled", "Covered", "Open"].map { button($0) }
        views[0].isHidden = true
        views[1].isEnabled = false
        views[3].accessibilityIdentifier = "door"
        let page = Page(nil, views + [UILabel()])
        (page.view.subviews.last as? UILabel)?.text = "Heading"
        let cover = UIView(frame: views[2].frame)
        cover.accessibilityIdentifier = "veil"
        page.view.addSubview(cover)
        let phone = Phone { page }
        let rest = #"; these can be tapped: "Open" (door)"#
        #expect(phone.refusal(of: "Hidden") == "'Hidden' is hidden" + rest)
        #expect(phone.refusal(of: "Disabled") == "'Disabled' is disabled" + rest)
        #expect(phone.refusal(of: "Covered") == "'Covered' is covered by veil (UIView)" + rest)
        #expect(phone.refusal(of: "Heading") == "'Heading' takes no taps" + rest)
        #expect(phone.refusal(of: "Shut") == "there is no 'Shut' to tap" + rest)
    }

    @Test func aButtonIsTappedExactlyWhenNothingCoversAllOfIt() {
        var random = SeededRandom(seed: 7)
        for _ in 0..<60 {
            let counter = Counter()
            let target = button("Go", counter.add)
            let page = Page(nil, [target])
            // The cover spans the window, and leaves either none of the button or at least a quarter.
            let top = [100, 140, 151, 162].randomElement(using: &random) ?? 0
            let bottom = [162, 173, 184, 300].randomElement(using: &random) ?? 0
            let cover = UIView(frame: CGRect(x: 0, y: top, width: 400, height: bottom - top))
            cover.backgroundColor = .red
            cover.isUserInteractionEnabled = Bool.random(using: &random)
            page.view.addSubview(cover)
            _ = Phone { page }.refusal(of: "Go")
            let isCovered = cover.isUserInteractionEnabled && top <= 140 && bottom >= 184
            #expect(counter.count == (isCovered ? 0 : 1), "\(top) to \(bottom)")
        }
    }

    @Test func anIdBeatsATextAndControlsTakeTheirValues() throws {
        let counter = Counter()
        let toggle = UISwitch()
        toggle.accessibilityIdentifier = "Sound"
        let segments = UISegmentedControl(items: ["Grid", "List"])
        let stepper = UIStepper()
        let phone = Phone { Page(nil, [button("Sound", counter.add), toggle, segments, stepper]) }
        try phone.tap("Sound", "List", "Increment", "Increment", "Decrement")
        #expect(toggle.isOn && counter.count == 0 && segments.selectedSegmentIndex == 1 && stepper.value == 1)
    }

    @Test func aRowOutOfSightIsScrolledTo() throws {
        let rows = Rows()
        try Phone { rows }.tap("Row 2", "Row 70")
        #expect(rows.selected == [2, 70] && rows.tableView.indexPathsForSelectedRows == [[0, 70]])
    }

    @Test func aRecogniserAroundAListTakesItsTapsUnlessItLetsThemThrough() throws {
        let rows = Rows()
        let counter = Counter()
        let recognizer = UITapGestureRecognizer(target: counter, action: Selector("add", method: Counter.add))
        let phone = Phone { rows }
        rows.view.addGestureRecognizer(recognizer)
        try phone.tap("Row 1")
        recognizer.cancelsTouchesInView = false
        try phone.tap("Row 2")
        #expect(counter.count == 2 && rows.selected == [2])
    }

    @Test func textIsTypedACharacterAtATimeThroughTheDelegate() throws {
        final class Digits: NSObject, UITextFieldDelegate, TextFieldShouldChangeCallback,
            TextFieldShouldReturnCallback
        {
            var returns = 0
            func textField(_: UITextField, shouldChangeCharactersIn: NSRange, replacementString text: String)
                -> Bool
            { text.allSatisfy(\.isNumber) }
            func textFieldShouldReturn(_ field: UITextField) -> Bool {
                returns += 1
                return field.resignFirstResponder()
            }
        }
        let digits = Digits()
        let field = UITextField()
        var seen: [String?] = []
        field.placeholder = "Code"
        field.text = "9"
        field.delegate = digits
        field.addAction(UIAction { _ in seen.append(field.text) }, for: .editingChanged)
        try Phone { Page(nil, [field]) }.enter("1a2\n", in: "Code")
        #expect(seen == ["", "1", "12"] && digits.returns == 1 && !field.isEditing)
    }
}
