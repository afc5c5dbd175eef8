import TesseraLayout
import TesseraUIKit

@testable import TesseraDriver

/// A controller in a phone's window, to be tapped as steps would tap it.
@MainActor struct Phone {
    let platform: DetachedPlatform = DetachedPlatform()
    var window: UIWindow { platform.window }

    /// The window is 400 × 800, with 60 above its safe area and 30 below.
    init(showing make: () -> UIViewController) {
        platform.scene = Scene(viewport: Size(width: 400, height: 800), safeArea: Insets(top: 60, bottom: 30))
        UIApplication.currentPlatform = platform
        window.show(make())
    }

    func tap(_ names: String...) throws {
        for name in names {
            window.tap(at: try finder(wantsField: false).reach(name).point)
            settle()
        }
    }

    func enter(_ text: String, in name: String) throws {
        _ = (try finder(wantsField: true).reach(name).receiver as? any TextEntering)?.enter(text)
        settle()
    }

    /// The message with which a tap is refused.
    func refusal(of name: String) -> String {
        do {
            try tap(name)
            return "it was tapped"
        } catch { return (error as? TesseraError)?.diagnostics.first?.message ?? "\(error)" }
    }

    var texts: [String] {
        window.viewsFromHereDown.compactMap { $0.hiddenAncestors.isEmpty ? ($0 as? UILabel)?.text : nil }
    }

    func settle() {
        window.layoutUntilSettled()
        WorkQueue.drain(afterEachRound: window.layoutUntilSettled)
    }

    private func finder(wantsField: Bool) -> TapFinder {
        TapFinder(window: window, owner: window, settle: settle, wantsField: wantsField)
    }
}

/// Shows its views one under another, and records its appearances.
final class Page: UIViewController {
    var calls: [String] = []

    convenience init(_ title: String? = nil, _ views: [UIView] = []) {
        self.init(nibName: nil, bundle: nil)
        self.title = title
        for (index, part) in views.enumerated() {
            part.frame = CGRect(x: 20, y: 140 + 50 * index, width: 300, height: 44)
            view.addSubview(part)
        }
    }

    override func viewDidAppear(_ animated: Bool) { calls.append("appear") }

    override func viewWillDisappear(_ animated: Bool) {
        calls.append(
            "disappear"
                + (isMovingFromParent && navigationController != nil
                    ? " popped" : isBeingDismissed ? " dismissed" : ""))
    }
}

@MainActor func button(_ title: String, _ action: @escaping () -> Void = {}) -> UIButton {
    UIButton(primaryAction: UIAction(title: title) { _ in action() })
}

/// A table of "Row 0", "Row 1" and so on.
final class Rows: UITableViewController {
    var count = 100
    var selected: [Int] = []

    override func tableView(_: UITableView, numberOfRowsInSection section: Int) -> Int { count }
    override func tableView(_: UITableView, didSelectRowAt indexPath: IndexPath) {
        selected.append(indexPath.row)
    }

    override func tableView(_: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        cell.textLabel?.text = "Row \(indexPath.row)"
        return cell
    }
}
