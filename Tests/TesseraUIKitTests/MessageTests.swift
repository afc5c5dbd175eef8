import TesseraLayout
import Testing

@testable import TesseraUIKit

/// What Objective-C's runtime does on a phone: actions, notifications, and key-value coding and observing.
@MainActor @Suite struct MessageTests {
    final class Listener: UIViewController {
        var calls: [String] = []

        func plain() { calls.append("plain") }
        func withSender(_ sender: UISwitch) { calls.append("sender \(sender.tag)") }
        func noted(_ notification: NSNotification) { calls.append(notification.name.rawValue) }
        func doubled(_ text: String) -> String { text + text }

        override func observeValue(
            forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?,
            context: UnsafeMutableRawPointer?
        ) {
            calls.append("\(keyPath ?? "") \((change?[.newKey] as? CGSize)?.height ?? -1)")
        }
    }

    let plain = Selector("plain", method: Listener.plain)

    @Test func aControlSendsEachActionOnceAndInOrder() throws {
        try useDevice()
        let listener = Listener()
        let toggle = UISwitch()
        toggle.tag = 7
        toggle.addTarget(listener, action: plain, for: .valueChanged)
        toggle.addTarget(listener, action: plain, for: .valueChanged)
        toggle.addAction(
            UIAction { listener.calls.append("closure \($0.sender is UISwitch)") }, for: .valueChanged)
        toggle.addTarget(
            listener, action: Selector("withSender:", method: Listener.withSender),
            for: [.valueChanged, .touchDown])
        toggle.sendActions(for: .valueChanged)
        #expect(listener.calls == ["plain", "closure true", "sender 7"])

        listener.calls = []
        toggle.removeTarget(listener, action: nil, for: .valueChanged)
        toggle.sendActions(for: [.valueChanged, .touchDown])
        #expect(listener.calls == ["closure true", "sender 7"])
    }

    @Test func anActionWithNoTargetGoesUpTheResponderChain() throws {
        let platform = try useDevice()
        let listener = Listener()
        let button = UIButton()
        listener.view.addSubview(button)
        button.addTarget(nil, action: plain, for: .touchUpInside)
        button.sendActions(for: .touchUpInside)
        #expect(listener.calls == ["plain"])

        button.addTarget(listener, action: Selector("missing"), for: .touchDown)
        button.sendActions(for: .touchDown)
        #expect(platform.standIns.map(\.subject) == ["Listener.missing"])
    }

    @Test func performGivesTheMethodsResult() {
        let result = Listener().perform(Selector("doubled:", method: Listener.doubled), with: "ab")
        #expect(result?.takeUnretainedValue() as? String == "abab")
    }

    @Test func observersHearInOrderUntilTheyAreRemovedOrGone() {
        let center = TesseraUIKit.NotificationCenter()
        let name = Notification.Name("rang")
        var order: [Int] = []
        for number in 0..<8 {
            center.addObserver(forName: name, object: nil, queue: nil) { _ in order.append(number) }
        }
        let listener = Listener()
        let sender = NSObject()
        center.addObserver(
            listener, selector: Selector("noted:", method: Listener.noted), name: name, object: sender)
        center.post(name: name, object: nil)
        #expect(order == Array(0..<8) && listener.calls.isEmpty)
        center.post(name: name, object: sender)
        center.removeObserver(listener)
        center.post(name: name, object: sender)
        #expect(listener.calls == ["rang"])

        weak var passing: NSObject?
        do {
            let observer = NSObject()
            passing = observer
            center.addObserver(observer, selector: plain, name: name, object: nil)
        }
        #expect(passing == nil)
    }

    @Test func bothFormsOfObservingFollowAContentSize() throws {
        try useDevice()
        let view = UIScrollView()
        let listener = Listener()
        var changes: [[CGFloat?]] = []
        let observation = view.observe(\.contentSize, options: [.initial, .old, .new]) {
            changes.append([$1.oldValue?.height, $1.newValue?.height])
        }
        view.addObserver(listener, forKeyPath: "contentSize", options: .new, context: nil)
        view.contentSize.height = 40
        view.frame.size.width = 10
        observation.invalidate()
        view.removeObserver(listener, forKeyPath: "contentSize")
        view.contentSize.height = 50
        #expect(changes == [[nil, 0], [0, 40]])
        #expect(listener.calls == ["contentSize 40.0"])
    }

    @Test func aKeyPathThroughAnotherObjectHearsThatOnesChange() {
        final class Counter: NSObject {
            var count = 0 { didSet { didChangeValue(forKey: "count") } }
        }
        final class Holder: NSObject { let counter = Counter() }
        let holder = Holder()
        var seen: [Int?] = []
        let observation = holder.observe(\.counter.count, options: .new) { seen.append($1.newValue) }
        holder.counter.count = 3
        withExtendedLifetime(observation) { #expect(seen == [3]) }
    }

    @Test func keysReachUIKitsPropertiesAndAnUnknownOneIsAStandIn() throws {
        let platform = try useDevice()
        let stack = UIStackView()
        stack.backgroundColor = .red
        stack.setValue(22, forKey: "spacing")
        stack.setValue(true, forKey: "isHidden")
        stack.setValue(nil, forKey: "backgroundColor")
        stack.setValue(4.5, forKeyPath: "layer.cornerRadius")
        #expect(
            stack.spacing == 22 && stack.isHidden && stack.backgroundColor == nil
                && stack.layer.cornerRadius == 4.5)
        #expect(stack.value(forKey: "spacing") as? Int == 22)
        #expect(platform.standIns.isEmpty)
        stack.setValue(1, forKey: "sparkle")
        #expect(platform.standIns.map(\.subject) == ["UIStackView.sparkle"])
    }

    @Test func anAnimationCompletesInItsTimeAndALateOneWaits() throws {
        try useDevice()
        let banner = UIView()
        var ends: [Int] = []
        UIView.animate(withDuration: 0.5, animations: { banner.tag = 1 }, completion: { _ in ends.append(1) })
        UIView.animate(
            withDuration: 0.5, delay: 3, animations: { banner.tag = 2 }, completion: { _ in ends.append(2) })
        #expect(banner.tag == 1 && ends == [])
        WorkQueue.pass(seconds: 1)
        #expect(banner.tag == 1 && ends == [1])
        WorkQueue.pass(seconds: 2.25)
        #expect(banner.tag == 2 && ends == [1])
        WorkQueue.pass(seconds: 0.5)
        #expect(ends == [1, 2])
    }

    @Observable final class Inbox {
        var unread = 0
        var title = "Inbox"
    }

    @Test func onlyTheMethodThatReadAnObservableRunsAgain() throws {
        final class InboxView: UIView {
            let inbox = Inbox()
            var calls: [String] = []
            override func updateProperties() { calls.append(inbox.title) }
            override func layoutSubviews() { calls.append("\(inbox.unread)") }
        }
        let window = try useDevice().window
        let view = InboxView()
        window.show(view)
        #expect(view.calls == ["Inbox", "0"])
        view.inbox.unread = 6
        window.layoutUntilSettled()
        #expect(view.calls == ["Inbox", "0", "6"])
        view.inbox.title = "Mail"
        window.layoutUntilSettled()
        #expect(view.calls.contains("Mail"))
    }

    @Test func aCellsHandlerRunsAgainWhenItsModelChanges() throws {
        let window = try useDevice().window
        let inbox = Inbox()
        let cell = UICollectionViewCell()
        cell.configurationUpdateHandler = { cell, _ in cell.tag = inbox.unread }
        window.show(cell)
        inbox.unread = 4
        window.layoutUntilSettled()
        #expect(cell.tag == 4)
    }
}
